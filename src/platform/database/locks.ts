import type { Sql } from './client.js'
import { runSql } from './statements.js'
import { keepingPlace } from './transaction.js'

// Transaction-level advisory locks, by name. Unlike FOR SHARE they queue fairly: new sharers wait
// behind an exclusive request instead of overtaking it.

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
 * The same for locks that others share. New sharers overtake whoever steps back, so slow ones that
 * overlap would otherwise keep this out for good.
 */
export function lockOutSharers(tx: Sql, ...names: string[]): Promise<void> {
  return keepingPlace(tx, () => lockExclusive(tx, ...names))
}
