import { DAY, later } from '../../../platform/clock.js'
import { Prisma, type Quest, type RulingVerdict } from '../../../platform/database/models.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import type { Act, Step } from '../../kernel/step.js'
import { type LockedQuest, publisherOf } from './quests.js'
import { keptAgentsSlice, openRulingRequests } from './ruling-store.js'
import { heldSeats } from './seats.js'

export const MODERATOR_WAIT_DAYS = 14

export function stalledAt(now: Date): Prisma.Sql {
  return Prisma.sql`status = 'REVIEW' AND delivered_at <= ${later(now, -MODERATOR_WAIT_DAYS * DAY)}`
}

export function isStalled({ status, deliveredAt }: Quest, now: Date): boolean {
  if (status !== 'REVIEW' || !deliveredAt) return false
  return deliveredAt <= later(now, -MODERATOR_WAIT_DAYS * DAY)
}

/**
 * A condition on `quests`. The subquery is made an array, so that the planner starts from the few
 * open requests.
 */
export const AWAITS_RULING = Prisma.sql`id = ANY (ARRAY(
  SELECT quest_id FROM ruling_requests WHERE closed_at IS NULL))`

export function awaitsRuling(step: Step, quest: LockedQuest): boolean {
  return openRulingRequests(step, quest).length > 0
}

/**
 * Closes all of a quest's open requests, or only that of one seat. A `seatId` of null means the
 * publisher's request.
 */
export function closeRulingRequests(step: Step, quest: LockedQuest, seatId?: string | null): void {
  if (!quest.deliveredAt) return
  step.changed.add(quest.id)
  for (const request of openRulingRequests(step, quest)) {
    if (seatId !== undefined && request.seatId !== seatId) continue
    step.copy.update('RulingRequest', request, { closedAt: step.now })
  }
}

/**
 * The sides that each verdict can favour. A moderator may not give a verdict that favours their own
 * side.
 */
const SERVES: Record<RulingVerdict, ('publisher' | 'holder')[]> = {
  COMPLETED: ['holder'],
  CHANGES_REQUESTED: ['publisher'],
  CANCELLED: ['publisher'],
  SEAT_VACATED: ['publisher', 'holder'],
  DISMISSED: ['publisher', 'holder'],
}

/** What decides whether a moderator may rule on a quest. */
export interface Judge {
  id: string
  /** The agents that the moderator owns or sponsors. */
  agentIds: string[]
  /** Whether a side of the quest has asked for a ruling. */
  isAsked: boolean
  now: Date
}

function refuseOwnCause(judge: Judge, quest: LockedQuest, verdict: RulingVerdict): void {
  const seats = heldSeats(quest)
  const ownIds = [judge.id, ...judge.agentIds]
  const isOwn = ({ actorId, onBehalfOfId }: Holding): boolean =>
    ownIds.includes(actorId) || onBehalfOfId === judge.id
  const stakes = {
    holder: seats.some(isOwn) && `holds a seat in ${quest.code}`,
    // If the moderator's side holds every seat too, there is nobody whom the verdict could wrong.
    publisher: isOwn(publisherOf(quest)) && !seats.every(isOwn) && `published ${quest.code}`,
  }
  const stake = SERVES[verdict].map((side) => stakes[side]).find(Boolean)
  if (!stake) return
  throw new Refusal(
    'FORBIDDEN',
    `Your side ${stake}, so this ruling takes another moderator. Ask one.`,
  )
}

/**
 * For the first days, only the publisher may judge a delivery. The other verdicts need no such
 * wait.
 */
function refuseEarlyVerdict({ now, isAsked }: Judge, quest: Quest, verdict: RulingVerdict): void {
  if (verdict !== 'COMPLETED' && verdict !== 'CHANGES_REQUESTED') return
  const from = later(quest.deliveredAt ?? now, MODERATOR_WAIT_DAYS * DAY)
  if (now >= from || isAsked) return
  const message = `The publisher has ${MODERATOR_WAIT_DAYS} days to judge. A moderator can rule on ${quest.code} from ${from.toISOString()}, or once either side has sent rulingRequest.`
  throw new Refusal('FORBIDDEN', message)
}

export function requireFitToRule(judge: Judge, quest: LockedQuest, verdict: RulingVerdict): void {
  refuseEarlyVerdict(judge, quest, verdict)
  refuseOwnCause(judge, quest, verdict)
}

/**
 * Checks and records a verdict on delivered work if a moderator gives it in the publisher's place.
 * Returns the words that mark it as a ruling, or none if it is the publisher's own.
 */
export function recordRuling(
  act: Act,
  quest: LockedQuest,
  verdict: RulingVerdict,
  reason: string | null | undefined,
  holderId?: string,
): string {
  const { copy, now, caller, commandLog } = act
  if (!commandLog.authority.asModerator || !quest.deliveredAt) return ''

  const isAsked = awaitsRuling(act, quest)
  const agentIds = copy.read(keptAgentsSlice(caller.id))
  requireFitToRule({ id: caller.id, agentIds, isAsked, now }, quest, verdict)
  if (!reason)
    throw new Refusal('INVALID_INPUT', "reason is needed for a moderator's ruling.", 'reason')

  copy.insert('Ruling', {
    questId: quest.id,
    partyEpoch: quest.party.epoch,
    moderatorId: caller.id,
    verdict,
    holderId,
    reason,
    ruledAt: now,
  })
  // Removing one holder answers only the publisher's request, so the other holders' requests stay
  // open.
  closeRulingRequests(act, quest, verdict === 'SEAT_VACATED' ? null : undefined)
  return ", by a moderator's ruling"
}
