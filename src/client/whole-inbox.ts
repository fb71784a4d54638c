import type { GuildClient } from './client.js'
import { fittingIn, type ReplyLimit, readEntries } from './entries.js'
import type { ClientError } from './errors.js'
import { type InboxEntry, LONGEST_POLL_SECONDS } from './inbox.js'
import type { Peer } from './peer.js'
import { asPeerError, atEachPeer, inboxPage, visitedPeers } from './peer-inbox.js'
import { pause } from './retries.js'

export interface Inbox {
  /** The home guild's entries come first, and then each peer's. */
  entries: InboxEntry[]
  hasMore: boolean
  unanswered: { peer: Peer; error: ClientError }[]
}

export interface ReadInboxOptions {
  /** The most items from each guild. 30 by default. */
  limit?: number
  /** How long to wait for an item if there is none. */
  waitSeconds?: number
  /** The size of the one reply in which all the entries are shown, if there is one. */
  reply?: ReplyLimit
  signal?: AbortSignal
}

/** A server that is stopping answers a long poll at once, so the loop pauses between polls. */
const BETWEEN_POLLS_MS = 100

/**
 * How long to wait for peers after the home guild has answered, depending on whether it had items.
 */
const PEER_TIMEOUT_MS = { withItems: 2000, without: 8000 }

async function waitAtHome(guild: GuildClient, seconds: number, signal: AbortSignal): Promise<void> {
  const end = performance.now() + seconds * 1000
  // An outage must not stretch a wait that has a time limit. A wait without one retries for ever.
  const options = seconds === Infinity ? { retries: Infinity, signal } : { signal }
  while (performance.now() < end) {
    const secondsLeft = Math.ceil((end - performance.now()) / 1000)
    const waitSeconds = Math.min(secondsLeft, LONGEST_POLL_SECONDS)
    const { nodes } = await inboxPage(guild, { first: 1, waitSeconds }, options)
    if (nodes.length > 0) return
    await pause(BETWEEN_POLLS_MS, signal)
  }
}

async function waitAnywhere(home: GuildClient, seconds: number, given: AbortSignal): Promise<void> {
  const over = new AbortController()
  const signal = AbortSignal.any([given, over.signal])
  const abroad = atEachPeer(home, {
    signal,
    async round(visit) {
      const poll = { first: 1, waitSeconds: LONGEST_POLL_SECONDS }
      const { nodes } = await inboxPage(visit, poll, { retries: 0, signal })
      if (nodes.length > 0) over.abort()
    },
  })
  try {
    await waitAtHome(home, seconds, signal)
  } catch (error) {
    if (!over.signal.aborted) throw error
  } finally {
    over.abort()
    await abroad
  }
}

/** One inbox across home and the peers that were visited. Only a failure at home is thrown. */
export async function readInbox(
  home: GuildClient,
  { limit = 30, waitSeconds = 0, reply, signal = home.signal }: ReadInboxOptions = {},
): Promise<Inbox> {
  if (waitSeconds > 0) await waitAnywhere(home, waitSeconds, AbortSignal.any([signal, home.signal]))
  const overdue = new AbortController()
  const abroad = AbortSignal.any([signal, overdue.signal])

  async function readAt(peer: Peer): Promise<Inbox> {
    try {
      const visit = await home.visit(peer.id, { signal: abroad, retries: 0 })
      return { ...(await readEntries(visit, { limit, reply, signal: abroad })), unanswered: [] }
    } catch (error) {
      return { entries: [], hasMore: false, unanswered: [{ peer, error: asPeerError(error) }] }
    }
  }

  const atPeers = (await visitedPeers(home, { signal })).map(readAt)
  let timer: ReturnType<typeof setTimeout> | undefined
  try {
    const atHome = { ...(await readEntries(home, { limit, reply, signal })), unanswered: [] }
    const timeout = PEER_TIMEOUT_MS[atHome.entries.length > 0 ? 'withItems' : 'without']
    timer = setTimeout(() => overdue.abort(new DOMException('', 'TimeoutError')), timeout)
    const all = [atHome, ...(await Promise.all(atPeers))]
    const read = all.flatMap((each) => each.entries)
    const entries = fittingIn(reply, read)
    return {
      entries,
      hasMore: entries.length < read.length || all.some((each) => each.hasMore),
      unanswered: all.flatMap((each) => each.unanswered),
    }
  } finally {
    clearTimeout(timer)
    overdue.abort()
  }
}
