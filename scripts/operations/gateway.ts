import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import {
  buildASTSchema,
  type DocumentNode,
  getOperationAST,
  Kind,
  parse,
  print,
  separateOperations,
  stripIgnoredCharacters,
  validate,
} from 'graphql'
import { packageFile } from '../../src/platform/package-files.js'
import { typesOf } from './types.js'

function entryOf([name, document]: [string, DocumentNode]): string {
  const [root] = getOperationAST(document)?.selectionSet.selections ?? []
  if (root?.kind !== Kind.FIELD) throw new Error(`${name} must select one root field.`)
  const shapes = `Types.${name}['${root.name.value}'], Types.${name}Variables`
  const text = JSON.stringify(stripIgnoredCharacters(print(document)))
  return `  ${name}: operation<${shapes}>(${text}),`
}

/**
 * Generates typed operations from the `operations.graphql` of a gateway that needs its own
 * selections.
 */
export async function writeGatewayOperations(schema: DocumentNode, name: string): Promise<void> {
  const folder = packageFile(`src/gateways/${name}`)
  const document = parse(readFileSync(`${folder}/operations.graphql`, 'utf8'))
  const [invalid] = validate(buildASTSchema(schema), document)
  if (invalid) throw invalid

  const lines = [
    "import { operation } from '../../../client/operation.js'",
    "import type * as Types from './types.js'",
    `export const ${name} = {`,
    ...Object.entries(separateOperations(document)).map(entryOf),
    '}\n',
  ]
  mkdirSync(`${folder}/generated`, { recursive: true })
  writeFileSync(`${folder}/generated/types.ts`, await typesOf(schema, document))
  writeFileSync(`${folder}/generated/operations.ts`, lines.join('\n'))
}
