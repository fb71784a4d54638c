import type { CallOptions, GuildClient } from './client.js'
import { type InboxEntry, inboxEntryOf, USUAL_BUDGET } from './entry.js'
import type { InboxItemFields } from './generated/types.js'
import { inboxPage } from './peer-inbox.js'
import { CONTEXT_BUDGET } from './room-context.js'

// Reads several inbox entries that are to be shown together in one reply.

/** How much one reply can hold. */
export interface ReplyLimit {
  most: number
  /** How much of it an entry takes, as the command line or MCP lays the entry out. */
  sizeOf: (entry: InboxEntry) => number
}

/** A description up to this long is repeated, since referring back to it would save little. */
const LONGEST_REPEATED = 500

function withoutRepeat(entry: InboxEntry, earlier: readonly InboxEntry[]): InboxEntry {
  const { quest } = entry.item
  if (!quest?.description || quest.description.length <= LONGEST_REPEATED) return entry
  const isRepeat = earlier.some(
    ({ item }) => item.quest?.id === quest.id && item.quest.description === quest.description,
  )
  if (!isRepeat) return entry
  return { ...entry, item: { ...entry.item, quest: { ...quest, description: '[as above]' } } }
}

/** As many entries from the start as fit in the reply. The first is always kept. */
export function fittingIn(reply: ReplyLimit | undefined, entries: InboxEntry[]): InboxEntry[] {
  if (!reply) return entries
  let left = reply.most
  return entries.filter((entry, index) => {
    left -= reply.sizeOf(entry)
    return index === 0 || left >= 0
  })
}

export interface Reading extends CallOptions {
  /** The most items to read. */
  limit: number
  /** How long to wait for an item if there is none. */
  waitSeconds?: number
  reply?: ReplyLimit
}

const PAGE = 50

/** Once less than this fraction of a reply is left, the next item waits for the next reply. */
const SHARE_FOR_ANOTHER = 1 / 2

function spaceLeft({ most, sizeOf }: ReplyLimit, entries: readonly InboxEntry[]): number {
  return entries.reduce((left, entry) => left - sizeOf(entry), most)
}

async function entryIn(
  reply: ReplyLimit,
  guild: GuildClient,
  item: InboxItemFields,
  options: CallOptions & { beside: readonly InboxEntry[] },
): Promise<InboxEntry> {
  const entry = await inboxEntryOf(guild, item, {
    ...options,
    budget: Math.min(spaceLeft(reply, options.beside), USUAL_BUDGET),
    talkBudget: CONTEXT_BUDGET.usual,
    sizeOf: (each) => reply.sizeOf(withoutRepeat(each, options.beside)),
  })
  return withoutRepeat(entry, options.beside)
}

/**
 * One guild's oldest entries. A room's context comes once, with its first item. The guild counts
 * every item that it returns as read, so for a `reply` the items are fetched one at a time while
 * there is space.
 */
export async function readEntries(
  guild: GuildClient,
  { limit, waitSeconds, reply, ...options }: Reading,
): Promise<{ entries: InboxEntry[]; hasMore: boolean }> {
  const entries: InboxEntry[] = []
  const withEarlier = { ...options, beside: entries }
  let from: { after?: string | null; waitSeconds?: number } = { waitSeconds }
  for (;;) {
    const first = reply ? 1 : Math.min(PAGE, limit - entries.length)
    const { nodes, pageInfo } = await inboxPage(guild, { first, ...from }, options)
    for (const item of nodes) {
      const reading = reply
        ? entryIn(reply, guild, item, withEarlier)
        : inboxEntryOf(guild, item, withEarlier)
      entries.push(await reading)
    }
    const hasMore = pageInfo.hasNextPage && nodes.length > 0
    const isFull = reply && spaceLeft(reply, entries) < reply.most * SHARE_FOR_ANOTHER
    if (!hasMore || isFull || entries.length >= limit) return { entries, hasMore }
    from = { after: pageInfo.endCursor }
  }
}
