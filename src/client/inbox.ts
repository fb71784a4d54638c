import type { CallOptions, GuildClient } from './client.js'
import { ClientError, isUnknownCursor } from './errors.js'
import { mutations, queries } from './generated/operations.js'
import type {
  ContextQueryVariables,
  InboxItemFields,
  RoomContextFields,
} from './generated/types.js'
import type { Peer } from './peer.js'
import { readPeerContext } from './peer-item.js'

/** Below the minute after which proxies commonly cut a silent request. */
export const LONGEST_POLL_SECONDS = 45

/** An inbox item, with what its owner should know before dealing with it. */
export interface InboxEntry {
  item: InboxItemFields
  /** The unread messages and the board of the item's room, if it has one that can be read. */
  context: RoomContextFields | null
  /** Acknowledges the item and marks that context as read. It can be kept, or passed to another process. */
  ackId: string
  /** The guild that the item is in, unless that is home. Answer it there. */
  peer?: Peer
}

/** For a room that one has left, which must not keep its items in the inbox. */
export function nullIfGone(error: unknown): null {
  const codes = ['NOT_FOUND', 'FORBIDDEN', 'DELEGATION_INACTIVE']
  if (error instanceof ClientError && codes.includes(error.code)) return null
  throw error
}

/** A cursor that a restore has undone marks nothing as read, and must not hold its item up either. */
function nullIfUnmarkable(error: unknown): null {
  return isUnknownCursor(error) ? null : nullIfGone(error)
}

/** A room's context for a prompt. That of a peer's room is marked as the peer's word. */
export async function readContext(
  guild: GuildClient,
  variables: ContextQueryVariables,
  options: CallOptions = {},
): Promise<RoomContextFields> {
  const context = await guild.query(queries.context, variables, options)
  return guild.peer ? readPeerContext(context, guild.peer) : context
}

function toEntry(
  { peer }: GuildClient,
  item: InboxItemFields,
  context: RoomContextFields | null,
): InboxEntry {
  const ackId = context ? [item.id, context.room.id, context.cursor].join('.') : item.id
  if (!peer) return { item, context, ackId }
  return { item, context, ackId: `${ackId}@${peer.host}`, peer }
}

export async function inboxEntryOf(
  guild: GuildClient,
  item: InboxItemFields,
  { budget, ...options }: CallOptions & { budget?: number } = {},
): Promise<InboxEntry> {
  const roomId = item.room?.id
  const context = roomId
    ? await readContext(guild, { roomId, budget }, options).catch(nullIfGone)
    : null
  return toEntry(guild, item, context)
}

/** For items that are shown together. A room's context comes once, with its first item. */
export async function inboxEntriesOf(
  guild: GuildClient,
  items: InboxItemFields[],
  options: CallOptions = {},
): Promise<InboxEntry[]> {
  const entries: InboxEntry[] = []
  for (const item of items) {
    const isShown = entries.some(({ context }) => context && context.room.id === item.room?.id)
    entries.push(isShown ? toEntry(guild, item, null) : await inboxEntryOf(guild, item, options))
  }
  return entries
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
