import {
  type ExecutionArgs,
  getOperationAST,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql'
import { SECOND } from '../../platform/clock.js'
import type { AdmittedContext } from '../caller-checks.js'

type TransportLabel = 'http' | 'socket' | 'gateway'

/**
 * Labels an operation by its root field. Its own name and its aliases are the caller's to choose,
 * so they would make endless labels.
 */
function fieldLabel({ operation, selectionSet }: OperationDefinitionNode): string {
  const [first, ...others] = selectionSet.selections
  const single = first?.kind === Kind.FIELD && others.length === 0
  return `${operation}.${single ? first.name.value : '*'}`
}

/**
 * Records how long an operation took. It must have passed validation, or its label could be any
 * text.
 */
export function recordLatency(
  transport: TransportLabel,
  { guild, admittedAt }: AdmittedContext,
  operation: OperationDefinitionNode | null | undefined,
): void {
  if (!operation || operation.operation === OperationTypeNode.SUBSCRIPTION) return
  const seconds = (performance.now() - admittedAt) / SECOND
  guild.metrics.operations.observe({ transport, field: fieldLabel(operation) }, seconds)
}

/**
 * Does the same for an operation's arguments, whose context must come from `CallerChecks.admit`.
 */
export function recordExecution(transport: TransportLabel, args: ExecutionArgs): void {
  const operation = getOperationAST(args.document, args.operationName)
  recordLatency(transport, args.contextValue as AdmittedContext, operation)
}
