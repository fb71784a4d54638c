import type { CallOptions, GuildClient } from './client.js'
import { ClientError } from './errors.js'
import { mutations, queries } from './generated/operations.js'
import type { InboxItemFields, RoomContextFields } from './generated/types.js'

/** Below the minute after which proxies commonly cut a silent request. */
export const LONGEST_POLL_SECONDS = 45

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

/** For items that are shown together. A room's context comes once, with its first item. */
export async function deliveriesOf(
  guild: GuildClient,
  items: InboxItemFields[],
  options: CallOptions = {},
): Promise<Delivery[]> {
  const deliveries: Delivery[] = []
  for (const item of items) {
    const isShown = deliveries.some(({ context }) => context && context.room.id === item.room?.id)
    deliveries.push(
      isShown ? { item, context: null, receipt: item.id } : await deliveryOf(guild, item, options),
    )
  }
  return deliveries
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
