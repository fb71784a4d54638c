import { validate as isUuid } from 'uuid'
import { z } from 'zod'
import { Prisma } from '../../../platform/database/models.js'
import { integer, omittable, parseArguments } from '../input.js'
import { Refusal } from '../refusal.js'

export const DEFAULT_PAGE = 50
export const LARGEST_PAGE = 200

const LARGEST_LIMIT = Prisma.raw(`LIMIT ${LARGEST_PAGE + 1}`)

/** The unique, ascending column by which a list is ordered and paged. */
export interface Ordering<Column extends string, Key> {
  column: Column
  parse(text: string): Key | undefined
}

/** Ids are UUIDv7, so this is the order of creation. */
export const BY_ID: Ordering<'id', string> = {
  column: 'id',
  parse: (text) => (isUuid(text) ? text : undefined),
}

export const BY_SEQUENCE: Ordering<'sequence', number> = {
  column: 'sequence',
  parse: (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined),
}

export const BY_POSITION: Ordering<'position', bigint> = {
  column: 'position',
  parse: (text) => (/^\d{1,18}$/.test(text) ? BigInt(text) : undefined),
}

/** What a cursor holds, and the argument in which it came. `history-cursors.ts` explains the mark. */
export interface ParsedCursor<Key> {
  key: Key
  mark: string | undefined
  field: string
}

export function toCursor<Key>(ordering: Ordering<string, Key>, key: Key, mark?: string): string {
  const place = `${ordering.column}:${String(key)}`
  return Buffer.from(mark ? `${place}:${mark}` : place).toString('base64url')
}

export function fromCursor<Key>(
  ordering: Ordering<string, Key>,
  cursor: string,
  field: string,
): ParsedCursor<Key> {
  const [column, text = '', mark] = Buffer.from(cursor, 'base64url').toString().split(':')
  const key = column === ordering.column ? ordering.parse(text) : undefined
  if (key === undefined) {
    throw new Refusal(
      'INVALID_INPUT',
      `${field} is not a cursor from this list. Pass one exactly as this list gave it, or leave it out.`,
      field,
    )
  }
  return { key, mark, field }
}

export interface Page<Row> {
  edges: { cursor: string; node: Row }[]
  hasNextPage: boolean
  hasPreviousPage: boolean
}

export interface Window<Column extends string, Key> {
  /** `after` and `before`, where they were given. */
  bounds: ParsedCursor<Key>[]
  /** The arguments with which Prisma reads the page out of the rows that match `where`. */
  slice<Where>(where: Where): {
    where: { AND: Where[] } & Record<Column, { gt?: Key; lt?: Key }>
    orderBy: Record<Column, 'asc' | 'desc'>
    take: number
  }
  /** The WHERE, ORDER BY and LIMIT with which a hand-written statement reads the page. */
  clauses(conditions: readonly Prisma.Sql[], limit?: number): Prisma.Sql
  /** The ORDER BY of `clauses`. */
  order: Prisma.Sql
  /** How many rows the page holds at most. */
  size: number
  /**
   * A query for the page's rows in `source`, for a statement that is prepared. PostgreSQL would plan
   * one with `clauses` again each time, since a limit that it does not know makes the plan look costly.
   */
  preparedQuery(source: string, conditions: readonly Prisma.Sql[]): Prisma.Sql
  /** Whether these rows fill the page, and show that another follows. */
  isFilledBy(rows: readonly unknown[]): boolean
  toPage<Row extends Record<Column, Key>>(rows: readonly Row[]): Page<Row>
}

const pageArguments = z
  .object({
    first: omittable(integer(1, LARGEST_PAGE)),
    last: omittable(integer(1, LARGEST_PAGE)),
    after: omittable(z.string()),
    before: omittable(z.string()),
  })
  .refine(({ first, last }) => !(first && last), {
    path: ['last'],
    error: 'cannot be used together with first',
  })

export function windowOf<Column extends string, Key>(
  ordering: Ordering<Column, Key>,
  args: unknown,
  markOf?: (row: object) => string | undefined,
): Window<Column, Key> {
  const { first, last, after, before } = parseArguments(pageArguments, args)
  const backwards = last !== undefined || (before !== undefined && first === undefined)
  const size = first ?? last ?? DEFAULT_PAGE
  const start = after === undefined ? undefined : fromCursor(ordering, after, 'after')
  const end = before === undefined ? undefined : fromCursor(ordering, before, 'before')
  const range = { gt: start?.key, lt: end?.key }
  const onColumn = <Value>(value: Value): Record<Column, Value> =>
    ({ [ordering.column]: value }) as Record<Column, Value>
  const column = Prisma.raw(ordering.column)
  const order = Prisma.raw(`ORDER BY ${ordering.column} ${backwards ? 'DESC' : 'ASC'}`)

  function where(conditions: readonly Prisma.Sql[]): Prisma.Sql {
    const all = [Prisma.sql`true`, ...conditions]
    if (range.gt !== undefined) all.push(Prisma.sql`${column} > ${range.gt}`)
    if (range.lt !== undefined) all.push(Prisma.sql`${column} < ${range.lt}`)
    return Prisma.sql`WHERE (${Prisma.join(all, ') AND (')})`
  }

  return {
    bounds: [start, end].filter((place) => place !== undefined),
    // One row more than the page is read, which tells whether another page follows.
    slice: (filter) => ({
      where: { AND: [filter], ...onColumn(range) },
      orderBy: onColumn(backwards ? 'desc' : 'asc'),
      take: size + 1,
    }),
    isFilledBy: (rows) => rows.length > size,
    order,
    size,
    clauses: (conditions, limit = size + 1) =>
      Prisma.sql`${where(conditions)} ${order} LIMIT ${limit}`,
    preparedQuery: (source, conditions) => Prisma.sql`SELECT * FROM (
      SELECT * FROM ${Prisma.raw(source)} ${where(conditions)} ${order} ${LARGEST_LIMIT}
    ) AS largest_page LIMIT (SELECT ${size + 1}::int)`,
    toPage(rows) {
      const more = rows.length > size
      const nodes = backwards ? rows.slice(0, size).toReversed() : rows.slice(0, size)
      return {
        edges: nodes.map((node) => ({
          node,
          cursor: toCursor(ordering, node[ordering.column], markOf?.(node)),
        })),
        hasNextPage: backwards ? before !== undefined : more,
        hasPreviousPage: backwards ? more : after !== undefined,
      }
    },
  }
}
