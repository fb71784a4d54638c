import { SECOND } from '../clock.js'
import type { Database, Sql } from '../database/client.js'
import { lockExclusive } from '../database/locks.js'
import { Prisma } from '../database/models.js'
import { insertion } from '../database/row-writes.js'
import { querySql, runSql } from '../database/statements.js'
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

interface Pending {
  events: StoredEvent[]
  /** The ids of the parties that these events name, without any that do not exist. */
  parties: string[]
}

/** How many commands' events are sealed in one transaction. */
const BATCH = 200

export async function hasPending(sql: Sql): Promise<boolean> {
  const rows = await querySql<unknown[]>(sql)`/* hasPending */ SELECT 1 FROM pending_events LIMIT 1`
  return rows.length > 0
}

function takePending(tx: Sql): Promise<Pending[]> {
  return querySql<Pending[]>(tx)`/* takePending */
    WITH taken AS (
      DELETE FROM pending_events
      WHERE id IN (SELECT id FROM pending_events ORDER BY id LIMIT ${Prisma.raw(String(BATCH))})
      RETURNING id, events
    )
    SELECT events, to_json(ARRAY(
      SELECT party.id FROM parties AS party WHERE party.id = ANY (ARRAY(
        SELECT (event ->> 'partyId')::uuid FROM jsonb_array_elements(events) AS event
      ))
    )) AS parties
    FROM taken ORDER BY id`
}

/**
 * An audit entry outlives its command's rollback, and so may name a party that was never created.
 * The log names only parties that exist.
 */
function eventsOf({ events, parties }: Pending): UnsealedEvent[] {
  return events.map((stored) => {
    const event = { ...stored, occurredAt: new Date(stored.occurredAt) }
    if (event.partyId === null || parties.includes(event.partyId)) return event
    return { ...event, partyId: null, partyEpoch: null }
  })
}

/** Takes two round trips: one to lock and take, and one to store and commit. */
async function sealBatch(tx: Sql): Promise<{ position: bigint; more: boolean }> {
  // Every subscriber waits for this lock, so a server that freezes with it loses it sooner than others.
  sendAhead(tx, runSql(tx)`SET LOCAL idle_in_transaction_session_timeout = '3s'`)
  sendAhead(tx, lockExclusive(tx, 'sealer'))
  const [pending, before] = await Promise.all([takePending(tx), readHead(tx)])

  let head = before
  const sealed = pending.flatMap(eventsOf).map((unsealed) => {
    const position = head.position + 1n
    const event = { ...unsealed, position, textSeals: newSeals(unsealed), originalText: null }
    head = { position, hash: chainHash(head.hash, event) }
    return { ...event, hash: head.hash }
  })
  if (sealed.length > 0) {
    const stored = runSql(tx)`/* sealEvents */
      WITH sealed AS (INSERT INTO events ${insertion('Event', sealed)})
      SELECT pg_notify(${SEALED_CHANNEL}, ${String(head.position)})`
    sendAhead(tx, stored)
  }
  return { position: head.position, more: pending.length === BATCH }
}

/**
 * Moves committed events into the log, and returns its last position. Only the lock's holder numbers
 * them, after they committed, so a position can never appear behind one that a reader has passed.
 */
export async function sealPending(database: Database): Promise<bigint> {
  for (;;) {
    const { position, more } = await inTransaction(database, sealBatch, { patience: PATIENCE })
    if (!more) return position
  }
}
