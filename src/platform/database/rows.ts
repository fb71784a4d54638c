import type { Sql } from './client.js'
import { Prisma } from './generated/client.js'
import { type Rows, TABLES } from './generated/tables.js'
import { nameFor, querySql, type Statement, sendPrepared } from './statements.js'
import type { Column, ColumnKind } from './table.js'

// These helpers let hand-written SQL return the objects that Prisma would. A row travels as one
// JSON array, with its related rows inside it, so one statement reads a whole tree.

export interface Shape<Value> {
  /** The SQL expression that makes the JSON. */
  json: Prisma.Sql
  read: (json: unknown) => Value
}

export type Model = keyof Rows

type Reader = (json: unknown) => unknown

const READERS: Record<ColumnKind, Reader> = {
  plain: (json) => json,
  json: (json) => json,
  time: (json) => json && new Date(json as string),
  day: (json) => json && new Date(json as string),
  decimal: (json) => json && new Prisma.Decimal(json as string),
  bigint: (json) => json && BigInt(json as string),
  // Prisma stores a list that was left out as NULL.
  list: (json) => json ?? [],
}

type Shapes = Record<string, Shape<unknown>>

type ValuesOf<Related> = {
  [Key in keyof Related]: Related[Key] extends Shape<infer Value> ? Value : never
}

function columnShape(alias: string, { name, kind }: Column): Shape<unknown> {
  // As JSON numbers, these would be rounded.
  const cast = kind === 'decimal' || kind === 'bigint' ? '::text' : ''
  return { json: Prisma.raw(`${alias}.${name}${cast}`), read: READERS[kind] }
}

/**
 * `Prisma.join` leaves its text in pieces, which every statement that includes it would have to gather
 * again. So text without parameters is joined into one string.
 */
function commaSeparated(parts: Prisma.Sql[]): Prisma.Sql {
  if (parts.some(({ values }) => values.length > 0)) return Prisma.join(parts)
  return Prisma.raw(parts.map(({ text }) => text).join())
}

/** An object with a field for each of these shapes. */
export function objectOf<Fields extends Shapes>(fields: Fields): Shape<ValuesOf<Fields>> {
  const parts = Object.entries(fields).map(([field, shape]) => ({ field, ...shape }))
  // Copies of one object share their layout, which filling an empty one would work out each time.
  const blank = Object.fromEntries(parts.map(({ field }) => [field, null]))
  return {
    json: Prisma.sql`json_build_array(${commaSeparated(parts.map((part) => part.json))})`,
    read(json) {
      const row: Record<string, unknown> = { ...blank }
      let index = 0
      for (const { field, read } of parts) row[field] = read((json as unknown[])[index++])
      return row as never
    },
  }
}

/**
 * A model's row under an alias, together with any related rows. Search terms are left out, since
 * they are only ever matched.
 */
export function rowOf<Name extends Model, Related extends Shapes = Record<never, never>>(
  model: Name,
  alias: string,
  related?: Related,
): Shape<Rows[Name] & ValuesOf<Related>> {
  const columns = TABLES[model].columns
    .filter(({ field }) => field !== 'searchTerms')
    .map((column) => [column.field, columnShape(alias, column)])
  return objectOf({ ...Object.fromEntries(columns), ...related }) as never
}

/** Some of a model's fields, under an alias. */
export function fieldsOf<Name extends Model, Field extends keyof Rows[Name] & string>(
  model: Name,
  alias: string,
  fields: readonly Field[],
): Shape<Pick<Rows[Name], Field>> {
  const columns = TABLES[model].columns
    .filter(({ field }) => fields.includes(field as Field))
    .map((column) => [column.field, columnShape(alias, column)])
  return objectOf(Object.fromEntries(columns)) as never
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

/** Runs a statement that was composed at run time, and whose one column is `shape.json`. */
export async function readComposed<Row>(
  sql: Sql,
  shape: Shape<Row>,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const { rows } = await sendPrepared(sql, { name: nameFor(text), text, values })
  return rows.map((row: { json_build_array: unknown }) => shape.read(row.json_build_array))
}
