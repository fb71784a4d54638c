// Prisma's schema engine as WebAssembly, which unlike the native one needs no download.

import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { PrismaPg } from '@prisma/adapter-pg'
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils'
import type { SchemaEngine } from '@prisma/schema-engine-wasm'
import type pg from 'pg'

export interface SchemaFile {
  path: string
  content: string
}

/**
 * The package's own entry point needs a bundler, so its bindings are loaded directly, and those
 * have no published types.
 */
interface Bindings {
  SchemaEngine: typeof SchemaEngine
  __wbg_set_wasm(exports: unknown): void
}

// Node has this global, but only the DOM's types declare it.
declare const WebAssembly: {
  instantiate(
    bytes: Uint8Array,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>
}

const OID = { char: 18, text: 25, nameArray: 1003, textArray: 1009 }

/** Catalog types that the adapter rejects, and the types that it reads in the same way. */
const STAND_INS = new Map([
  [OID.char, OID.text],
  [OID.nameArray, OID.textArray],
])

async function loadBindings(): Promise<Bindings> {
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } })
  const bindings = (await import(
    '@prisma/schema-engine-wasm/schema_engine_bg'
  )) as unknown as Bindings

  const entry = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm')
  const bytes = await readFile(join(dirname(entry), 'schema_engine_bg.wasm'))
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': bindings })
  bindings.__wbg_set_wasm(instance.exports)
  instance.exports.__wbindgen_start()
  return bindings
}

/** An adapter that can read PostgreSQL's catalog. It takes over the pool's `query`. */
async function catalogAdapter(pool: pg.Pool): Promise<PrismaPg> {
  const realTypes = new Map<string, number[]>()
  const query = pool.query.bind(pool)
  Object.assign(pool, {
    async query(config: pg.QueryConfig, values?: unknown[]) {
      const result = await query(config, values)
      realTypes.set(
        config.text,
        result.fields.map((field) => field.dataTypeID),
      )
      for (const field of result.fields) {
        field.dataTypeID = STAND_INS.get(field.dataTypeID) ?? field.dataTypeID
      }
      return result
    },
  })

  const factory = new PrismaPg(pool)
  const adapter = await factory.connect()
  const queryRaw = adapter.queryRaw.bind(adapter)
  // The engine panics on a CHECK constraint unless "char" columns are labelled as characters.
  adapter.queryRaw = async (statement) => {
    const result = await queryRaw(statement)
    const columnTypes = result.columnTypes.map((type, column) =>
      realTypes.get(statement.sql)?.[column] === OID.char ? ColumnTypeEnum.Character : type,
    )
    return { ...result, columnTypes }
  }
  factory.connect = () => Promise.resolve(adapter)
  return factory
}

let loading: Promise<Bindings> | undefined

export async function openSchemaEngine(pool: pg.Pool, files: SchemaFile[]): Promise<SchemaEngine> {
  const bindings = await (loading ??= loadBindings())
  const datamodels = files.map(({ path, content }): [string, string] => [path, content])
  const adapter = bindMigrationAwareSqlAdapterFactory(await catalogAdapter(pool))
  return bindings.SchemaEngine.new({ datamodels }, () => {}, adapter)
}
