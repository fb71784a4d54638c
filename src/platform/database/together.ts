import type pg from 'pg'
import type { Database, Sql } from './client.js'
import { routeStatements } from './statements.js'
import type { Query } from './trip.js'

/**
 * Returns a client outside any transaction, whose hand-written statements of one tick share one
 * connection and one round trip. They run in order, and if one fails, all do. Prisma's own queries
 * on it travel by themselves.
 */
export function together({ prisma, pool }: Database): Sql {
  let gathering: { statements: Query[]; results: Promise<pg.QueryResult[]> } | undefined

  async function sendAfterTick(statements: Query[]): Promise<pg.QueryResult[]> {
    await new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)))
    gathering = undefined
    return pool.sendTogether(statements)
  }

  const sql = new Proxy({}, { get: (_, key): unknown => Reflect.get(prisma, key) }) as Sql
  routeStatements(sql, async (statement) => {
    const statements = gathering?.statements ?? []
    const index = statements.push(statement) - 1
    gathering ??= { statements, results: sendAfterTick(statements) }
    return (await gathering.results)[index] as pg.QueryResult
  })
  return sql
}
