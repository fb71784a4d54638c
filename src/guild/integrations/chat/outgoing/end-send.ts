import { later, systemClock } from '../../../../platform/clock.js'
import type { Sql } from '../../../../platform/database/client.js'
import type { ChatLane } from '../../../../platform/database/models.js'
import { inTransaction } from '../../../../platform/database/transaction.js'
import type { Guild } from '../../../kernel/guild.js'
import { backoffAfter } from '../contract/backoff.js'
import type { FailureKind } from '../contract/messages.js'
import { awaitAnswers } from './awaiting.js'
import { lockLane, type Send } from './begin-send.js'
import type { ChatApp } from './chat-app.js'
import { queueSend } from './queue.js'
import { scheduleGroupReport, scheduleLinkReport } from './report.js'

interface SendFailure {
  kind: FailureKind
  message: string
  retryAfter?: number
}

export type SendOutcome = { chatMessageId: string } | { failure: SendFailure }

interface SendResult {
  tx: Sql
  now: Date
  lane: ChatLane
  send: Send
}

function boundGroupOf({ appId, address }: ChatLane): {
  appId: string
  chatId: string
  unboundAt: null
} {
  return { appId, chatId: address, unboundAt: null }
}

async function keepReceipt(
  { tx, now, lane, send }: SendResult,
  chatMessageId: string,
): Promise<void> {
  const { kind, subjectId, threadId } = send.delivery
  const { appId, id: laneId } = lane
  if (send.replaces) {
    const where = { appId, chatMessageId: send.replaces }
    await tx.chatReceipt.updateMany({ where, data: { digest: send.digest } })
    return
  }
  const isCard = kind === 'APPROVAL' || kind === 'COLLABORATION'
  // A card that went out as text cannot be changed later.
  if (!subjectId || (isCard && !('card' in send.content))) return
  await tx.chatReceipt.createMany({
    data: {
      appId,
      chatMessageId,
      laneId,
      kind,
      subjectId,
      threadId,
      digest: send.digest,
      sentAt: now,
    },
    skipDuplicates: true,
  })
}

async function noteSent(result: SendResult, chatMessageId: string): Promise<void> {
  const { tx, lane, send } = result
  const where = { id: send.delivery.id }
  await keepReceipt(result, chatMessageId)
  if (send.isLastPiece) {
    const { id: deliveryId, subjectId, threadId } = send.delivery
    if (subjectId) await awaitAnswers(result, { deliveryId }, threadId ?? chatMessageId)
    await tx.chatDelivery.deleteMany({ where })
  } else {
    await tx.chatDelivery.updateMany({ where, data: { piecesSent: { increment: 1 }, refusals: 0 } })
  }
  if (lane.isDirect) return
  const mended = await tx.chatGroup.updateManyAndReturn({
    where: { ...boundGroupOf(lane), problem: { not: null } },
    data: { problem: null },
  })
  for (const { id } of mended) await scheduleGroupReport({ tx }, id, systemClock())
}

/** Returns whether the lane must back off. */
async function noteFailure(
  { tx, lane, send }: SendResult,
  { kind, message }: SendFailure,
): Promise<boolean> {
  const where = { id: send.delivery.id }
  if (kind === 'content') {
    await tx.chatDelivery.updateMany({ where, data: { refusals: { increment: 1 } } })
    return false
  }
  if (kind === 'passing') return true
  if (lane.isDirect) {
    const link = await tx.chatIdentity.findFirst({
      where: { appId: lane.appId, openId: lane.address, actorId: { not: null } },
    })
    if (link) await scheduleLinkReport({ tx }, link.id, systemClock())
    else await tx.chatDelivery.deleteMany({ where })
    return link !== null
  }

  const group = await tx.chatGroup.findFirst({ where: boundGroupOf(lane) })
  if (!group) {
    // Nobody answers for a group that is not bound, so nobody would mend it.
    await tx.chatDelivery.deleteMany({ where })
    return false
  }
  await tx.chatGroup.update({ where: { id: group.id }, data: { problem: message } })
  if (!group.problem) await scheduleGroupReport({ tx }, group.id, systemClock())
  return true
}

/** Records how a call went, and ends its lease. */
export function endSend(
  { database, clock }: Guild,
  { pause }: ChatApp,
  send: Send,
  outcome: SendOutcome,
): Promise<void> {
  return inTransaction(database, async (tx) => {
    const lane = await lockLane(tx, send.delivery.laneId)
    // The lease ran out, and the server that took over records the outcome.
    if (lane.leaseId !== send.leaseId) return
    const result = { tx, now: clock(), lane, send }

    let failures = 0
    let wait = pause
    if ('chatMessageId' in outcome) {
      await noteSent(result, outcome.chatMessageId)
    } else if (await noteFailure(result, outcome.failure)) {
      failures = lane.failures + 1
      const backoff = backoffAfter(failures, outcome.failure.kind)
      wait = Math.max(pause, backoff, outcome.failure.retryAfter ?? 0)
    }
    const data = { leaseId: null, failures, quietUntil: later(result.now, wait) }
    await tx.chatLane.update({ where: { id: lane.id }, data })
    await queueSend(tx, lane, wait)
  })
}
