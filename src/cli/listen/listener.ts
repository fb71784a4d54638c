import type { GuildClient } from '../../client/client.js'
import { ClientError } from '../../client/errors.js'
import { acknowledge, type Delivery, nullIfGone } from '../../client/inbox.js'
import { serveInbox } from '../../client/inbox-loop.js'
import { pause } from '../../client/patience.js'
import { type Clock, SECOND, systemClock } from '../../platform/clock.js'
import { SetupError } from '../../platform/errors.js'
import { inWords } from '../terminal/words.js'
import { dropDeadConnections, onClockJump } from './sleep.js'

/** Deals with an item, or throws. A `SetupError` says that no later try can succeed either. */
export type Handler = (delivery: Delivery, signal: AbortSignal) => Promise<void>

export interface ListenOptions {
  signal: AbortSignal
  timeoutSeconds: number
  log: (message: string) => void
  clock?: Clock
}

/** A hotel's sign-in page may answer in the guild's place, and a fault of the guild's may be mended. */
const MAY_PASS = ['NOT_A_GUILD', 'INTERNAL_SERVER_ERROR']
const AFTER_TROUBLE = 5 * SECOND
const LAST_TRY = 5 * SECOND

function nameOf({ item }: Delivery): string {
  return `${inWords(item.kind)} ${item.id}`
}

/** Serves the inbox until the signal, through outages and sleeps. */
export async function listen(
  guild: GuildClient,
  handler: Handler,
  { signal, timeoutSeconds, log, clock = systemClock }: ListenOptions,
): Promise<void> {
  let lastHandled: string | undefined

  async function handle(delivery: Delivery): Promise<void> {
    signal.throwIfAborted()
    const overdue = new AbortController()
    const late = new Error(`It took more than ${timeoutSeconds} s.`)
    const timer = setTimeout(() => overdue.abort(late), timeoutSeconds * SECOND)
    try {
      await handler(delivery, AbortSignal.any([signal, overdue.signal]))
    } finally {
      clearTimeout(timer)
    }
    lastHandled = delivery.receipt
    log(`Handled ${nameOf(delivery)}.`)
  }

  function onError(error: unknown, delivery: Delivery): void {
    if (error instanceof SetupError) throw error
    const why = signal.aborted ? 'Listening has stopped.' : (error as Error).message
    log(`Left ${nameOf(delivery)} in the inbox. ${why}`)
  }

  async function serveUntil(ended: AbortSignal): Promise<void> {
    try {
      // Its acknowledgement may have been cut off with the last connection. Twice is harmless.
      const patience = { retries: Infinity, signal: ended }
      if (lastHandled) await acknowledge(guild, lastHandled, patience).catch(nullIfGone)
      lastHandled = undefined
      await serveInbox(guild, handle, { signal: ended, onError })
    } catch (error) {
      if (ended.aborted) return
      if (!(error instanceof ClientError && MAY_PASS.includes(error.code))) throw error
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
  await acknowledge(guild, lastHandled, { signal: lastTry }).catch((error: Error) => {
    const why = lastTry.aborted ? 'The guild did not answer in time.' : error.message
    log(`The last item was handled, but may come again. ${why}`)
  })
}
