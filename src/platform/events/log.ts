import { setTimeout as delay } from 'node:timers/promises'
import { SECOND } from '../clock.js'
import { coalesce } from '../coalesce.js'
import type { Database } from '../database/client.js'
import type { Event } from '../database/models.js'
import { Prisma } from '../database/models.js'
import { readRows, rowOf } from '../database/rows.js'
import type { Logger } from '../logger.js'
import { listen } from './listener.js'
import { hasPending, SEALED_CHANNEL, sealPending } from './sealer.js'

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

  /** The last position that a sealer has told of since this server last looked. */
  let heardOf = 0n
  const catchUpIfBehind = coalesce(async () => {
    const isBehind = heardOf > head
    heardOf = 0n
    if (isBehind) await catchUp()
  })

  /** A server hears of its own batch twice, from its sealer and by NOTIFY, and reads it once. */
  function catchUpTo(position: bigint): Promise<void> {
    if (position > heardOf) heardOf = position
    return catchUpIfBehind()
  }

  /** Whether a command has ended here since the last sealing began, so that events most likely wait. */
  let isNudged = false
  let sealedUpTo = 0n
  const seal = coalesce(async () => {
    const expectsEvents = isNudged
    isNudged = false
    if (expectsEvents || (await hasPending(database.prisma))) {
      sealedUpTo = await sealPending(database)
    }
  })

  async function flush(): Promise<void> {
    await seal()
    await catchUp()
  }

  const flushAndPause = coalesce(async () => {
    if (closed) return
    const before = head
    await seal()
    // A log that has not grown may have gone back, which only reading it shows.
    await (sealedUpTo > before ? catchUpTo(sealedUpTo) : catchUp())
    await delay(SEALING_PAUSE)
  })

  function onHint(position = ''): Promise<void> {
    return /^\d+$/.test(position) ? catchUpTo(BigInt(position)) : catchUp()
  }

  function inBackground(work: () => Promise<void>): void {
    if (closed) return
    work().catch((error) => logger.warn({ err: error }, 'could not advance the event log'))
  }

  // NOTIFY is only a hint. The poll covers lost hints, and events left by a server that died.
  const stopListening = listen(
    database.directUrl,
    SEALED_CHANNEL,
    (position) => inBackground(() => onHint(position)),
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
    nudge() {
      isNudged = true
      inBackground(flushAndPause)
    },
    async close() {
      closed = true
      clearInterval(poll)
      await Promise.allSettled([flush(), stopListening()])
    },
  }
}
