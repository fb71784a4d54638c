// Writes the client's named operations, their types and a table of their inputs, from schema.graphql.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import {
  buildASTSchema,
  concatAST,
  type GraphQLField,
  getNamedType,
  Kind,
  OperationTypeNode,
  parse,
  print,
  separateOperations,
  stripIgnoredCharacters,
  validate,
} from 'graphql'
import { packageFile } from '../src/platform/package-files.js'
import { writeGatewayOperations } from './operations/gateway.js'
import { inputsModuleOf } from './operations/inputs.js'
import { Selector } from './operations/selection.js'
import { typesOf } from './operations/types.js'

const schemaDocument = parse(readFileSync(packageFile('schema.graphql'), 'utf8'))
const schema = buildASTSchema(schemaDocument)
const fragments = parse(readFileSync(packageFile('src/client/fragments.graphql'), 'utf8'))
const fragmentNames = fragments.definitions.flatMap((each) =>
  each.kind === Kind.FRAGMENT_DEFINITION ? each.name.value : [],
)
const selector = new Selector(new Set(fragmentNames))

const GROUPS = {
  queries: OperationTypeNode.QUERY,
  mutations: OperationTypeNode.MUTATION,
  subscriptions: OperationTypeNode.SUBSCRIPTION,
}

function capitalised(word: string): string {
  return `${word.charAt(0).toUpperCase()}${word.slice(1)}`
}

function nameOf(kind: OperationTypeNode, field: GraphQLField<unknown, unknown>): string {
  return `${capitalised(field.name)}${capitalised(kind)}`
}

function textOf(kind: OperationTypeNode, field: GraphQLField<unknown, unknown>): string {
  const inBrackets = (parts: string[]): string => (parts.length > 0 ? `(${parts.join(', ')})` : '')
  const variables = inBrackets(field.args.map(({ name, type }) => `$${name}: ${type.toString()}`))
  const args = inBrackets(field.args.map(({ name }) => `${name}: $${name}`))
  const detail = kind === OperationTypeNode.QUERY ? 'Details' : 'Fields'
  const selection = selector.of(getNamedType(field.type), detail)
  return `${kind} ${nameOf(kind, field)}${variables} { ${field.name}${args} ${selection} }`
}

function rootFields(kind: OperationTypeNode): GraphQLField<unknown, unknown>[] {
  return Object.values(schema.getRootType(kind)?.getFields() ?? {})
}

const texts = Object.values(GROUPS).flatMap((kind) =>
  rootFields(kind).map((field) => textOf(kind, field)),
)
const document = concatAST([fragments, parse(texts.join('\n'))])
const [invalid] = validate(schema, document)
if (invalid) throw invalid

const types = await typesOf(schemaDocument, document)

const standalone = separateOperations(document)

function entryOf(kind: OperationTypeNode, field: GraphQLField<unknown, unknown>): string {
  const name = nameOf(kind, field)
  const text = stripIgnoredCharacters(print(standalone[name] ?? document))
  const shapes = `Types.${name}['${field.name}'], Types.${name}Variables`
  const comment = (field.description ?? '').replaceAll('*/', '*\\/')
  return `  /** ${comment} */\n  ${field.name}: operation<${shapes}>(${JSON.stringify(text)}),`
}

const groups = Object.entries(GROUPS).map(([group, kind]) => {
  const entries = rootFields(kind).map((field) => entryOf(kind, field))
  return `export const ${group} = {\n${entries.join('\n')}\n}\n`
})
const imports =
  "import { operation } from '../operation.js'\nimport type * as Types from './types.js'\n"

mkdirSync(packageFile('src/client/generated'), { recursive: true })
writeFileSync(packageFile('src/client/generated/types.ts'), types)
writeFileSync(packageFile('src/client/generated/operations.ts'), [imports, ...groups].join('\n'))
writeFileSync(packageFile('src/client/generated/inputs.ts'), inputsModuleOf(schema))

await writeGatewayOperations(schemaDocument, 'classic')
await writeGatewayOperations(schemaDocument, 'chat')
