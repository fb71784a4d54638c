import {
  type DocumentNode,
  type ExecutionResult,
  GraphQLError,
  GraphQLScalarType,
  GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  parseType,
} from 'graphql'
import { compileQuery, isCompiledQuery } from 'graphql-jit'
import { schema } from './schema.js'
import type { Variables } from './variables.js'

// graphql-jit coerces variables by rules of its own, which differ on defaults. So it is told that each
// is of a scalar that takes any value, and is given what graphql-js has coerced.
const coercedScalar = new GraphQLScalarType({ name: 'AlreadyCoerced' })
const coercedType = parseType(coercedScalar.name)
const config = schema.toConfig()
const compilerSchema = new GraphQLSchema({ ...config, types: [...config.types, coercedScalar] })

function withCoercedVariables(operation: OperationDefinitionNode): OperationDefinitionNode {
  const variableDefinitions = operation.variableDefinitions?.map(({ kind, variable }) => ({
    kind,
    variable,
    type: coercedType,
  }))
  return { ...operation, name: undefined, variableDefinitions }
}

/** The path of the null that an error has left in the data. */
function nulledPath(data: unknown, path: GraphQLError['path'] = []): string {
  let value = data
  let length = 0
  for (const key of path) {
    if (typeof value !== 'object' || value === null) break
    value = Reflect.get(value, key)
    length++
  }
  return path.slice(0, length).join('.')
}

/**
 * graphql-jit's errors lack `extensions`. It also repeats a failure for each item of a list that the
 * first of them has made null, where graphql-js reports it once.
 */
function withUsualErrors(result: ExecutionResult): ExecutionResult {
  if (!result.errors) return result
  const errors = new Map<string, GraphQLError>()
  for (const { message, path, locations, originalError } of result.errors) {
    const key = JSON.stringify([nulledPath(result.data, path), locations, message])
    if (errors.has(key)) continue
    errors.set(
      key,
      Object.assign(new GraphQLError(message, { path, originalError }), { locations }),
    )
  }
  return { errors: [...errors.values()], data: result.data }
}

export type Compiled = (context: unknown, coerced: Variables) => Promise<ExecutionResult>

/**
 * Compiles an operation that `survey` has passed. Returns null if graphql-jit fails at it after
 * all.
 */
export function compile(
  { definitions }: DocumentNode,
  operation: OperationDefinitionNode,
): Compiled | null {
  const fragments = definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION)
  const compiled = compileQuery(compilerSchema, {
    kind: Kind.DOCUMENT,
    definitions: [withCoercedVariables(operation), ...fragments],
  })
  if (!isCompiledQuery(compiled)) return null
  return async (context, coerced) =>
    withUsualErrors(await compiled.query(undefined, context, coerced))
}
