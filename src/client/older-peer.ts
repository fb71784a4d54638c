import {
  buildClientSchema,
  type DocumentNode,
  type GraphQLSchema,
  getIntrospectionQuery,
  type IntrospectionQuery,
  Kind,
  parse,
  print,
  separateOperations,
  TypeInfo,
  validate,
  visit,
  visitWithTypeInfo,
} from 'graphql'
import { mutations, queries } from './generated/operations.js'
import type { Request, Transport } from './transport.js'

// Guilds are upgraded one at a time, so a named operation may select fields that a peer lacks.

const NAMED = new Set(
  [...Object.values(queries), ...Object.values(mutations)].map(({ text }) => text),
)

async function readSchema(peer: Transport, signal?: AbortSignal): Promise<GraphQLSchema> {
  const query = getIntrospectionQuery({ descriptions: false })
  const answer = await peer.request({ query, variables: {}, wholeData: true }, signal)
  return buildClientSchema(answer as IntrospectionQuery)
}

/** A named operation passes each variable to the argument of the same name, and to nothing else. */
function withoutUnknown({ query, variables }: Request, schema: GraphQLSchema): DocumentNode {
  const types = new TypeInfo(schema)
  const isUnset = (name: string): boolean => (variables[name] ?? null) === null
  const dropped = new Set<string>()
  const known = visit(
    parse(query),
    visitWithTypeInfo(types, {
      Field: () => (types.getFieldDef() ? undefined : null),
      Argument({ name, value }) {
        // An unknown argument that has a value is kept, and the peer refuses it. Leaving it out
        // would change the request.
        if (types.getArgument() || value.kind !== Kind.VARIABLE || !isUnset(name.value))
          return undefined
        dropped.add(name.value)
        return null
      },
    }),
  )
  const declared = visit(known, {
    VariableDefinition: ({ variable }) => (dropped.has(variable.name.value) ? null : undefined),
  })
  // This leaves out the fragments that nothing spreads any more.
  return Object.values(separateOperations(declared))[0] ?? declared
}

/**
 * A named operation without the fields and unused arguments that the peer does not know. It returns
 * null if that would not help, and for any other operation, where an unknown field may be a
 * mistake.
 */
export async function fittedTo(
  peer: Transport,
  request: Request,
  signal?: AbortSignal,
): Promise<Request | null> {
  if (!NAMED.has(request.query)) return null
  const schema = await readSchema(peer, signal)
  const query = print(withoutUnknown(request, schema))
  return validate(schema, parse(query)).length === 0 ? { ...request, query } : null
}
