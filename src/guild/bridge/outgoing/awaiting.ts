// A platform takes a mention even if the bot then ignores it, so only an answer shows that it was heard.

import { later, MINUTE } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import type {
  ChatCall,
  ChatIdentity,
  InboxItem,
  Prisma,
} from '../../../platform/database/models.js'
import type { Step } from '../../core/command.js'
import { timer } from '../../core/timer.js'
import { at, keeperOf, requireActor } from '../../identity/actors.js'
import { tellPeople } from '../../inbox/items.js'
import { queueWakeUps } from '../../webhooks/queue.js'

/** Less than a relay's usual turn, whose item would be gone before anyone had been told. */
const MINUTES_TO_ANSWER = 4

const SETTINGS =
  "If it never answers the guild, it ignores other bots. For OpenClaw, set channels.feishu.allowBots to true. The bot's app needs the permission im:message.group_at_msg.include_bot:readonly, and the guild's needs im:message.group_msg.include_bot:read to hear the answer."

/** Release 0.1.0 stored a mention's item as acknowledged from its delivery on. */
export function isWaiting({ acknowledgedAt, deliveredAt, withdrawnAt }: InboxItem): boolean {
  if (withdrawnAt) return false
  return !acknowledgedAt || acknowledgedAt.getTime() === deliveredAt?.getTime()
}

async function tellKeeper(step: Step, bot: ChatIdentity, agentId: string): Promise<void> {
  const agent = await requireActor(step.tx, agentId, 'id')
  const keeperId = keeperOf(agent)
  if (!keeperId) return
  await tellPeople(step, [keeperId], {
    kind: 'CHAT_LINK_FAILING',
    // A bot that hears nothing misses every mention, and that must not fill an inbox.
    cause: `chat link ${bot.id} ${step.now.toISOString().slice(0, 10)}`,
    summary: `The bot of ${at(agent)} did not answer a mention in its chat group within ${MINUTES_TO_ANSWER} minutes, so that wake-up waits in the agent's inbox. ${SETTINGS}`,
  })
}

/** Whether it has begun a message that is not in the room yet, such as a card that it is still writing. */
async function isWriting(
  tx: Sql,
  { appId, openId }: ChatIdentity,
  call: ChatCall,
): Promise<boolean> {
  const { chatId } = await tx.chatGroup.findUniqueOrThrow({ where: { id: call.groupId } })
  return (await tx.chatArrival.count({ where: { appId, chatId, openId, handledAt: null } })) > 0
}

/** Leaves an unanswered item to the agent's inbox and webhooks. */
async function stopWaiting(step: Step, itemId: string): Promise<boolean> {
  const { tx, now, trail } = step
  const call = await tx.chatCall.findFirst({ where: { itemId, dueAt: { lte: now } } })
  if (!call) return false
  const item = await tx.inboxItem.findUnique({ where: { id: itemId, acknowledgedAt: null } })
  const bot =
    item &&
    (await tx.chatIdentity.findFirst({
      where: { appId: call.appId, actorId: item.recipientId, isBot: true },
    }))
  if (bot && (await isWriting(tx, bot, call))) {
    await setAnswerDeadline(step, itemId, later(now, MINUTE))
    return true
  }

  await tx.chatCall.deleteMany({ where: { itemId } })
  if (!item) return true
  trail.woke.add(item.recipientId)
  await queueWakeUps(tx, [item.recipientId])
  if (bot) await tellKeeper(step, bot, item.recipientId)
  return true
}

const setAnswerDeadline = timer('chatMentionUnanswered', stopWaiting)

/** Starts the wait for the answer to these calls, which have gone out as far as they will. */
export async function awaitAnswers(
  { tx, now }: Pick<Step, 'tx' | 'now'>,
  which: Prisma.ChatCallWhereInput,
  answerUnder: string | null,
): Promise<void> {
  const dueAt = later(now, MINUTES_TO_ANSWER * MINUTE)
  const calls = await tx.chatCall.updateManyAndReturn({
    where: which,
    data: { deliveryId: null, dueAt, answerUnder },
  })
  for (const { itemId } of calls) await setAnswerDeadline({ tx }, itemId, dueAt)
}
