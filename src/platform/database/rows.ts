import type { Sql } from './client.js'
import { Prisma } from './generated/client.js'
import { querySql, type Statement } from './statements.js'

// These helpers let hand-written SQL return the objects that Prisma would. A row travels as one
// JSON array, with its related rows inside it, so one statement reads a whole tree.

export interface Shape<Value> {
  /** The SQL expression that makes the JSON. */
  json: Prisma.Sql
  read: (json: unknown) => Value
}

type KindOf<Value> = [Prisma.JsonValue] extends [Value]
  ? never
  : Value extends Date
    ? 'time'
    : Value extends Prisma.Decimal
      ? 'decimal'
      : Value extends bigint
        ? 'bigint'
        : Value extends unknown[]
          ? 'list'
          : never

/** The fields that JSON does not carry as they are. The compiler demands every one of them. */
type Kinds<Row> = {
  [Field in keyof Row as [KindOf<Row[Field]>] extends [never] ? never : Field]: KindOf<Row[Field]>
}

type Reader = (json: unknown) => unknown

const READERS: Record<string, Reader> = {
  plain: (json) => json,
  time: (json) => json && new Date(json as string),
  decimal: (json) => json && new Prisma.Decimal(json as string),
  bigint: (json) => json && BigInt(json as string),
  // Prisma stores a list that was left out as NULL.
  list: (json) => json ?? [],
}

type ValuesOf<Shapes> = {
  [Key in keyof Shapes]: Shapes[Key] extends Shape<infer Value> ? Value : never
}

/** Gives the shape of a table's row under an alias, together with any related rows. */
export type Table<Row> = <Related extends Record<string, Shape<unknown>> = Record<never, never>>(
  alias: string,
  related?: Related,
) => Shape<Row & ValuesOf<Related>>

function columnName(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)
}

function columnOf(alias: string, field: string, kind: string): Prisma.Sql {
  const column = `${alias}.${columnName(field)}`
  // As JSON numbers, these would be rounded.
  return Prisma.raw(kind === 'decimal' || kind === 'bigint' ? `${column}::text` : column)
}

/**
 * Describes a table by its model's ScalarFieldEnum. Search terms are left out, since they are only
 * ever matched.
 */
export function table<Row>(fields: Record<keyof Row, string>, kinds: Kinds<Row>): Table<Row> {
  const kindOf = (field: string): string => (kinds as Record<string, string>)[field] ?? 'plain'
  const names = Object.keys(fields).filter((field) => field !== 'searchTerms')

  return (alias, related) => {
    const columns = names.map((field) => ({
      field,
      json: columnOf(alias, field, kindOf(field)),
      read: READERS[kindOf(field)] as Reader,
    }))
    const relations = Object.entries(related ?? {}).map(([field, shape]) => ({ field, ...shape }))
    const parts = [...columns, ...relations]
    // Copies of one object share their layout, which filling an empty one would work out each time.
    const blank = Object.fromEntries(parts.map(({ field }) => [field, null]))
    return {
      json: Prisma.sql`json_build_array(${Prisma.join(parts.map((part) => part.json))})`,
      read(json) {
        const row: Record<string, unknown> = { ...blank }
        let index = 0
        for (const { field, read } of parts) row[field] = read((json as unknown[])[index++])
        return row as never
      },
    }
  }
}

/** A related row, or null. `rest` follows the select list, and takes no parameters. */
export function oneRow<Row>(shape: Shape<Row>, rest: string): Shape<Row | null> {
  return {
    json: Prisma.sql`(SELECT ${shape.json} ${Prisma.raw(rest)})`,
    read: (json) => (json === null ? null : shape.read(json)),
  }
}

/** Related rows, in the order that `rest` gives them. */
export function manyRows<Row>(shape: Shape<Row>, rest: string): Shape<Row[]> {
  return {
    json: Prisma.sql`ARRAY(SELECT ${shape.json} ${Prisma.raw(rest)})`,
    read: (json) => (json as unknown[]).map((each) => shape.read(each)),
  }
}

/** A value that JSON carries as it is. */
export function plainValue<Value>(expression: string): Shape<Value> {
  return { json: Prisma.raw(expression), read: (json) => json as Value }
}

/** Runs a statement whose one column is `shape.json`. */
export function readRows<Row>(sql: Sql, shape: Shape<Row>): Statement<Row[]> {
  return async (strings, ...values) => {
    const rows = await querySql<{ json_build_array: unknown }[]>(sql)(strings, ...values)
    return rows.map((row) => shape.read(row.json_build_array))
  }
}

/** Returns what follows `INSERT INTO table`, for any number of rows. A field left out is NULL. */
export function insertion<Row>(
  tableName: string,
  fields: readonly (keyof Row & string)[],
): (rows: readonly Partial<Row>[]) => Prisma.Sql {
  const names = fields.map((field) => [field, columnName(field)] as const)
  const columns = Prisma.raw(names.map(([, column]) => column).join(', '))
  const rowType = Prisma.raw(tableName)

  function toRecord(row: Partial<Row>): Record<string, unknown> {
    const record: Record<string, unknown> = {}
    for (const [field, column] of names) {
      const value = row[field]
      if (value != null) record[column] = typeof value === 'bigint' ? String(value) : value
    }
    return record
  }

  return (rows) => {
    const json = JSON.stringify(rows.map(toRecord))
    return Prisma.sql`(${columns})
      SELECT ${columns} FROM jsonb_populate_recordset(NULL::${rowType}, ${json})`
  }
}
