import { onTestFinished, vi } from 'vitest'
import { connect } from '../../src/platform/database/connect.js'
import { queryOnce } from './database.js'

/**
 * Takes a lock in a transaction of its own, which lasts until the end of the test at the latest.
 */
export async function holdLock(url: string, statement: string, values?: unknown[]) {
  const holder = await connect(url)
  onTestFinished(() => holder.end())
  await holder.query('BEGIN')
  await holder.query(statement, values)
  return holder
}

/**
 * Until the end of the test, commands stay in PostgreSQL's queue for a lock, and do not step back
 * to wait in the server.
 */
export function keepWaitingInDatabase(guild) {
  const spy = vi.spyOn(guild.server.guild.database.lockWaits, 'timeout').mockReturnValue(0)
  onTestFinished(() => spy.mockRestore())
}

/** The sessions that wait for a lock on that table. */
export function waitingFor(url: string, table: string) {
  return queryOnce(
    url,
    `SELECT pid FROM pg_locks WHERE NOT granted AND relation = $1::regclass
     AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
    [table],
  )
}

/** The sessions that wait for any lock, a row's too, and how long each one's statement has run. */
export function lockWaiters(url: string) {
  return queryOnce<{ pid: number; query: string; seconds: number }>(
    url,
    `SELECT pid, query, extract(epoch FROM now() - query_start)::float AS seconds
     FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
  )
}

export async function countLockWaiters(url: string) {
  return (await lockWaiters(url)).length
}
