import { GraphQLError, getOperationAST, OperationTypeNode, specifiedRules, validate } from 'graphql'
import type { SubscribePayload } from 'graphql-ws'
import type { AdmittedContext } from './caller-checks.js'
import { readDocument } from './document.js'
import { validDocuments } from './document-cache.js'
import { requestError, withCode } from './errors.js'
import type { PreparedOperation } from './executor.js'
import { checkOperation, mutationsIn, validationRules } from './limits.js'
import { schema } from './schema.js'

/**
 * Parses, validates and checks an operation from a socket or a gateway. Those do not pass through
 * Apollo, so this takes the same steps and gives the same error codes.
 */
export function prepareOperation(payload: SubscribePayload): PreparedOperation | GraphQLError[] {
  const { query, operationName, variables } = payload
  let document = validDocuments.get(query)
  if (!document) {
    document = readDocument(query)
    const invalid = validate(schema, document, [...specifiedRules, ...validationRules])
    if (invalid.length > 0)
      return invalid.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'))
    validDocuments.set(query, document)
  }

  const operation = getOperationAST(document, operationName)
  if (!operation) {
    const message = operationName
      ? `Unknown operation named "${operationName}".`
      : 'Must provide operation name if query contains multiple operations.'
    return [requestError('OPERATION_RESOLUTION_FAILURE', message)]
  }
  try {
    const coerced = checkOperation({ document, operationName, variables }, operation)
    return { schema, document, operationName, variableValues: variables, coerced }
  } catch (error) {
    if (error instanceof GraphQLError) return [error]
    throw error
  }
}

export function isSubscription({ document, operationName }: PreparedOperation): boolean {
  return getOperationAST(document, operationName)?.operation === OperationTypeNode.SUBSCRIPTION
}

/**
 * Prepares an admitted caller's operation, and counts its mutations against the rate limit. A dead
 * token is told only that it is dead, whatever else is wrong.
 */
export async function prepareOperationFor(
  context: AdmittedContext,
  payload: SubscribePayload,
): Promise<PreparedOperation | GraphQLError[]> {
  try {
    const prepared = prepareOperation(payload)
    if (Array.isArray(prepared) || isSubscription(prepared)) await context.checkCaller()
    if (Array.isArray(prepared)) return prepared
    await context.allowance.countMutations(mutationsIn({ ...payload, document: prepared.document }))
    return { ...prepared, contextValue: context }
  } catch (error) {
    await context.checkCaller()
    throw error
  }
}
