import { later, MINUTE, SECOND, systemClock } from '../../../../platform/clock.js'
import type { Sql } from '../../../../platform/database/client.js'
import { isUnavailable } from '../../../../platform/database/failures.js'
import { lockExclusive } from '../../../../platform/database/locks.js'
import type { ChatArrival } from '../../../../platform/database/models.js'
import { inTransaction } from '../../../../platform/database/transaction.js'
import { JOB_PATIENCE, scheduleJob } from '../../../../platform/jobs.js'
import type { Guild } from '../../../kernel/guild.js'
import type { HeardMessage } from '../contract/messages.js'
import { queueNotice } from '../outgoing/queue.js'
import { mentionsAmong } from './room-text.js'

// Messages from a chat wait here, from before they are acknowledged until they have been handled.

const MOST_WRONG_CODES = 5
export const MEMORY_MINUTES = 10

/**
 * After this many failures a message is given up, so that it does not hold up its chat for ever.
 */
const MOST_FAILURES = 3

/** Feishu ends a card's streaming by itself after this long. */
const LONGEST_WRITING = 10 * MINUTE

export interface ChatReply {
  text: string
  wrongCode?: boolean
  /** The answer is left out if its sender has had one of this kind lately. */
  onlyOnce?: boolean
}

/** The outcome for a message that cannot be read whole yet, and is to be handled again later. */
export const NOT_YET = Symbol('not yet')

export type Handled = ChatReply | null | typeof NOT_YET

const GIVEN_UP: ChatReply = {
  text: 'The guild failed to handle a message from here. Its log says why. Please send it again.',
}

/**
 * Names the job that handles a chat's messages. Its payload has the `chatId`. Only a server that is
 * set up for the app takes it.
 */
export function hearJobOf(appId: string): string {
  return `chatHear:${appId}`
}

function queueHandling(sql: Sql, appId: string, chatId: string): Promise<void> {
  return scheduleJob(sql, { name: hearJobOf(appId), payload: { chatId }, runAt: systemClock() })
}

export function storeArrival(
  { database, clock }: Guild,
  appId: string,
  message: HeardMessage,
): Promise<void> {
  const { messageId, chatId, threadId, sender } = message
  const body = JSON.stringify(message)
  const mentioned = mentionsAmong(message.parts).map((user) => user.openId)
  return inTransaction(database, async (tx) => {
    await tx.chatArrival.createMany({
      data: {
        appId,
        messageId,
        chatId,
        threadId,
        openId: sender.openId,
        body,
        mentioned,
        heardAt: clock(),
      },
      skipDuplicates: true,
    })
    await queueHandling(tx, appId, chatId)
  })
}

/**
 * Queues a new job for each chat that has messages waiting. The job of a server that was killed
 * stays locked for some minutes, and need not be waited for.
 */
export async function resumeArrivals(
  { database: { prisma } }: Guild,
  appId: string,
): Promise<void> {
  const chats = await prisma.chatArrival.groupBy({
    by: 'chatId',
    where: { appId, handledAt: null },
  })
  for (const { chatId } of chats) await queueHandling(prisma, appId, chatId)
}

/** How many of one sender's latest messages had this outcome. */
function countLately(
  sql: Sql,
  { appId, openId }: Pick<ChatArrival, 'appId' | 'openId'>,
  outcome: 'wrongCode' | 'warned',
  now: Date,
): Promise<number> {
  const handledAt = { gt: later(now, -MEMORY_MINUTES * MINUTE) }
  return sql.chatArrival.count({ where: { appId, openId, handledAt, [outcome]: true } })
}

/** Someone who has typed too many wrong codes lately may try no more for a while. */
export async function hasGuessedTooOften(
  { database, clock }: Guild,
  sender: Pick<ChatArrival, 'appId' | 'openId'>,
): Promise<boolean> {
  return (await countLately(database.prisma, sender, 'wrongCode', clock())) >= MOST_WRONG_CODES
}

async function finish(
  tx: Sql,
  arrival: ChatArrival,
  message: HeardMessage,
  answer: ChatReply | null,
  now: Date,
): Promise<void> {
  // A bot may answer every notice, and the room's brake would never see that loop. So a bot is
  // answered only once in a while.
  const onlyOnce = answer !== null && (answer.onlyOnce === true || message.sender.isBot)
  const repeats = onlyOnce && (await countLately(tx, arrival, 'warned', now)) > 0
  if (answer && !repeats) {
    const { chatId, openId } = arrival
    const to = message.isDirect ? { openId } : { chatId }
    const parts = [{ text: answer.text.toWellFormed().replaceAll('\0', '') }]
    await queueNotice(tx, arrival.appId, to, { parts }, message.threadId)
  }
  await tx.chatArrival.update({
    where: { position: arrival.position },
    data: {
      body: null,
      handledAt: now,
      wrongCode: answer?.wrongCode,
      warned: onlyOnce && !repeats,
    },
  })
}

/**
 * Postpones a card that cannot be read yet. Each look is a call to the platform, so the longer a
 * card takes, the less often it is looked at.
 */
async function putOff(tx: Sql, arrival: ChatArrival, now: Date): Promise<void> {
  const { position, appId, chatId, heardAt } = arrival
  const age = now.getTime() - heardAt.getTime()
  const runAt = later(now, Math.min(Math.max(age / 2, 2 * SECOND), MINUTE))
  await tx.chatArrival.update({ where: { position }, data: { putOffUntil: runAt } })
  // With the time in its payload, it replaces no job that is due sooner.
  const payload = { chatId, at: runAt.toISOString() }
  await scheduleJob(tx, { name: hearJobOf(appId), payload, runAt })
}

/**
 * A message that was put off holds up only its own sender's later ones, so a person can still stop
 * the agents.
 */
async function oldestDue(
  tx: Sql,
  chat: { appId: string; chatId: string },
  now: Date,
): Promise<ChatArrival | null> {
  const waiting = { ...chat, handledAt: null }
  const writing = await tx.chatArrival.findMany({
    where: { ...waiting, putOffUntil: { gt: now } },
    select: { openId: true },
  })
  return tx.chatArrival.findFirst({
    where: { ...waiting, openId: { notIn: writing.map((each) => each.openId) } },
    orderBy: { position: 'asc' },
  })
}

/**
 * Handles a chat's oldest waiting message, and says whether there was one. The lock keeps other
 * servers out, and ends with a crash. `handle` commits by itself, so it must be safe to repeat.
 */
export async function handleNextArrival(
  { database, clock }: Guild,
  chat: { appId: string; chatId: string },
  handle: (message: HeardMessage, mayWait: boolean) => Promise<Handled>,
): Promise<boolean> {
  async function handleOldest(tx: Sql): Promise<boolean | { error: unknown }> {
    await lockExclusive(tx, `chat arrivals ${chat.appId} ${chat.chatId}`)
    const arrival = await oldestDue(tx, chat, clock())
    if (!arrival?.body) return false

    const message = JSON.parse(arrival.body) as HeardMessage
    const mayWait = clock() < later(arrival.heardAt, LONGEST_WRITING)
    let answer: Handled = GIVEN_UP
    try {
      if (arrival.failures < MOST_FAILURES) answer = await handle(message, mayWait)
    } catch (error) {
      // Trouble with the database, such as a held lock, is no fault of this message.
      if (isUnavailable(error)) throw error
      const { position, failures } = arrival
      await tx.chatArrival.update({ where: { position }, data: { failures: failures + 1 } })
      return { error }
    }
    if (answer === NOT_YET) await putOff(tx, arrival, clock())
    else await finish(tx, arrival, message, answer, clock())
    return true
  }
  const outcome = await inTransaction(database, handleOldest, { patience: JOB_PATIENCE })
  if (typeof outcome === 'boolean') return outcome
  throw outcome.error
}
