import { getVariableValues, type OperationDefinitionNode } from 'graphql'
import { withCode } from './errors.js'
import { schema } from './schema.js'

export type Variables = Record<string, unknown>

/** An operation's variables as resolvers get them. Throws the first thing wrong with them. */
export function coerceVariables(
  operation: OperationDefinitionNode,
  variables: Variables | null | undefined,
): Variables {
  const definitions = operation.variableDefinitions ?? []
  const { errors, coerced } = getVariableValues(schema, definitions, variables ?? {}, {
    maxErrors: 1,
  })
  if (errors?.[0]) throw withCode(errors[0], 'BAD_USER_INPUT')
  return coerced ?? {}
}
