import type { CallOptions, GuildClient } from './client.js'
import { isUnknownCursor } from './errors.js'
import { mutations } from './generated/operations.js'
import { nullIfGone } from './gone.js'

export { type InboxEntry, inboxEntryOf } from './entry.js'
export { nullIfGone }

/** Below the minute after which proxies commonly cut a silent request. */
export const LONGEST_POLL_SECONDS = 45

/** A cursor that a restore has undone marks nothing as read, and must not hold its item up either. */
function nullIfUnmarkable(error: unknown): null {
  return isUnknownCursor(error) ? null : nullIfGone(error)
}

/**
 * Takes an ackId, or just an item's id. One from a peer is acknowledged there. The item goes last, so
 * that a crash between the two loses nothing.
 */
export async function acknowledge(
  client: GuildClient,
  ackId: string,
  options: CallOptions = {},
): Promise<void> {
  const [local = '', host] = ackId.trim().split('@')
  const guild = host && host !== client.peer?.host ? await client.visit(host, options) : client
  const [itemId = '', roomId, cursor] = local.split('.')
  if (roomId && cursor) {
    await guild
      .mutate(mutations.roomMarkRead, { id: roomId, cursor }, options)
      .catch(nullIfUnmarkable)
  }
  await guild.mutate(mutations.inboxAcknowledge, { ids: [itemId] }, options)
}
