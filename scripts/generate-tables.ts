// A Prisma generator, which `prisma generate` starts. It describes each model's table, so that
// hand-written SQL can read and write the same rows as Prisma does.

import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import generatorHelper, { type DMMF } from '@prisma/generator-helper'
import type { Column, ColumnKind, Table } from '../src/platform/database/table.js'

const KINDS: Record<string, ColumnKind> = {
  BigInt: 'bigint',
  DateTime: 'time',
  Decimal: 'decimal',
  Json: 'json',
}

function kindOf({ isList, type, nativeType }: DMMF.Field): ColumnKind {
  if (isList) return 'list'
  return nativeType?.[0] === 'Date' ? 'day' : (KINDS[type] ?? 'plain')
}

function whenLeftOut(field: DMMF.Field): Pick<Column, 'default' | 'filledBy'> {
  const given = field.default
  if (given === undefined) return { default: field.isList ? [] : null }
  if (typeof given === 'object' && 'name' in given) {
    return { filledBy: given.name === 'uuid' ? 'new id' : 'database' }
  }
  return { default: field.type === 'Json' ? JSON.parse(given as string) : given }
}

function tableOf({ name, dbName, fields, primaryKey }: DMMF.Model): Table {
  const stored = fields.filter((field) => field.kind !== 'object')
  return {
    name: dbName ?? name,
    key: primaryKey?.fields ?? stored.filter((field) => field.isId).map((field) => field.name),
    columns: stored.map((field) => ({
      field: field.name,
      name: field.dbName ?? field.name,
      kind: kindOf(field),
      ...whenLeftOut(field),
    })),
  }
}

function moduleOf(models: readonly DMMF.Model[]): string {
  const tables = Object.fromEntries(models.map((model) => [model.name, tableOf(model)]))
  return `// Generated from the Prisma schema by scripts/generate-tables.ts.

import type * as models from '../models.js'
import type { Table } from '../table.js'

export interface Rows {
${models.map(({ name }) => `  ${name}: models.${name}`).join('\n')}
}

export interface Inputs {
${models.map(({ name }) => `  ${name}: models.Prisma.${name}CreateManyInput`).join('\n')}
}

export const TABLES: Record<keyof Rows, Table> = ${JSON.stringify(tables)}
`
}

generatorHelper.generatorHandler({
  onManifest: () => ({ prettyName: 'table descriptions' }),
  onGenerate: ({ dmmf, generator }) =>
    writeFile(join(generator.output?.value ?? '', 'tables.ts'), moduleOf(dmmf.datamodel.models)),
})
