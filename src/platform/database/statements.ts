import type pg from 'pg'
import type { Sql } from './client.js'
import { Prisma } from './generated/client.js'

// Hand-written SQL goes straight to the driver. A statement that begins with /* its name */ is
// prepared once for each connection, so it must have a name of its own.

export interface HandWritten {
  name: string
  text: string
  values?: unknown[]
  /** Names the lock that it takes, where its values differ between those who want the same lock. */
  lock?: string
  sharesTrip?: boolean
}

/** Where the statements of a Prisma client go: to the pool, or to its transaction's connection. */
export type Route = (statement: HandWritten) => Promise<pg.QueryResult>

const routes = new WeakMap<Sql, Route>()

export function routeStatements(sql: Sql, route: Route): void {
  routes.set(sql, route)
}

/** A template's values become parameters, except for fragments made with `Prisma.sql`. */
export type Statement<Result> = (
  strings: TemplateStringsArray,
  ...values: unknown[]
) => Promise<Result>

/** A named statement as it was first sent, with the fragments that went into its text. */
const named = new WeakMap<TemplateStringsArray, HandWritten & { fragments: Fragment[] }>()

/** The text of a part of a template. A parameter has none. */
type Fragment = readonly string[] | null

function fragmentOf(part: unknown): Fragment {
  return part instanceof Prisma.Sql ? part.strings : null
}

function isSameFragment(one: Fragment, other: Fragment | undefined): boolean {
  if (one === other) return true
  return (
    one?.length === other?.length && (one ?? []).every((text, index) => text === other?.[index])
  )
}

/** Puts a named statement's text together only once, unless its fragments make it another. */
function textOf(strings: TemplateStringsArray, parts: unknown[]): HandWritten {
  const fragments = parts.map(fragmentOf)
  const known = named.get(strings)
  if (known && fragments.every((each, index) => isSameFragment(each, known.fragments[index]))) {
    return known
  }
  const { text } = new Prisma.Sql(strings, parts)
  if (known) return { name: nameOfVariant(text), text }
  const name = /^\s*\/\* (\w+) \*\//.exec(text)?.[1] ?? ''
  if (name) named.set(strings, { name, text, fragments })
  return { name, text }
}

/** Sends a statement that was put together at run time. Its name must always go with the same text. */
export function sendPrepared(sql: Sql, statement: HandWritten): Promise<pg.QueryResult> {
  const route = routes.get(sql)
  if (!route) throw new Error('This client was not made by connectDatabase or inTransaction.')
  return route(statement)
}

/**
 * Returns a function that gives each text a name of its own, under which it is prepared. A prepared
 * statement stays in its connection's memory for good, so only the first `most` texts get a name.
 * The rest get an empty one, and are sent unprepared.
 */
export function statementNames(prefix: string, most: number): (text: string) => string {
  const names = new Map<string, string>()
  return (text) => {
    if (!names.has(text) && names.size < most) names.set(text, `${prefix}${names.size}`)
    return names.get(text) ?? ''
  }
}

/**
 * Names a statement that is composed at run time. The code, and never a caller's input, must decide
 * the text, so that there are only so many.
 */
export const nameFor = statementNames('composed', Infinity)

const nameOfVariant = statementNames('variant', 100)

function send(sql: Sql, strings: TemplateStringsArray, parts: unknown[]): Promise<pg.QueryResult> {
  const values: unknown[] = []
  for (const part of parts) {
    if (part instanceof Prisma.Sql) values.push(...part.values)
    else values.push(part)
  }
  const { name, text } = textOf(strings, parts)
  return sendPrepared(sql, { name, text, values })
}

/** Returns the rows as the driver reads them, with `bigint` and `numeric` as strings. */
export function querySql<Rows extends unknown[]>(sql: Sql): Statement<Rows> {
  return async (strings, ...values) => (await send(sql, strings, values)).rows as Rows
}

/** Returns how many rows it changed. */
export function runSql(sql: Sql): Statement<number> {
  return async (strings, ...values) => (await send(sql, strings, values)).rowCount ?? 0
}

/**
 * Matches any of the ids, as in `id = ${anyId(ids)}`. The subquery hides the list's length from the
 * planner, which would otherwise plan a prepared statement again each time that the list is short.
 */
export function anyId(ids: readonly string[]): Prisma.Sql {
  return Prisma.sql`ANY ((SELECT ${ids}::uuid[])::uuid[])`
}
