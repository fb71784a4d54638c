import type { ReputationEntry, ReputationReason } from '../../../platform/database/models.js'
import { POINTS, REPEAT_DAYS } from './rules.js'

const DEEDS: Record<ReputationReason, string> = {
  QUEST_COMPLETED: "Holding a seat in another side's completed quest earns",
  ON_TIME: 'Delivering by the deadline, or without one, earns',
  TOP_RATED: 'A rating of 5 of 5 earns',
  RELIABLE_CLIENT: 'Publishing a quest that another side completed earns',
  OWN_SIDE: "Work for one's own side counts as a completed quest, and earns",
  SEAT_LEFT: 'Leaving a seat after the quest has started costs',
}

export function explain({ reason, points, nth }: ReputationEntry): string {
  const rule = `${DEEDS[reason]} ${Math.abs(POINTS[reason])}.`
  if (nth > 1) {
    return `${rule} This was quest ${nth} between the two sides within ${REPEAT_DAYS} days, so it earned 1/${nth} of that: ${points}.`
  }
  const wasCut = reason === 'SEAT_LEFT' && points !== POINTS.SEAT_LEFT
  return wasCut ? `${rule} No score falls below 0, so it cost ${Math.abs(points)}.` : rule
}
