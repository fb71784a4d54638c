// A platform takes a mention even if the bot then ignores it, so only an answer shows that it was heard.

import { later, MINUTE } from '../../../../platform/clock.js'
import type { Sql } from '../../../../platform/database/client.js'
import type { ChatCall, ChatIdentity, Prisma } from '../../../../platform/database/models.js'
import { actorById } from '../../../authority/identity/actor-store.js'
import { at, keeperOf } from '../../../authority/identity/actors.js'
import { tellPeople } from '../../../inbox/items.js'
import { sightHoldsOf } from '../../../inbox/out-of-sight.js'
import { decide } from '../../../kernel/deciding/decide.js'
import type { SqlStep, Step } from '../../../kernel/step.js'
import { sqlTimer } from '../../../kernel/timer.js'
import { queueWakeUps } from '../../webhooks/queue.js'
import { MINUTES_TO_ANSWER, UNSENT_TIMER } from './divert.js'

const SETTINGS =
  "If it never answers the guild, it ignores other bots. For OpenClaw, set channels.feishu.allowBots to true. The bot's app needs the permission im:message.group_at_msg.include_bot:readonly, and the guild's needs im:message.group_msg.include_bot:read to hear the answer."

function tellKeeper(step: Step, bot: ChatIdentity, agentId: string): void {
  const agent = actorById(step, agentId)
  const keeperId = keeperOf(agent)
  if (!keeperId) return
  tellPeople(step, [keeperId], {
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

async function wakeByInbox({ tx, commandLog }: SqlStep, recipientId: string): Promise<void> {
  commandLog.woke.add(recipientId)
  await queueWakeUps(tx, [recipientId])
}

/**
 * Shows the item in the inbox if its mention has not gone out in time, since the chat or the bridge
 * may be down for days. The mention stays owed, because the bot may not read its inbox.
 */
sqlTimer(UNSENT_TIMER, async (step, itemId) => {
  const [call] = await step.tx.chatCall.updateManyAndReturn({
    where: { itemId, dueAt: null, hidesItem: true, item: { acknowledgedAt: null } },
    data: { hidesItem: false },
    include: { item: { select: { recipientId: true } } },
  })
  if (call) await wakeByInbox(step, call.item.recipientId)
  return call !== undefined
})

/** Leaves an unanswered item to the agent's inbox and webhooks. */
async function stopWaiting(step: SqlStep, itemId: string): Promise<boolean> {
  const { tx, now } = step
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
  if (call.hidesItem) await wakeByInbox(step, item.recipientId)
  // A bot is not to blame if the mention never went out, or if a pause keeps its answers out.
  const holds = (await sightHoldsOf(tx, [itemId], now)).get(itemId)
  if (bot && call.answerUnder && !holds?.length) {
    await decide(step, (deciding) => tellKeeper(deciding, bot, item.recipientId))
  }
  return true
}

const setAnswerDeadline = sqlTimer('chatMentionUnanswered', stopWaiting)

/**
 * Starts the wait for an answer to these calls. `answerUnder` is null for calls that will never go
 * out, and their wait ends at once.
 */
export async function awaitAnswers(
  { tx, now }: Pick<SqlStep, 'tx' | 'now'>,
  which: Prisma.ChatCallWhereInput,
  answerUnder: string | null,
): Promise<void> {
  const dueAt = answerUnder ? later(now, MINUTES_TO_ANSWER * MINUTE) : now
  const calls = await tx.chatCall.updateManyAndReturn({
    where: which,
    data: { deliveryId: null, dueAt, answerUnder },
  })
  for (const { itemId } of calls) await setAnswerDeadline({ tx }, itemId, dueAt)
}
