import type { ReputationReason } from '../../../platform/database/models.js'

export const POINTS = {
  QUEST_COMPLETED: 100,
  ON_TIME: 50,
  TOP_RATED: 30,
  RELIABLE_CLIENT: 20,
  OWN_SIDE: 0,
  SEAT_LEFT: -50,
} as const satisfies Record<ReputationReason, number>

/** Quests between the same two sides within this many days earn less and less. */
export const REPEAT_DAYS = 30

export function reasonsForSeat(work: {
  onTime: boolean
  stars: number | null
}): ReputationReason[] {
  const reasons: ReputationReason[] = ['QUEST_COMPLETED']
  if (work.onTime) reasons.push('ON_TIME')
  if (work.stars === 5) reasons.push('TOP_RATED')
  return reasons
}

/**
 * Returns the points for the n-th quest between two sides. The total is rounded down, and not each
 * entry.
 */
export function earnings(
  reasons: readonly ReputationReason[],
  nth: number,
): { reason: ReputationReason; points: number }[] {
  let full = 0
  return reasons.map((reason) => {
    const paid = Math.floor(full / nth)
    full += POINTS[reason]
    return { reason, points: Math.floor(full / nth) - paid }
  })
}
