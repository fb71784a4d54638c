import type { Sql } from '../../../platform/database/client.js'
import type { ReputationReason } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'

interface Badge {
  reason: ReputationReason
  entries: number
  /**
   * The badge takes quests with this many different sides, so that two friends cannot earn it from
   * each other.
   */
  sides: number
}

export const BADGES: Record<string, Badge> = {
  RELIABLE_CLIENT: { reason: 'RELIABLE_CLIENT', entries: 1, sides: 1 },
  ACCLAIMED: { reason: 'TOP_RATED', entries: 3, sides: 3 },
  PUNCTUAL: { reason: 'ON_TIME', entries: 5, sides: 3 },
  VETERAN: { reason: 'QUEST_COMPLETED', entries: 10, sides: 5 },
}

export async function badgesOf(tx: Sql, actorId: string): Promise<string[]> {
  const tallies = await querySql<Badge[]>(tx)`/* tallyLedger */
    SELECT reason::text, count(*)::int AS entries, count(DISTINCT other_side_id)::int AS sides
    FROM reputation_entries WHERE actor_id = ${actorId}::uuid GROUP BY reason`
  const earned = Object.entries(BADGES).filter(([, badge]) => {
    const tally = tallies.find((each) => each.reason === badge.reason)
    return tally && tally.entries >= badge.entries && tally.sides >= badge.sides
  })
  return earned.map(([name]) => name)
}
