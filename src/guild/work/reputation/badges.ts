import type { ReputationEntry, ReputationReason } from '../../../platform/database/models.js'
import type { StoredTally } from './ledger-store.js'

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

function isEarned(badge: Badge, stored: StoredTally[], added: ReputationEntry[]): boolean {
  const tally = stored.find(({ reason }) => reason === badge.reason)
  const { entries = 0, sides = 0, countedSideIds = [] } = tally ?? {}
  const otherSideIds = added
    .filter(({ reason }) => reason === badge.reason)
    .map(({ otherSideId }) => otherSideId)
  const newSideIds = new Set(otherSideIds.filter((id) => !countedSideIds.includes(id)))
  return entries + otherSideIds.length >= badge.entries && sides + newSideIds.size >= badge.sides
}

/** The badges that an actor has earned with its stored entries, and those that are being added. */
export function badgesOf(stored: StoredTally[], added: ReputationEntry[]): string[] {
  const earned = Object.entries(BADGES).filter(([, badge]) => isEarned(badge, stored, added))
  return earned.map(([name]) => name)
}
