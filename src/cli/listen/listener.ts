import type { GuildClient } from '../../client/client.js'
import { ClientError } from '../../client/errors.js'
import { acknowledge, type InboxEntry, nullIfGone } from '../../client/inbox.js'
import { serveInbox } from '../../client/inbox-loop.js'
import type { Peer } from '../../client/peer.js'
import { pause } from '../../client/retries.js'
import { type Clock, SECOND, systemClock } from '../../platform/clock.js'
import { reasonOf, SetupError } from '../../platform/errors.js'
import { inWords } from '../terminal/words.js'
import { dropDeadConnections, onClockJump } from './sleep.js'

/** Deals with an item, or throws. A `SetupError` says that no later try can succeed either. */
export type EntryHandler = (entry: InboxEntry, signal: AbortSignal) => Promise<void>

export interface ListenOptions {
  signal: AbortSignal
  timeoutSeconds: number
  budget?: number
  log: (message: string) => void
  clock?: Clock
}

/**
 * These failures may go away: a Wi-Fi sign-in page may be answering in the guild's place, or a
 * fault in the guild may be mended.
 */
const TEMPORARY_FAILURES = ['NOT_A_GUILD', 'INTERNAL_SERVER_ERROR']
const AFTER_TROUBLE = 5 * SECOND
const LAST_TRY = 5 * SECOND

function nameOf({ item, peer }: InboxEntry): string {
  return `${inWords(item.kind)} ${item.id}${peer ? ` at ${peer.host}` : ''}`
}

/**
 * Serves the inbox until the signal aborts, and carries on after an outage or after the machine has
 * slept.
 */
export async function listen(
  guild: GuildClient,
  handler: EntryHandler,
  { signal, timeoutSeconds, budget, log, clock = systemClock }: ListenOptions,
): Promise<void> {
  let lastHandled: InboxEntry | undefined

  async function handle(entry: InboxEntry): Promise<void> {
    signal.throwIfAborted()
    const overdue = new AbortController()
    const late = new Error(`It took more than ${timeoutSeconds} s.`)
    const timer = setTimeout(() => overdue.abort(late), timeoutSeconds * SECOND)
    try {
      await handler(entry, AbortSignal.any([signal, overdue.signal]))
    } finally {
      clearTimeout(timer)
    }
    lastHandled = entry
    log(`Handled ${nameOf(entry)}.`)
  }

  function onError(error: unknown, entry: InboxEntry): void {
    if (error instanceof SetupError) throw error
    const why = signal.aborted ? 'Listening has stopped.' : reasonOf(error)
    log(`Left ${nameOf(entry)} in the inbox. ${why}`)
  }

  function onPeerError({ message }: Error, { host }: Peer): void {
    log(`The inbox at ${host} cannot be read. ${message} Trying again.`)
  }

  /**
   * The last item's acknowledgement may have been lost with the connection, and repeating it is
   * harmless.
   */
  async function acknowledgeAgain({ ackId, peer }: InboxEntry, ended: AbortSignal): Promise<void> {
    if (peer) {
      // A peer that is down must not keep home's items waiting.
      const brief = AbortSignal.any([ended, AbortSignal.timeout(LAST_TRY)])
      return acknowledge(guild, ackId, { signal: brief }).catch(() => {})
    }
    await acknowledge(guild, ackId, { retries: Infinity, signal: ended }).catch(nullIfGone)
  }

  async function serveUntil(ended: AbortSignal): Promise<void> {
    try {
      if (lastHandled) await acknowledgeAgain(lastHandled, ended)
      lastHandled = undefined
      await serveInbox(guild, handle, { signal: ended, budget, onError, onPeerError })
    } catch (error) {
      if (ended.aborted) return
      if (!(error instanceof ClientError && TEMPORARY_FAILURES.includes(error.code))) throw error
      log(`${error.message} Trying again.`)
      await pause(AFTER_TROUBLE, ended)
    }
  }

  while (!signal.aborted) {
    const jump = new AbortController()
    const stopWatching = onClockJump(clock, () => jump.abort())
    await serveUntil(AbortSignal.any([signal, jump.signal])).finally(stopWatching)
    if (!jump.signal.aborted) continue
    log('The clock jumped, as after a sleep. Connecting again.')
    await dropDeadConnections(guild)
  }

  // The stop may have cut an acknowledgement off, and the work would then be done twice.
  if (!lastHandled) return
  const lastTry = AbortSignal.timeout(LAST_TRY)
  await acknowledge(guild, lastHandled.ackId, { signal: lastTry }).catch((error: Error) => {
    const why = lastTry.aborted ? 'The guild did not answer in time.' : error.message
    log(`The last item was handled, but may come again. ${why}`)
  })
}
