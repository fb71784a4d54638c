import type { CallOptions, GuildClient } from './client.js'
import { queries } from './generated/operations.js'
import type { InboxItemFields } from './generated/types.js'
import {
  acknowledge,
  type Delivery,
  deliveryOf,
  LONGEST_POLL_SECONDS,
  nullIfGone,
} from './inbox.js'
import { pause } from './patience.js'

export interface InboxLoopOptions {
  /** Ends the loop, once the handler that is running has returned. */
  signal?: AbortSignal
  /** The most characters of context for each item. */
  budget?: number
  /** Told when the handler throws. By default it is written to the console. */
  onError?: (error: unknown, delivery: Delivery) => void
}

const PAGE = 10

const FIRST_RETRY_MS = 1000
const LONGEST_RETRY_MS = 10 * 60_000

/** A long poll returns at once while a failed item is there, so new ones are looked for this often. */
const LOOK_AGAIN_MS = 2000

/** The items whose handler has failed, each with its own pause, so that one bad item holds up no other. */
class Failures {
  readonly #byItem = new Map<string, { count: number; retryAt: number }>()

  isDue(id: string): boolean {
    return (this.#byItem.get(id)?.retryAt ?? 0) <= performance.now()
  }

  add(id: string): void {
    const count = this.#byItem.get(id)?.count ?? 0
    const retryAt = performance.now() + Math.min(FIRST_RETRY_MS * 2 ** count, LONGEST_RETRY_MS)
    this.#byItem.set(id, { count: count + 1, retryAt })
  }

  forget(id: string): void {
    this.#byItem.delete(id)
  }
}

async function nextItem(
  guild: GuildClient,
  failures: Failures,
  options: Required<CallOptions>,
): Promise<InboxItemFields> {
  let after: string | null | undefined
  for (;;) {
    const page = await guild.query(
      queries.inbox,
      { first: PAGE, after, waitSeconds: LONGEST_POLL_SECONDS },
      options,
    )
    const due = page.nodes.find((item) => failures.isDue(item.id))
    if (due) return due
    after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : undefined
    // This also keeps it from spinning on a server that is stopping, which answers at once.
    if (!after)
      await pause(page.nodes.length > 0 ? LOOK_AGAIN_MS : FIRST_RETRY_MS / 10, options.signal)
  }
}

/**
 * Calls the handler for each item, one at a time and oldest first, and acknowledges the item once it
 * has returned. If it throws, that item comes again later. The loop outlasts any outage, and rejects
 * only for what waiting cannot mend, such as a revoked token.
 */
export async function serveInbox(
  guild: GuildClient,
  handle: (delivery: Delivery) => unknown,
  { budget, onError = (error) => console.error(error), ...given }: InboxLoopOptions = {},
): Promise<void> {
  const signal = given.signal ? AbortSignal.any([given.signal, guild.signal]) : guild.signal
  const options = { retries: Infinity, signal }
  const failures = new Failures()

  async function serve(item: InboxItemFields): Promise<void> {
    const delivery = await deliveryOf(guild, item, { budget, ...options })
    try {
      await handle(delivery)
    } catch (error) {
      failures.add(item.id)
      return onError(error, delivery)
    }
    failures.forget(item.id)
    // What has been done is acknowledged even if the loop was told to end meanwhile.
    await acknowledge(guild, delivery.receipt, signal.aborted ? {} : options).catch(nullIfGone)
  }

  try {
    while (!signal.aborted) await serve(await nextItem(guild, failures, options))
  } catch (error) {
    if (!signal.aborted) throw error
  }
}
