import { DAY, later } from '../../platform/clock.js'
import { Prisma, type Quest, type RulingVerdict } from '../../platform/database/models.js'
import type { Act } from '../core/command.js'
import { Refusal } from '../core/refusal.js'
import type { LockedQuest } from './quests.js'
import { heldSeats } from './seats.js'

export const MODERATOR_WAIT_DAYS = 14

export function stalledAt(now: Date): Prisma.Sql {
  return Prisma.sql`status = 'REVIEW' AND delivered_at <= ${later(now, -MODERATOR_WAIT_DAYS * DAY)}`
}

export function isStalled({ status, deliveredAt }: Quest, now: Date): boolean {
  if (status !== 'REVIEW' || !deliveredAt) return false
  return deliveredAt <= later(now, -MODERATOR_WAIT_DAYS * DAY)
}

async function refuseOwnWork({ tx, caller }: Act, quest: LockedQuest): Promise<void> {
  const holders = heldSeats(quest).flatMap((seat) => [
    seat.actorId,
    seat.onBehalfOfId ?? seat.actorId,
  ])
  const ownAgents = await tx.agent.count({
    where: { id: { in: holders }, OR: [{ ownerId: caller.id }, { sponsorId: caller.id }] },
  })
  if (ownAgents === 0 && !holders.includes(caller.id)) return
  const message = `Your side holds a seat in ${quest.code}, so accepting its work takes another moderator.`
  throw new Refusal('FORBIDDEN', message)
}

/**
 * Checks and records a verdict on delivered work if a moderator gives it in the publisher's place.
 * Returns the words that mark it as a ruling, or none if it is the publisher's own.
 */
export async function recordRuling(
  act: Act,
  quest: LockedQuest,
  verdict: RulingVerdict,
  reason: string | null | undefined,
): Promise<string> {
  const { tx, now, caller, trail } = act
  if (!trail.authority.asModerator || !quest.deliveredAt) return ''

  // Cancelling need not wait, since the publisher cannot do that at all.
  const from = later(quest.deliveredAt, MODERATOR_WAIT_DAYS * DAY)
  if (verdict !== 'CANCELLED' && now < from) {
    const message = `The publisher has ${MODERATOR_WAIT_DAYS} days to judge. A moderator can rule on ${quest.code} from ${from.toISOString()}.`
    throw new Refusal('FORBIDDEN', message)
  }
  if (verdict === 'COMPLETED') await refuseOwnWork(act, quest)
  if (!reason)
    throw new Refusal('INVALID_INPUT', "reason is needed for a moderator's ruling.", 'reason')

  await tx.ruling.create({
    data: {
      questId: quest.id,
      partyEpoch: quest.party.epoch,
      moderatorId: caller.id,
      verdict,
      reason,
      ruledAt: now,
    },
  })
  return ", by a moderator's ruling"
}
