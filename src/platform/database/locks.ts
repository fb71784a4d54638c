import type { Sql } from './client.js'
import { runSql } from './statements.js'
import { keepingPlace } from './transaction.js'

// These are advisory locks, which have a name and last until the transaction ends. Unlike FOR SHARE
// they queue fairly: new sharers wait behind an exclusive request instead of overtaking it.

export async function lockShared(tx: Sql, name: string): Promise<void> {
  await runSql(tx)`/* lockShared */
    SELECT pg_advisory_xact_lock_shared(hashtextextended(${name}, 0))`
}

/** Takes several locks in sorted order, so that two callers cannot deadlock on them. */
export async function lockExclusive(tx: Sql, ...names: string[]): Promise<void> {
  await runSql(tx)`/* lockExclusive */
    SELECT pg_advisory_xact_lock(hashtextextended(name, 0))
    FROM unnest(${names.toSorted()}::text[]) AS name`
}

/**
 * Takes exclusively a lock that others share, and waits longer for it in PostgreSQL's queue. New
 * sharers overtake whoever steps back, so slow ones that overlap would otherwise keep this caller
 * out for good.
 */
export function lockOutSharers(tx: Sql, ...names: string[]): Promise<void> {
  return keepingPlace(tx, () => lockExclusive(tx, ...names))
}
