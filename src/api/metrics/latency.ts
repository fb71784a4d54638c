import {
  type ExecutionArgs,
  getOperationAST,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql'
import { SECOND } from '../../platform/clock.js'
import type { AdmittedContext } from '../caller-checks.js'

type Transport = 'http' | 'socket' | 'gateway'

/** A name from the schema. The operation's own name and its aliases are the caller's to choose. */
function fieldLabel({ operation, selectionSet }: OperationDefinitionNode): string {
  const [first, ...others] = selectionSet.selections
  const single = first?.kind === Kind.FIELD && others.length === 0
  return `${operation}.${single ? first.name.value : '*'}`
}

/** Only for an operation that has passed validation, or its field could be any text. */
export function recordLatency(
  transport: Transport,
  { guild, admittedAt }: AdmittedContext,
  operation: OperationDefinitionNode | null | undefined,
): void {
  if (!operation || operation.operation === OperationTypeNode.SUBSCRIPTION) return
  const seconds = (performance.now() - admittedAt) / SECOND
  guild.metrics.operations.observe({ transport, field: fieldLabel(operation) }, seconds)
}

/** The same, for an operation that graphql-js ran with a context from the door. */
export function recordExecution(transport: Transport, args: ExecutionArgs): void {
  const operation = getOperationAST(args.document, args.operationName)
  recordLatency(transport, args.contextValue as AdmittedContext, operation)
}
