import { setTimeout as delay } from 'node:timers/promises'
import { SECOND } from '../clock.js'
import { coalesce } from '../coalesce.js'
import type { Database } from '../database/client.js'
import type { Event } from '../database/models.js'
import { Prisma } from '../database/models.js'
import { readRows, rowOf } from '../database/rows.js'
import type { Logger } from '../logger.js'
import { listen } from './listener.js'
import { SEALED_CHANNEL, sealPending } from './sealer.js'

type BatchListener = (events: readonly Event[]) => void

/** This server's view of the log. It reads each new batch once, for all of its subscribers. */
export interface EventLog {
  /** The last position that this server has passed to its listeners. */
  head(): bigint
  /** The event at a position, unless that is beyond the head. */
  at(position: bigint): Promise<Event | undefined>
  /** The next events after a position, never beyond the head. */
  read(after: bigint): Promise<readonly Event[]>
  /** Returns the function that stops listening. */
  onBatch(listener: BatchListener): () => void
  /**
   * Calls the listener when the database has gone back to an earlier state, after which earlier
   * positions mean nothing.
   */
  onRewind(listener: () => void): void
  /** Drops the entries that are kept in memory, all but the newest, so that they are read again. */
  forgetRecent(): void
  /**
   * Resolves once everything that committed before the call is in the log, and the head has passed
   * it.
   */
  flush(): Promise<void>
  /** Starts a flush without waiting for it. */
  nudge(): void
  close(): Promise<void>
}

const PAGE = 500
const KEPT_IN_MEMORY = 2000
const LAST_POSITION = 2n ** 63n - 1n
const EVENT = rowOf('Event', 'event')

/**
 * Unless it is asked to flush, a server seals no more often than this, since a batch costs little
 * more than one event.
 */
const SEALING_PAUSE = SECOND / 40

export async function openEventLog(database: Database, logger: Logger): Promise<EventLog> {
  const listeners = new Set<BatchListener>()
  const rewindListeners: (() => void)[] = []
  let head = 0n
  /** The newest events, of which the last is the one at the head. */
  let recent: readonly Event[] = []
  let closed = false

  async function startAtEnd(): Promise<void> {
    recent = await readRows(database.prisma, EVENT)`/* readLastEvent */
      SELECT ${EVENT.json} FROM events AS event ORDER BY position DESC LIMIT 1`
    head = recent[0]?.position ?? 0n
  }
  await startAtEnd()

  function readPage(after: bigint, upTo = LAST_POSITION): Promise<Event[]> {
    return readRows(database.prisma, EVENT)`/* readEvents */
      SELECT ${EVENT.json} FROM events AS event
      WHERE position > (SELECT ${after}::bigint) AND position <= (SELECT ${upTo}::bigint)
      ORDER BY position LIMIT ${Prisma.raw(String(PAGE))}`
  }

  /** A restore under a running server, or a failover to a replica that lagged, has changed the past. */
  async function rewind(): Promise<void> {
    logger.warn('the database has gone back to an earlier state; dropping all subscribers')
    await startAtEnd()
    for (const listener of rewindListeners) listener()
  }

  const catchUp = coalesce(async () => {
    let page: Event[]
    do {
      // The head is read again, to see that the log still holds what this server has passed on.
      page = await readPage(head - 1n)
      if (head > 0n && page[0]?.id !== recent.at(-1)?.id) return rewind()
      const batch = page.filter((event) => event.position > head)
      if (batch.length === 0) return
      head = batch.at(-1)?.position ?? head
      recent = [...recent, ...batch].slice(-KEPT_IN_MEMORY)
      for (const listener of listeners) listener(batch)
    } while (page.length === PAGE)
  })
  const seal = coalesce(() => sealPending(database))

  async function flush(): Promise<void> {
    await seal()
    await catchUp()
  }

  const flushAndPause = coalesce(async () => {
    if (closed) return
    await flush()
    await delay(SEALING_PAUSE)
  })

  /** A server hears of its own batches too, and may have read them already. */
  async function catchUpTo(position: number): Promise<void> {
    if (!(position > 0 && position <= head)) await catchUp()
  }

  function inBackground(work: () => Promise<void>): void {
    if (closed) return
    work().catch((error) => logger.warn({ err: error }, 'could not advance the event log'))
  }

  // NOTIFY is only a hint. The poll covers lost hints, and events left by a server that died.
  const stopListening = listen(
    database.directUrl,
    SEALED_CHANNEL,
    (sealedUpTo) => inBackground(() => catchUpTo(Number(sealedUpTo))),
    logger,
  )
  const poll = setInterval(() => inBackground(flush), SECOND)

  return {
    head: () => head,
    async at(position) {
      if (position > head) return undefined
      const kept = recent.at(Number(position - head) - 1)
      return kept ?? (await readPage(position - 1n, position))[0]
    },
    async read(after) {
      const behind = Number(head - after)
      if (behind > recent.length) return readPage(after, head)
      const start = recent.length - behind
      return recent.slice(start, start + PAGE)
    },
    onBatch(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    onRewind: (listener) => void rewindListeners.push(listener),
    forgetRecent() {
      recent = recent.slice(-1)
    },
    flush,
    nudge: () => inBackground(flushAndPause),
    async close() {
      closed = true
      clearInterval(poll)
      await Promise.allSettled([flush(), stopListening()])
    },
  }
}
