// These functions find the thread in which something belongs, which is that of what led to it. Null
// stands for the chat itself.

import { HOUR, later, MINUTE } from '../../../../platform/clock.js'
import type { Sql } from '../../../../platform/database/client.js'
import type { ChatGroup, InboxItem, Message } from '../../../../platform/database/models.js'

type Thread = Promise<string | null>

/**
 * Finds the thread of a room's message in this group, whether it came from the chat or was sent
 * there.
 */
export async function threadOfMessage(tx: Sql, { appId, chatId }: ChatGroup, id: string): Thread {
  const { chatMessageId: messageId } = await tx.message.findUniqueOrThrow({ where: { id } })
  if (messageId) {
    const arrival = await tx.chatArrival.findFirst({ where: { appId, chatId, messageId } })
    return arrival?.threadId ?? null
  }
  const lane = await tx.chatLane.findFirst({ where: { appId, isDirect: false, address: chatId } })
  if (!lane) return null
  // Deliveries are read before receipts, since a delivery may turn into a receipt at any moment.
  const where = { laneId: lane.id, subjectId: id }
  const sent =
    (await tx.chatDelivery.findFirst({ where })) ?? (await tx.chatReceipt.findFirst({ where }))
  return sent?.threadId ?? null
}

/**
 * A relay that was asked for in the chat starts right after the request, so it takes the thread of
 * its starter's last message.
 */
export async function threadOfRelay(tx: Sql, group: ChatGroup, id: string): Thread {
  const { partyId, starterId, createdAt } = await tx.relay.findUniqueOrThrow({ where: { id } })
  const request = await tx.message.findFirst({
    where: {
      room: { partyId },
      senderId: starterId,
      sentAt: { lte: createdAt, gt: later(createdAt, -MINUTE) },
    },
    orderBy: { sequence: 'desc' },
  })
  return request && threadOfMessage(tx, group, request.id)
}

export async function threadOfItem(tx: Sql, group: ChatGroup, item: InboxItem): Thread {
  if (item.relayId) return threadOfRelay(tx, group, item.relayId)
  return item.messageId && threadOfMessage(tx, group, item.messageId)
}

/**
 * An agent seldom names the message that it answers, so its message goes into the thread of what
 * last woke it.
 */
export async function threadFor(
  tx: Sql,
  group: ChatGroup,
  { replyToId, senderId, sentAt, sender }: Message & { sender: { kind: string } },
): Thread {
  if (replyToId) return threadOfMessage(tx, group, replyToId)
  if (sender.kind !== 'AGENT') return null
  const item = await tx.inboxItem.findFirst({
    where: {
      recipientId: senderId,
      partyId: group.partyId,
      deliveredAt: { lt: sentAt, gt: later(sentAt, -HOUR) },
    },
    orderBy: [{ deliveredAt: 'desc' }, { position: 'desc' }],
  })
  return item && threadOfItem(tx, group, item)
}
