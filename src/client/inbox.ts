import type { CallOptions, GuildClient } from './client.js'
import { ClientError } from './errors.js'
import { mutations, queries } from './generated/operations.js'
import type { InboxItemFields, RoomContextFields } from './generated/types.js'

/** An inbox item, with what its owner should know before dealing with it. */
export interface Delivery {
  item: InboxItemFields
  /** The unread messages and the board of the item's room, if it has one that can be read. */
  context: RoomContextFields | null
  /** Acknowledges the item and marks that context as read. It can be kept, or passed to another process. */
  receipt: string
}

/** For a room that one has left, which must not keep its items in the inbox. */
export function nullIfGone(error: unknown): null {
  const codes = ['NOT_FOUND', 'FORBIDDEN', 'DELEGATION_INACTIVE']
  if (error instanceof ClientError && codes.includes(error.code)) return null
  throw error
}

export async function deliveryOf(
  guild: GuildClient,
  item: InboxItemFields,
  { budget, ...options }: CallOptions & { budget?: number } = {},
): Promise<Delivery> {
  const roomId = item.room?.id
  const context = roomId
    ? await guild.query(queries.context, { roomId, budget }, options).catch(nullIfGone)
    : null
  const receipt = context ? [item.id, context.room.id, context.cursor].join('.') : item.id
  return { item, context, receipt }
}

/** Takes a receipt, or just an item's id. The item goes last, so that a crash between the two loses nothing. */
export async function acknowledge(
  guild: GuildClient,
  receipt: string,
  options: CallOptions = {},
): Promise<void> {
  const [itemId = '', roomId, cursor] = receipt.trim().split('.')
  if (roomId && cursor) {
    await guild.mutate(mutations.roomMarkRead, { id: roomId, cursor }, options).catch(nullIfGone)
  }
  await guild.mutate(mutations.inboxAcknowledge, { ids: [itemId] }, options)
}
