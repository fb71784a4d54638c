import {
  type ExecutionArgs,
  type GraphQLError,
  getOperationAST,
  specifiedRules,
  validate,
} from 'graphql'
import type { SubscribePayload } from 'graphql-ws'
import { readDocument } from './document.js'
import { requestError, withCode } from './errors.js'
import { checkCost, validationRules } from './limits.js'
import { schema } from './schema.js'
import { variablesError } from './variables.js'

/** Apollo's plugins and rules do not reach sockets, so this takes its steps, with its codes. */
export function prepareOperation(payload: SubscribePayload): ExecutionArgs | GraphQLError[] {
  const { query, operationName, variables } = payload
  const document = readDocument(query)
  const invalid = validate(schema, document, [...specifiedRules, ...validationRules])
  if (invalid.length > 0)
    return invalid.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'))

  const operation = getOperationAST(document, operationName)
  if (!operation) {
    const message = operationName
      ? `Unknown operation named "${operationName}".`
      : 'Must provide operation name if query contains multiple operations.'
    return [requestError('OPERATION_RESOLUTION_FAILURE', message)]
  }
  const badVariables = variablesError(operation, variables)
  if (badVariables) return [badVariables]

  checkCost({ document, operationName, variables })
  return { schema, document, operationName, variableValues: variables }
}
