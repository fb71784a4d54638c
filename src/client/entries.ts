import type { CallOptions, GuildClient } from './client.js'
import { type InboxEntry, inboxEntryOf, USUAL_BUDGET } from './entry.js'
import type { InboxItemFields } from './generated/types.js'
import { CONTEXT_BUDGET } from './room-context.js'

// Entries that are shown together.

/** How much one reply can hold. */
export interface Reply {
  most: number
  /** What an entry takes of it, as the door lays it out. */
  sizeOf: (entry: InboxEntry) => number
}

/** A shorter description costs little twice. */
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

/** The entries from the first that fit together. The others wait whole, instead of being squeezed in. */
export function fittingIn(reply: Reply | undefined, entries: InboxEntry[]): InboxEntry[] {
  if (!reply) return entries
  let left = reply.most
  return entries.filter((entry, index) => {
    left -= reply.sizeOf(entry)
    return index === 0 || left >= 0
  })
}

/** A room's context comes once, with its first item. With a `reply`, later items may have no entry. */
export async function inboxEntriesOf(
  guild: GuildClient,
  items: InboxItemFields[],
  { reply, ...options }: CallOptions & { reply?: Reply } = {},
): Promise<InboxEntry[]> {
  const limits = reply && {
    budget: Math.min(reply.most, USUAL_BUDGET),
    talkBudget: CONTEXT_BUDGET.usual,
    sizeOf: reply.sizeOf,
  }
  const entries: InboxEntry[] = []
  for (const item of items) {
    const entry = await inboxEntryOf(guild, item, { ...options, ...limits, beside: entries })
    const next = reply ? withoutRepeat(entry, entries) : entry
    if (fittingIn(reply, [...entries, next]).length === entries.length) break
    entries.push(next)
  }
  return entries
}
