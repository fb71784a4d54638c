import { codegen } from '@graphql-codegen/core'
import * as schemaTypes from '@graphql-codegen/typescript'
import * as operationTypes from '@graphql-codegen/typescript-operations'
import type { DocumentNode } from 'graphql'

/** TypeScript for the results and variables of a document's operations and fragments. */
export function typesOf(schema: DocumentNode, document: DocumentNode): Promise<string> {
  return codegen({
    filename: 'types.ts',
    schema,
    documents: [{ document }],
    plugins: [{ schemaTypes: {} }, { operationTypes: {} }],
    pluginMap: { schemaTypes, operationTypes },
    config: {
      enumsAsTypes: true,
      onlyOperationTypes: true,
      omitOperationSuffix: true,
      namingConvention: 'keep',
      skipTypename: true,
      scalars: { DateTime: 'string', Decimal: 'string' },
    },
  })
}
