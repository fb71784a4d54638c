import type { Sql } from './client.js'
import { Prisma } from './generated/client.js'
import type { Shape } from './rows.js'
import { nameFor, sendPrepared, statementNames } from './statements.js'

/** A list's statement is put together from what its caller asks for, so it can have many texts. */
export const MOST_PREPARED_READS = 100

const NAMING = {
  always: nameFor,
  'while there is room': statementNames('read', MOST_PREPARED_READS),
}

export interface ReadOptions {
  /**
   * Use `always` for a read with few texts, so that other reads cannot crowd it out. Leave this out
   * where the best plan depends on the values, as it does for a rare word.
   */
  prepare?: keyof typeof NAMING
  /** Lets a quick read that changes nothing travel with those of other requests. */
  sharesTrip?: boolean
  /** Common table expressions, from which the shape may read. */
  tables?: Prisma.Sql[]
}

/** Reads one value, whose shape is a whole expression with any subqueries that it needs. */
export async function readValue<Value>(
  sql: Sql,
  shape: Shape<Value>,
  { prepare, tables, sharesTrip }: ReadOptions = {},
): Promise<Value> {
  const prefix = tables ? Prisma.sql`WITH ${Prisma.join(tables)}` : Prisma.empty
  const { text, values } = Prisma.sql`${prefix} SELECT to_json(${shape.json}) AS value`
  const name = prepare ? NAMING[prepare](text) : ''
  const { rows } = await sendPrepared(sql, { name, text, values, sharesTrip })
  return shape.read((rows[0] as { value: unknown }).value)
}

/** The rows of a subquery. `rest` follows the select list, and may take parameters. */
export function listOf<Row>(shape: Shape<Row>, rest: Prisma.Sql): Shape<Row[]> {
  return {
    json: Prisma.sql`ARRAY(SELECT ${shape.json} ${rest})`,
    read: (json) => (json as unknown[]).map((each) => shape.read(each)),
  }
}

/** Stands in for a list that was not asked for. */
export const EMPTY_LIST: Shape<never[]> = { json: Prisma.raw('NULL'), read: () => [] }

/** The present time: a parameter, or `NOW`. */
export type SqlTime = Date | Prisma.Sql

/** Lets a shape that needs the time be built once. Its statement must have `clockTable`. */
export const NOW = Prisma.raw('(SELECT now FROM clock)')

export function clockTable(now: Date): Prisma.Sql {
  return Prisma.sql`clock AS (SELECT ${now}::timestamptz AS now)`
}
