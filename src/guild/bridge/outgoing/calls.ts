import type { Sql } from '../../../platform/database/client.js'
import type {
  ChatCall,
  ChatIdentity,
  InboxItem,
  Message,
} from '../../../platform/database/models.js'
import { queueWakeUps } from '../../webhooks/queue.js'
import { isInForce } from '../authority.js'
import { type Item, whatIsWanted } from './call-words.js'
import { type Reading, standingLinks } from './links.js'
import { notice, queueDelivery } from './queue.js'
import { WORDS } from './words.js'

// Wake-ups that reach an agent as a mention in its party's group.

/** Those that a message carries itself, since a bot may hear only the messages that mention it. */
export async function callsCarriedBy(
  { tx, outlet }: Reading,
  message: Message,
): Promise<InboxItem[]> {
  const items = await tx.inboxItem.findMany({
    where: {
      messageId: message.id,
      kind: { in: ['MESSAGE', 'RELAY_TURN'] },
      deliveredAt: message.sentAt,
    },
  })
  const calls = await tx.chatCall.findMany({
    where: { appId: outlet.appId, itemId: { in: items.map((item) => item.id) } },
  })
  return items.filter((item) => calls.some((call) => call.itemId === item.id))
}

export async function settleCalls(tx: Sql, itemIds: string[], appId: string): Promise<void> {
  if (itemIds.length > 0)
    await tx.chatCall.deleteMany({ where: { appId, itemId: { in: itemIds } } })
}

/** A name that was only typed counts in the room, and tells the bot nothing. */
async function wasMentionedInGroup(
  tx: Sql,
  { kind, message, createdAt }: Item,
  { appId, openId }: ChatIdentity,
): Promise<boolean> {
  if (kind !== 'MESSAGE' || !message?.chatMessageId) return false
  // A later turn in a series refers to the same message, and needs a call of its own.
  if (+createdAt !== +message.sentAt) return false
  const where = { appId, messageId: message.chatMessageId, mentioned: { has: openId } }
  return (await tx.chatArrival.count({ where })) > 0
}

/** Returns false if the call must wait for room in the queue. */
async function queueMention(reading: Reading, call: ChatCall): Promise<boolean> {
  const { tx, outlet } = reading
  const item = await tx.inboxItem.findUnique({
    where: { id: call.itemId },
    include: { message: true },
  })
  if (!item) return true
  const [bot] = await standingLinks(reading, [item.recipientId])
  const group = await tx.chatGroup.findUniqueOrThrow({ where: { id: call.groupId } })
  const { chatId } = group
  if (!bot || !(await isInForce(tx, group, reading.now))) {
    await tx.inboxItem.update({ where: { id: item.id }, data: { acknowledgedAt: null } })
    await queueWakeUps(tx, [item.recipientId])
    return true
  }
  if (await wasMentionedInGroup(tx, item, bot)) return true

  const text = ` ${await whatIsWanted(tx, WORDS[outlet.language], item)}`
  const parts = [{ mention: { openId: bot.openId, name: bot.name } }, { text }]
  return queueDelivery(tx, outlet.appId, { chatId }, { ...notice({ parts }), subjectId: item.id })
}

/** Queues a mention for each of these calls that is still owed. */
export async function queueCalls(reading: Reading, itemIds: string[]): Promise<void> {
  if (itemIds.length === 0) return
  const { tx, outlet } = reading
  const { appId } = outlet
  const calls = await tx.chatCall.findMany({
    where: { appId, itemId: { in: itemIds } },
    orderBy: { itemId: 'asc' },
  })
  for (const call of calls) {
    if (await queueMention(reading, call)) await settleCalls(tx, [call.itemId], appId)
  }
}
