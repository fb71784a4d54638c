import {
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLSchema,
  isEnumType,
  isInputObjectType,
} from 'graphql'

function declarationsOf(fields: readonly (GraphQLArgument | GraphQLInputField)[]): object {
  const entries = fields.map(({ name, type, description }) => [
    name,
    { type: type.toString(), description: description ?? '' },
  ])
  return Object.fromEntries(entries)
}

/**
 * The source of a module that says what each mutation takes. With it the command line and MCP can
 * follow the schema without loading a GraphQL parser or any of the server.
 */
export function inputsModuleOf(schema: GraphQLSchema): string {
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'))
  const mutations = Object.values(schema.getMutationType()?.getFields() ?? {}).map((field) => {
    // Each surface has its own way to give the key, which is the same for every mutation.
    const args = field.args.filter(({ name }) => name !== 'idempotencyKey')
    return [field.name, { description: field.description ?? '', arguments: declarationsOf(args) }]
  })
  const inputs = types
    .filter(isInputObjectType)
    .map((type) => [type.name, declarationsOf(Object.values(type.getFields()))])
  const enums = types
    .filter(isEnumType)
    .map((type) => [type.name, type.getValues().map(({ name }) => name)])

  const table = (entries: unknown[][]): string =>
    JSON.stringify(Object.fromEntries(entries), null, 2)
  return [
    'export type Declarations = Record<string, { type: string; description: string }>',
    `export const mutationDeclarations = ${table(mutations)}`,
    `export const inputTypes: Partial<Record<string, Declarations>> = ${table(inputs)}`,
    `export const enumValues = ${table(enums)} as const\n`,
  ].join('\n\n')
}
