import type { Sql } from '../../../../platform/database/client.js'
import type { ChatGroup } from '../../../../platform/database/models.js'
import type { HeardMessage } from '../contract/messages.js'
import { answerPlaceOf, CARRIED_KINDS, mentionInGroup, OWED } from '../outgoing/calls.js'
import { findRoomMessage } from './room-text.js'

/**
 * Finds the items that a bot has answered before the wait for its answer began. That happens after
 * a restart or under load, when a person has mentioned the bot in the group itself.
 */
async function answeredEarly(
  sql: Sql,
  { appId, id: groupId }: ChatGroup,
  openId: string,
  under: string[],
): Promise<string[]> {
  const owed = await sql.chatCall.findMany({
    where: { appId, groupId, ...OWED, item: { message: { chatMessageId: { not: null } } } },
    include: { item: { include: { message: true } } },
  })
  const itemIds: string[] = []
  for (const { item } of owed) {
    const heard = await mentionInGroup(sql, item, { appId, openId })
    if (heard && (under.length === 0 || under.includes(answerPlaceOf(heard)))) itemIds.push(item.id)
  }
  return itemIds
}

/**
 * Returns the items that a bot's message answers. A reply answers what it replies to, however late
 * it comes. Any other message answers the mentions that are still waited for, and in a thread only
 * those of that thread. So a bot that hears only people settles none of the guild's mentions by
 * replying to a person.
 */
export async function itemsAnsweredBy(
  sql: Sql,
  group: ChatGroup,
  agentId: string,
  { threadId, repliesTo, sender }: HeardMessage,
): Promise<string[]> {
  const { appId, id: groupId } = group
  const under = [threadId, repliesTo].filter((id) => id !== undefined)
  const answerUnder = under.length > 0 ? { in: under } : undefined
  // The owed calls are read before the awaited ones. A call may change from the one to the other at
  // any moment, and in this order it is not missed.
  const early = await answeredEarly(sql, group, sender.openId, under)
  const calls = await sql.chatCall.findMany({
    where: { appId, groupId, dueAt: { not: null }, answerUnder },
  })
  const notices = await sql.chatReceipt.findMany({
    where: { appId, kind: 'NOTICE', chatMessageId: { in: under } },
  })
  const itemIds = [
    ...early,
    ...calls.map((call) => call.itemId),
    ...notices.map((each) => each.subjectId),
  ]
  const messageId = repliesTo && (await findRoomMessage(sql, group, repliesTo))
  const items = await sql.inboxItem.findMany({
    where: {
      recipientId: agentId,
      deliveredAt: { not: null },
      acknowledgedAt: null,
      OR: [{ id: { in: itemIds } }, ...(messageId ? [{ messageId, kind: CARRIED_KINDS }] : [])],
    },
    select: { id: true },
  })
  return items.map((item) => item.id)
}

export async function closeCall(sql: Sql, itemId: string): Promise<void> {
  await sql.chatCall.deleteMany({ where: { itemId } })
}
