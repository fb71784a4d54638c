import { type GraphQLError, getVariableValues, type OperationDefinitionNode } from 'graphql'
import { withCode } from './errors.js'
import { schema } from './schema.js'

/** The first thing wrong with an operation's variables, if anything is. */
export function variablesError(
  operation: OperationDefinitionNode,
  variables: Record<string, unknown> | null | undefined,
): GraphQLError | undefined {
  const definitions = operation.variableDefinitions ?? []
  const { errors } = getVariableValues(schema, definitions, variables ?? {}, { maxErrors: 1 })
  return errors?.[0] && withCode(errors[0], 'BAD_USER_INPUT')
}
