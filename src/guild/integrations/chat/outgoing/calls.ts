import type { Sql } from '../../../../platform/database/client.js'
import type {
  ChatArrival,
  ChatCall,
  ChatDelivery,
  ChatIdentity,
  InboxItem,
  Message,
  Prisma,
} from '../../../../platform/database/models.js'
import { markSeen } from '../../../inbox/seen.js'
import { isInForce } from '../authority.js'
import { awaitAnswers } from './awaiting.js'
import { callTextFor, type Item } from './call-words.js'
import { linksInForce, type OutgoingContext } from './links.js'
import { notice, queueDelivery } from './queue.js'
import { threadOfItem } from './threads.js'
import { WORDS } from './words.js'

// A call is a wake-up that reaches an agent as a mention of its bot in its party's group.

/** The calls that have been neither queued nor sent. */
export const OWED = { deliveryId: null, dueAt: null }

/** The kinds of item for which their own message can be the mention. */
export const CARRIED_KINDS = { in: ['MESSAGE', 'RELAY_TURN'] }

/**
 * Returns the items whose mention goes into this message itself, since a bot may hear only the
 * messages that mention it.
 */
export async function callsCarriedBy(
  { tx, app }: OutgoingContext,
  message: Message,
): Promise<InboxItem[]> {
  const items = await tx.inboxItem.findMany({
    where: {
      messageId: message.id,
      kind: CARRIED_KINDS,
      deliveredAt: message.sentAt,
    },
  })
  const calls = await tx.chatCall.findMany({
    where: { appId: app.appId, itemId: { in: items.map((item) => item.id) }, ...OWED },
  })
  return items.filter((item) => calls.some((call) => call.itemId === item.id))
}

export async function noteQueued(tx: Sql, itemIds: string[], deliveryId: string): Promise<void> {
  if (itemIds.length === 0) return
  await tx.chatCall.updateMany({ where: { itemId: { in: itemIds } }, data: { deliveryId } })
}

/**
 * Finds the chat's message in which the bot was really mentioned for this item. A name that was
 * only typed counts as a mention in the room, but the platform does not tell the bot of it.
 */
export async function mentionInGroup(
  tx: Sql,
  { kind, message, createdAt }: Item,
  { appId, openId }: Pick<ChatIdentity, 'appId' | 'openId'>,
): Promise<ChatArrival | null> {
  if (kind !== 'MESSAGE' || !message?.chatMessageId) return null
  // A later turn in a series refers to the same message, and needs a call of its own.
  if (+createdAt !== +message.sentAt) return null
  const where = { appId, messageId: message.chatMessageId, mentioned: { has: openId } }
  return tx.chatArrival.findFirst({ where })
}

/** Returns the id under which an answer to this message stands: its thread's, or else its own. */
export function answerPlaceOf({ threadId, messageId }: ChatArrival): string {
  return threadId ?? messageId
}

/** Queues a mention for one call. The call stays owed if the queue is full. */
async function queueMention(
  context: OutgoingContext,
  { itemId, groupId }: ChatCall,
): Promise<void> {
  const { tx, app } = context
  const item = await tx.inboxItem.findUnique({ where: { id: itemId }, include: { message: true } })
  if (!item || item.acknowledgedAt) {
    await tx.chatCall.deleteMany({ where: { itemId } })
    return
  }
  const [bot] = await linksInForce(context, [item.recipientId])
  const group = await tx.chatGroup.findUniqueOrThrow({ where: { id: groupId } })
  // The item may have passed to the agent's member, who is not woken this way.
  if (!bot?.isBot || !(await isInForce(tx, group, context.now))) {
    return awaitAnswers(context, { itemId }, null)
  }
  const heard = await mentionInGroup(tx, item, bot)
  if (heard) return awaitAnswers(context, { itemId }, answerPlaceOf(heard))

  const text = ` ${await callTextFor(tx, WORDS[app.language], item)}`
  const parts = [{ mention: { openId: bot.openId, name: bot.name } }, { text }]
  const threadId = await threadOfItem(tx, group, item)
  const delivery = { ...notice({ parts }), subjectId: itemId, threadId }
  const deliveryId = await queueDelivery(tx, app.appId, { chatId: group.chatId }, delivery)
  if (deliveryId) await noteQueued(tx, [itemId], deliveryId)
}

/** Queues a mention for each of these calls that is still owed. */
export async function queueCalls(context: OutgoingContext, itemIds: string[]): Promise<void> {
  if (itemIds.length === 0) return
  const { tx, app } = context
  const { appId } = app
  const calls = await tx.chatCall.findMany({
    where: { appId, itemId: { in: itemIds }, ...OWED },
    orderBy: { itemId: 'asc' },
  })
  for (const call of calls) await queueMention(context, call)
}

/**
 * Returns the items that are still unacknowledged, and marks them as seen. They are about to be
 * said in the group, so their agent must be told if they are withdrawn later.
 */
async function stillWanted(
  { tx, now }: OutgoingContext,
  where: Prisma.InboxItemWhereInput,
): Promise<InboxItem[]> {
  const items = await tx.inboxItem.findMany({ where: { ...where, acknowledgedAt: null } })
  return markSeen(tx, items, now)
}

/**
 * Returns the delivery without the calls that have become moot while it waited, or null if it was
 * only such a call. A message that is partly sent stays as it is, because its pieces would
 * otherwise be cut in other places.
 */
export async function withoutMootCalls(
  context: OutgoingContext,
  delivery: ChatDelivery,
): Promise<ChatDelivery | null> {
  const { id, kind, subjectId, calledIds, piecesSent } = delivery
  if (!subjectId || piecesSent > 0) return delivery
  if (kind === 'NOTICE') {
    return (await stillWanted(context, { id: subjectId })).length > 0 ? delivery : null
  }
  if (calledIds.length === 0) return delivery
  const carried = { messageId: subjectId, kind: CARRIED_KINDS, recipientId: { in: calledIds } }
  const items = await stillWanted(context, carried)
  const stillCalled = calledIds.filter((each) => items.some((item) => item.recipientId === each))
  if (stillCalled.length === calledIds.length) return delivery
  return context.tx.chatDelivery.update({ where: { id }, data: { calledIds: stillCalled } })
}
