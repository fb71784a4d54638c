import type { Sql } from '../database/client.js'
import type { Event } from '../database/models.js'
import { runSql } from '../database/statements.js'

/** An event before the sealer has given it a place in the log. */
export type UnsealedEvent = Omit<Event, 'position' | 'hash' | 'textSeals' | 'originalText'>

/**
 * Adds events for the sealer to put into the log. This must be the transaction's last write. Its
 * row then gets a later id than that of any transaction whose locks it waited for, which keeps the
 * log in causal order.
 */
export function appendEvents(tx: Sql, events: readonly UnsealedEvent[]): Promise<unknown> {
  return runSql(tx)`/* appendEvents */
    INSERT INTO pending_events (events) VALUES (${JSON.stringify(events)}::jsonb)`
}
