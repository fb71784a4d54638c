import type { CallOptions, GuildClient } from './client.js'
import type { ClientError } from './errors.js'
import type { InboxItemFields } from './generated/types.js'
import {
  acknowledge,
  type InboxEntry,
  inboxEntryOf,
  LONGEST_POLL_SECONDS,
  nullIfGone,
} from './inbox.js'
import { pause } from './patience.js'
import type { Peer } from './peer.js'
import { atEachPeer, inboxPage, PEER_PAUSE_MS } from './peer-inbox.js'

export interface InboxLoopOptions {
  /** Ends the loop, once the handler that is running has returned. */
  signal?: AbortSignal
  /** The most characters of context for each item. */
  budget?: number
  /** Told when the handler throws. By default it is written to the console. */
  onError?: (error: unknown, entry: InboxEntry) => void
  /** Told when a peer's inbox can no longer be read. By default it is written to the console. */
  onPeerError?: (error: ClientError, peer: Peer) => void
}

const PAGE = 10

/** For the acknowledgement at a peer of what was done while the loop ended. */
const LAST_TRY_MS = 5000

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
): Promise<InboxItemFields | undefined> {
  let after: string | null | undefined
  for (;;) {
    const page = await inboxPage(
      guild,
      { first: PAGE, after, waitSeconds: LONGEST_POLL_SECONDS },
      options,
    )
    const due = page.nodes.find((item) => failures.isDue(item.id))
    if (due) return due
    after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : undefined
    if (!after) {
      // This also keeps it from spinning on a server that is stopping, which answers at once.
      await pause(page.nodes.length > 0 ? LOOK_AGAIN_MS : FIRST_RETRY_MS / 10, options.signal)
      return undefined
    }
    if (guild.peer) await pause(PEER_PAUSE_MS, options.signal)
  }
}

function logPeerError(error: ClientError, { host }: Peer): void {
  console.error(`The inbox at ${host} cannot be read: ${JSON.stringify(error.message)}`)
}

/**
 * Calls the handler for each item, one at a time and each guild's oldest first, and acknowledges the
 * item once it has returned. If it throws, that item comes again later. The loop outlasts any outage and
 * whatever a peer does, and rejects only for what waiting cannot mend, such as a revoked token.
 */
export async function serveInbox(
  home: GuildClient,
  handle: (entry: InboxEntry) => unknown,
  given: InboxLoopOptions = {},
): Promise<void> {
  const { budget, onError = (error) => console.error(error), onPeerError = logPeerError } = given
  const failed = new AbortController()
  const ended = AbortSignal.any([given.signal ?? home.signal, home.signal, failed.signal])
  const failures = new Failures()
  let lastTurn: Promise<unknown> = Promise.resolve()

  async function wasHandled(entry: InboxEntry): Promise<boolean> {
    if (ended.aborted) return false
    try {
      await handle(entry)
    } catch (error) {
      failures.add(entry.item.id)
      onError(error, entry)
      return false
    }
    failures.forget(entry.item.id)
    return true
  }

  /** The guilds take turns only at the handler, so none waits for another's network. */
  function inTurn(entry: InboxEntry): Promise<boolean> {
    const turn = lastTurn
      .then(() => wasHandled(entry))
      .catch((error: unknown) => {
        failed.abort(error)
        return false
      })
    lastTurn = turn
    return turn
  }

  async function round(guild: GuildClient, signal: AbortSignal): Promise<void> {
    const reading = { retries: guild === home ? Infinity : 0, signal }
    const item = await nextItem(guild, failures, reading)
    if (!item) return
    const entry = await inboxEntryOf(guild, item, { budget, ...reading })
    if (!(await inTurn(entry))) return
    // What has been done is acknowledged even if the loop was told to end meanwhile.
    const lastTry = guild.peer ? { signal: AbortSignal.timeout(LAST_TRY_MS) } : {}
    const patience = signal.aborted ? lastTry : { retries: Infinity, signal }
    await acknowledge(guild, entry.ackId, patience).catch(nullIfGone)
  }

  const abroad = atEachPeer(home, { signal: ended, round, onPeerError })
  try {
    while (!ended.aborted) await round(home, ended)
  } catch (error) {
    if (!ended.aborted) failed.abort(error)
  }
  await abroad
  failed.signal.throwIfAborted()
}
