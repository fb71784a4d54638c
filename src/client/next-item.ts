import type { CallOptions, GuildClient } from './client.js'
import type { InboxItemFields } from './generated/types.js'
import type { Failures } from './handler-failures.js'
import { LONGEST_POLL_SECONDS } from './inbox.js'
import { operation } from './operation.js'
import { inboxPage, PEER_PAUSE_MS } from './peer-inbox.js'
import { pause } from './retries.js'

// Finds the next item of an inbox that has no runs: a member's, a worker's, or one at a peer.

const PAGE = 10

/** The check that an item still waits holds up the other guilds' items, so it must be brief. */
const LAST_LOOK_MS = 5000

/** A server that is stopping answers a long poll at once, and a loop must not spin on it. */
export const BRIEF_PAUSE_MS = 100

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

export async function nextItem(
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
export async function isStillWaiting(
  guild: GuildClient,
  { item, page }: Found,
  signal: AbortSignal,
): Promise<boolean> {
  const brief = AbortSignal.any([signal, AbortSignal.timeout(LAST_LOOK_MS)])
  const { nodes } = await guild.query(waitingIds, page, { retries: 0, signal: brief })
  return nodes.some(({ id }) => id === item.id)
}
