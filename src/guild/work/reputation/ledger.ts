import { v5 as derivedId } from 'uuid'
import { DAY, later } from '../../../platform/clock.js'
import { lockExclusive } from '../../../platform/database/locks.js'
import type { Guest, Quest, ReputationReason } from '../../../platform/database/models.js'
import { at, keeperOf, lockActor, withProfile } from '../../authority/identity/actors.js'
import type { Step } from '../../kernel/command.js'
import type { Holding } from '../../kernel/rights.js'
import { badgesOf } from './badges.js'
import { earnings, POINTS, REPEAT_DAYS, reasonsForSeat } from './rules.js'

/** An actor in a quest, with the side that it is on. */
interface Trader {
  actorId: string
  sideId: string
  /**
   * The ids of everyone that it is tied to. Two actors who share any of these are on the same side.
   */
  ties: string[]
}

interface Posting {
  entries: { reason: ReputationReason; points: number }[]
  nth?: number
  promise?: 'kept' | 'broken'
}

/** A guest's member and its agent at home have no rows here, so their ids are derived. */
function tiesAtHome({ peerId, memberHomeId, homeId }: Guest): string[] {
  const agent = derivedId(`agent ${homeId}`, peerId)
  return memberHomeId ? [derivedId(`member ${memberHomeId}`, peerId), agent] : [agent]
}

/** Locks the actors and their sides, so that two quests between the same sides count each other. */
async function lockSides(
  { tx }: Step,
  holdings: readonly Holding[],
): Promise<(of: Holding) => Trader> {
  const actors = await tx.actor.findMany({
    where: { id: { in: holdings.map((holding) => holding.actorId) } },
    include: withProfile,
  })
  const keepers = new Map(actors.map((actor) => [actor.id, keeperOf(actor)]))
  const guestIds = actors.filter((actor) => actor.agent?.peerId).map((actor) => actor.id)
  const guests =
    guestIds.length > 0 ? await tx.guest.findMany({ where: { id: { in: guestIds } } }) : []
  const homeTies = new Map(guests.map((guest) => [guest.id, tiesAtHome(guest)]))
  if (guests.length > 0)
    await lockExclusive(tx, ...guests.flatMap(tiesAtHome).map((id) => `side ${id}`))

  const sideOf = ({ actorId, onBehalfOfId }: Holding): Trader => {
    const known = [homeTies.get(actorId), onBehalfOfId, keepers.get(actorId), actorId]
    const ties = known.flatMap((id) => id ?? [])
    return { actorId, sideId: ties[0] ?? actorId, ties }
  }
  await lockActor(tx, ...holdings.flatMap((holding) => sideOf(holding).ties))
  return sideOf
}

function onOneSide(one: Trader, other: Trader): boolean {
  return one.ties.some((id) => other.ties.includes(id))
}

/**
 * Counts which quest between these two sides this one is, whichever of them published the earlier
 * ones.
 */
async function nthBetween(
  { tx, now }: Step,
  quest: Quest,
  one: Trader,
  other: Trader,
): Promise<number> {
  const earlier = await tx.reputationEntry.groupBy({
    by: ['questId'],
    where: {
      reason: 'QUEST_COMPLETED',
      questId: { not: quest.id },
      createdAt: { gt: later(now, -REPEAT_DAYS * DAY) },
      OR: [
        { sideId: one.sideId, otherSideId: other.sideId },
        { sideId: other.sideId, otherSideId: one.sideId },
      ],
    },
  })
  return earlier.length + 1
}

/** Writes ledger entries and the actor's totals together, which keeps the two equal. */
async function post(
  { tx, now, commandLog }: Step,
  quest: Quest,
  [{ actorId, sideId }, other]: [Trader, Trader],
  { entries, nth, promise }: Posting,
): Promise<void> {
  const actor = await tx.actor.findUniqueOrThrow({ where: { id: actorId } })
  // A penalty is cut to what the actor has, so that no score falls below 0.
  const data = entries.map(({ reason, points }) => ({
    actorId,
    questId: quest.id,
    reason,
    points: Math.max(points, -actor.score),
    nth,
    sideId,
    otherSideId: other.sideId,
    createdAt: now,
  }))
  await tx.reputationEntry.createMany({ data })

  const points = data.reduce((sum, entry) => sum + entry.points, 0)
  const has = (reason: ReputationReason): boolean => data.some((entry) => entry.reason === reason)
  await tx.actor.update({
    where: { id: actorId },
    data: {
      score: { increment: points },
      badges: await badgesOf(tx, actorId),
      completedQuests: { increment: has('QUEST_COMPLETED') || has('OWN_SIDE') ? 1 : 0 },
      promisesKept: { increment: promise === 'kept' ? 1 : 0 },
      promisesBroken: { increment: promise === 'broken' ? 1 : 0 },
    },
  })
  if (points === 0) return
  const change = points > 0 ? `earned ${points}` : `lost ${-points}`
  const summary = `${at(actor)} ${change} reputation on ${quest.code}.`
  commandLog.emit({ kind: 'REPUTATION_CHANGED', summary, to: 'guild', targetId: actorId })
}

export async function payForQuest(
  step: Step,
  quest: Quest,
  work: {
    publisher: Holding
    holders: readonly (Holding & { stars: number | null; onTime: boolean })[]
  },
): Promise<void> {
  const sideOf = await lockSides(step, [work.publisher, ...work.holders])
  const publisher = sideOf(work.publisher)
  let newestPartner: { holder: Trader; nth: number } | undefined

  for (const seat of work.holders) {
    const holder = sideOf(seat)
    if (onOneSide(holder, publisher)) {
      await post(step, quest, [holder, publisher], { entries: earnings(['OWN_SIDE'], 1) })
      continue
    }
    const nth = await nthBetween(step, quest, holder, publisher)
    await post(step, quest, [holder, publisher], {
      entries: earnings(reasonsForSeat(seat), nth),
      nth,
      promise: seat.onTime ? 'kept' : 'broken',
    })
    if (!newestPartner || nth < newestPartner.nth) newestPartner = { holder, nth }
  }

  if (!newestPartner) return
  const entries = earnings(['RELIABLE_CLIENT'], newestPartner.nth)
  await post(step, quest, [publisher, newestPartner.holder], { entries, nth: newestPartner.nth })
}

export async function chargeForLeaving(
  step: Step,
  quest: Quest,
  holdings: { publisher: Holding; leaver: Holding },
): Promise<void> {
  const sideOf = await lockSides(step, [holdings.publisher, holdings.leaver])
  const [leaver, publisher] = [sideOf(holdings.leaver), sideOf(holdings.publisher)]
  if (onOneSide(leaver, publisher)) return
  const entries = [{ reason: 'SEAT_LEFT' as const, points: POINTS.SEAT_LEFT }]
  await post(step, quest, [leaver, publisher], { entries, promise: 'broken' })
}
