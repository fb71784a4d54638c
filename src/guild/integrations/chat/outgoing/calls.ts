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
import { type Item, whatIsWanted } from './call-words.js'
import { type Reading, standingLinks } from './links.js'
import { notice, queueDelivery } from './queue.js'
import { threadOfItem } from './threads.js'
import { WORDS } from './words.js'

// Wake-ups that reach an agent as a mention in its party's group.

/** The calls that have been neither queued nor sent. */
export const OWED = { deliveryId: null, dueAt: null }

/** The kinds of item for which their own message can be the mention. */
export const CARRIED = { in: ['MESSAGE', 'RELAY_TURN'] }

/** Those that a message carries itself, since a bot may hear only the messages that mention it. */
export async function callsCarriedBy(
  { tx, chatSender }: Reading,
  message: Message,
): Promise<InboxItem[]> {
  const items = await tx.inboxItem.findMany({
    where: {
      messageId: message.id,
      kind: CARRIED,
      deliveredAt: message.sentAt,
    },
  })
  const calls = await tx.chatCall.findMany({
    where: { appId: chatSender.appId, itemId: { in: items.map((item) => item.id) }, ...OWED },
  })
  return items.filter((item) => calls.some((call) => call.itemId === item.id))
}

export async function noteQueued(tx: Sql, itemIds: string[], deliveryId: string): Promise<void> {
  if (itemIds.length === 0) return
  await tx.chatCall.updateMany({ where: { itemId: { in: itemIds } }, data: { deliveryId } })
}

/** A name that was only typed counts in the room, and tells the bot nothing. */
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

/** What an answer to this message stands under. */
export function placeOf({ threadId, messageId }: ChatArrival): string {
  return threadId ?? messageId
}

/** The call stays owed if the queue is full. */
async function queueMention(reading: Reading, { itemId, groupId }: ChatCall): Promise<void> {
  const { tx, chatSender } = reading
  const item = await tx.inboxItem.findUnique({ where: { id: itemId }, include: { message: true } })
  if (!item || item.acknowledgedAt) {
    await tx.chatCall.deleteMany({ where: { itemId } })
    return
  }
  const [bot] = await standingLinks(reading, [item.recipientId])
  const group = await tx.chatGroup.findUniqueOrThrow({ where: { id: groupId } })
  // The item may have passed to the agent's member, who is not woken this way.
  if (!bot?.isBot || !(await isInForce(tx, group, reading.now))) {
    return awaitAnswers(reading, { itemId }, null)
  }
  const heard = await mentionInGroup(tx, item, bot)
  if (heard) return awaitAnswers(reading, { itemId }, placeOf(heard))

  const text = ` ${await whatIsWanted(tx, WORDS[chatSender.language], item)}`
  const parts = [{ mention: { openId: bot.openId, name: bot.name } }, { text }]
  const threadId = await threadOfItem(tx, group, item)
  const delivery = { ...notice({ parts }), subjectId: itemId, threadId }
  const deliveryId = await queueDelivery(tx, chatSender.appId, { chatId: group.chatId }, delivery)
  if (deliveryId) await noteQueued(tx, [itemId], deliveryId)
}

/** Queues a mention for each of these calls that is still owed. */
export async function queueCalls(reading: Reading, itemIds: string[]): Promise<void> {
  if (itemIds.length === 0) return
  const { tx, chatSender } = reading
  const { appId } = chatSender
  const calls = await tx.chatCall.findMany({
    where: { appId, itemId: { in: itemIds }, ...OWED },
    orderBy: { itemId: 'asc' },
  })
  for (const call of calls) await queueMention(reading, call)
}

/** An order that is about to be spoken counts as read, so its bot is told if it is called off later. */
async function stillWanted(
  { tx, now }: Reading,
  where: Prisma.InboxItemWhereInput,
): Promise<InboxItem[]> {
  const items = await tx.inboxItem.findMany({ where: { ...where, acknowledgedAt: null } })
  return markSeen(tx, items, now)
}

/**
 * The delivery without the calls that have become moot while it waited. Null if it was nothing else.
 * A message that is partly sent stays as it is, or its pieces would be cut elsewhere.
 */
export async function withoutMootCalls(
  reading: Reading,
  delivery: ChatDelivery,
): Promise<ChatDelivery | null> {
  const { id, kind, subjectId, calledIds, piecesSent } = delivery
  if (!subjectId || piecesSent > 0) return delivery
  if (kind === 'NOTICE') {
    return (await stillWanted(reading, { id: subjectId })).length > 0 ? delivery : null
  }
  if (calledIds.length === 0) return delivery
  const carried = { messageId: subjectId, kind: CARRIED, recipientId: { in: calledIds } }
  const items = await stillWanted(reading, carried)
  const stillCalled = calledIds.filter((each) => items.some((item) => item.recipientId === each))
  if (stillCalled.length === calledIds.length) return delivery
  return reading.tx.chatDelivery.update({ where: { id }, data: { calledIds: stillCalled } })
}
