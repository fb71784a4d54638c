import type { CallOptions, GuildClient } from './client.js'
import { isUnknownCursor } from './errors.js'
import { mutations } from './generated/operations.js'
import { nullIfGone } from './gone.js'

export { type InboxEntry, inboxEntryOf } from './entry.js'
export { nullIfGone }

/** This stays under a minute, after which proxies commonly cut a silent request. */
export const LONGEST_POLL_SECONDS = 45

/**
 * After a restore from a backup the guild may not know the cursor. Nothing is then marked as read,
 * but the item must still be acknowledged.
 */
function nullIfUnmarkable(error: unknown): null {
  return isUnknownCursor(error) ? null : nullIfGone(error)
}

/** Marks the context that came with an item as read. `guild` is the one that the item is in. */
export async function markRead(
  guild: GuildClient,
  ackId: string,
  options: CallOptions,
): Promise<void> {
  const [, id, cursor] = ackId.split('.')
  if (!id || !cursor) return
  await guild.mutate(mutations.roomMarkRead, { id, cursor }, options).catch(nullIfUnmarkable)
}

/**
 * Acknowledges an item by its ackId, or by its id alone. A peer's item is acknowledged at that
 * peer. The room is marked as read first, so a crash between the two steps leaves the item in the
 * inbox.
 */
export async function acknowledge(
  client: GuildClient,
  ackId: string,
  options: CallOptions = {},
): Promise<void> {
  const [local = '', host] = ackId.trim().split('@')
  const guild = host && host !== client.peer?.host ? await client.visit(host, options) : client
  const [itemId = ''] = local.split('.')
  await markRead(guild, local, options)
  await guild.mutate(mutations.inboxAcknowledge, { ids: [itemId] }, options)
}
