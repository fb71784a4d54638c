import { SECOND } from '../clock.js'
import type { Database, Sql } from '../database/client.js'
import { lockExclusive } from '../database/locks.js'
import { insertion } from '../database/row-writes.js'
import { anyId, querySql, runSql } from '../database/statements.js'
import { inTransaction, sendAhead } from '../database/transaction.js'
import type { UnsealedEvent } from './append.js'
import { chainHash, readHead } from './chain.js'
import { newSeals } from './erasable.js'

export const SEALED_CHANNEL = 'guild_events'

/**
 * The sealer waits half the usual time for a lock, since a caller may have to wait for the run
 * before its own too.
 */
const PATIENCE = 4 * SECOND

type StoredEvent = Omit<UnsealedEvent, 'occurredAt'> & { occurredAt: string }

async function hasPending(sql: Sql): Promise<boolean> {
  const rows = await querySql<unknown[]>(sql)`/* hasPending */ SELECT 1 FROM pending_events LIMIT 1`
  return rows.length > 0
}

async function takePending(tx: Sql): Promise<{ events: UnsealedEvent[]; more: boolean }> {
  const rows = await querySql<{ events: StoredEvent[] }[]>(tx)`/* takePending */
    WITH taken AS (
      DELETE FROM pending_events
      WHERE id IN (SELECT id FROM pending_events ORDER BY id LIMIT 200)
      RETURNING id, events
    )
    SELECT events FROM taken ORDER BY id`
  const events = rows
    .flatMap((row) => row.events)
    .map((event) => ({ ...event, occurredAt: new Date(event.occurredAt) }))
  return { events, more: rows.length === 200 }
}

/**
 * An audit entry outlives its command's rollback, and so may name a party that was never created.
 * The log names only parties that exist.
 */
async function withoutUnknownParties(tx: Sql, events: UnsealedEvent[]): Promise<UnsealedEvent[]> {
  const named = events.flatMap((event) => event.partyId ?? [])
  if (named.length === 0) return events
  const rows = await querySql<{ id: string }[]>(tx)`/* knownParties */
    SELECT id FROM parties WHERE id = ${anyId(named)}`
  const known = new Set(rows.map((row) => row.id))
  return events.map((event) =>
    event.partyId === null || known.has(event.partyId)
      ? event
      : { ...event, partyId: null, partyEpoch: null },
  )
}

async function sealBatch(tx: Sql): Promise<{ more: boolean }> {
  // Every subscriber waits for this lock, so a server that freezes with it loses it sooner than others.
  sendAhead(tx, runSql(tx)`SET LOCAL idle_in_transaction_session_timeout = '3s'`)
  sendAhead(tx, lockExclusive(tx, 'sealer'))
  const [{ events, more }, before] = await Promise.all([takePending(tx), readHead(tx)])
  if (events.length === 0) return { more }

  let head = before
  const sealed = (await withoutUnknownParties(tx, events)).map((unsealed) => {
    const event = { ...unsealed, textSeals: newSeals(unsealed), originalText: null }
    const position = head.position + 1n
    head = { position, hash: chainHash(head.hash, { ...event, position }) }
    return { ...event, ...head }
  })
  await runSql(tx)`/* sealEvents */
    WITH sealed AS (INSERT INTO events ${insertion('Event', sealed)})
    SELECT pg_notify(${SEALED_CHANNEL}, ${String(head.position)})`
  return { more }
}

/**
 * Moves committed events into the log. Only the lock's holder numbers them, after they committed,
 * so a position can never appear behind one that a reader has passed.
 */
export async function sealPending(database: Database): Promise<void> {
  let more = await hasPending(database.prisma)
  while (more) {
    more = (await inTransaction(database, sealBatch, { patience: PATIENCE })).more
  }
}
