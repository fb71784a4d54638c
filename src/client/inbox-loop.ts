import type { CallOptions, GuildClient } from './client.js'
import type { ClientError } from './errors.js'
import type { InboxItemFields } from './generated/types.js'
import { Failures } from './handler-failures.js'
import {
  acknowledge,
  type InboxEntry,
  inboxEntryOf,
  LONGEST_POLL_SECONDS,
  nullIfGone,
} from './inbox.js'
import { operation } from './operation.js'
import type { Peer } from './peer.js'
import { atEachPeer, inboxPage, PEER_PAUSE_MS } from './peer-inbox.js'
import { pause } from './retries.js'

export interface InboxLoopOptions {
  /** Ends the loop, once the handler that is running has returned. */
  signal?: AbortSignal
  /** The most characters in each entry, as JSON. */
  budget?: number
  /** Called when the handler throws. By default the error is written to the console. */
  onError?: (error: unknown, entry: InboxEntry) => void
  /**
   * Called when a peer's inbox can no longer be read. By default that is written to the console.
   */
  onPeerError?: (error: ClientError, peer: Peer) => void
}

const PAGE = 10

/** How long a loop that is ending waits for a peer to take its last acknowledgement. */
const LAST_TRY_MS = 5000

/** The check that an item still waits holds up the other guilds' items, so it must be brief. */
const LAST_LOOK_MS = 5000

const BRIEF_PAUSE_MS = 100

/**
 * A long poll returns at once while a failed item is in the inbox, so the loop then looks for new
 * items at this interval.
 */
const LOOK_AGAIN_MS = 2000

/** An item, and the page of the inbox that it was found on. */
interface Found {
  item: InboxItemFields
  page: { first: number; after?: string | null }
}

async function nextItem(
  guild: GuildClient,
  failures: Failures,
  options: Required<CallOptions>,
): Promise<Found | undefined> {
  // The guild counts every item that it returns as read, so this asks for no more than it needs.
  const first = Math.min(failures.size + 1, PAGE)
  let after: string | null | undefined
  for (;;) {
    const variables = { first, after, waitSeconds: LONGEST_POLL_SECONDS }
    const { nodes, pageInfo } = await inboxPage(guild, variables, options)
    if (!after && !pageInfo.hasNextPage) failures.keepOnly(nodes)
    const item = nodes.find(({ id }) => failures.isDue(id))
    if (item) return { item, page: { first, after } }
    after = pageInfo.hasNextPage ? pageInfo.endCursor : undefined
    if (!after) {
      // The pause also keeps the loop from spinning on a server that is stopping, which answers at
      // once.
      await pause(nodes.length > 0 ? LOOK_AGAIN_MS : BRIEF_PAUSE_MS, options.signal)
      return undefined
    }
    if (guild.peer) await pause(PEER_PAUSE_MS, options.signal)
  }
}

const waitingIds = operation<{ nodes: { id: string }[] }, Found['page']>(
  'query WaitingIds($first: Int, $after: String) { inbox(first: $first, after: $after) { nodes { id } } }',
)

/**
 * An item may have been withdrawn while its context was read, or while the handler was busy with
 * another.
 */
async function isStillWaiting(
  guild: GuildClient,
  { item, page }: Found,
  signal: AbortSignal,
): Promise<boolean> {
  const brief = AbortSignal.any([signal, AbortSignal.timeout(LAST_LOOK_MS)])
  const { nodes } = await guild.query(waitingIds, page, { retries: 0, signal: brief })
  return nodes.some(({ id }) => id === item.id)
}

function logPeerError(error: ClientError, { host }: Peer): void {
  console.error(`The inbox at ${host} cannot be read: ${JSON.stringify(error.message)}`)
}

/**
 * Calls the handler for each item, one at a time and each guild's oldest first, and acknowledges
 * the item once the handler has returned. If the handler throws, that item comes again later,
 * unless it has been withdrawn. The loop outlasts any outage and whatever a peer does. It rejects
 * only for what waiting cannot mend, such as a revoked token.
 */
export async function serveInbox(
  home: GuildClient,
  handle: (entry: InboxEntry) => unknown,
  given: InboxLoopOptions = {},
): Promise<void> {
  const { budget, onError = (error) => console.error(error), onPeerError = logPeerError } = given
  const failed = new AbortController()
  const ended = AbortSignal.any([given.signal ?? home.signal, home.signal, failed.signal])
  const failuresAt = new WeakMap<GuildClient, Failures>()
  let lastTurn: Promise<unknown> = Promise.resolve()

  async function wasHandled(entry: InboxEntry, failures: Failures): Promise<boolean> {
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

  /** The guilds take turns only at the handler, so none waits for another's long poll. */
  function inTurn(work: () => Promise<boolean>): Promise<boolean> {
    const turn = lastTurn.then(work).catch((error: unknown) => {
      failed.abort(error)
      return false
    })
    lastTurn = turn
    return turn
  }

  async function round(guild: GuildClient, signal: AbortSignal): Promise<void> {
    const reading = { retries: guild === home ? Infinity : 0, signal }
    const failures = failuresAt.get(guild) ?? new Failures()
    failuresAt.set(guild, failures)
    const found = await nextItem(guild, failures, reading)
    if (!found) return
    const entry = await inboxEntryOf(guild, found.item, { budget, ...reading })
    const isHandled = await inTurn(async () => {
      // If this check fails, the next round reads the item again, and waits out or reports the
      // trouble.
      const stands = await isStillWaiting(guild, found, signal).catch(() => false)
      return stands && wasHandled(entry, failures)
    })
    if (!isHandled) return pause(BRIEF_PAUSE_MS, signal)
    // What has been done is acknowledged even if the loop was told to end meanwhile.
    const lastTry = guild.peer ? { signal: AbortSignal.timeout(LAST_TRY_MS) } : {}
    const options = signal.aborted ? lastTry : { retries: Infinity, signal }
    await acknowledge(guild, entry.ackId, options).catch(nullIfGone)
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
