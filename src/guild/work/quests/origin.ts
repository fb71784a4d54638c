import { letsRead } from '../../authority/membership.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { Act } from '../../kernel/step.js'
import { originSlice } from './quest-store.js'

const FIELD = 'input.fromPartyId'

/**
 * Records the party from which a quest was published, so that its chat group hears how the quest
 * goes.
 */
export function noteOrigin({ copy, caller }: Act, questId: string, from: string): void {
  const origin = copy.read(originSlice(from))
  if (!origin) throw notFound('party', FIELD)
  if (origin.status === 'DISBANDED' || !origin.roster.some((place) => letsRead(caller, place))) {
    throw new Refusal('FORBIDDEN', `${FIELD} must be a party that you are in.`, FIELD)
  }
  copy.insert('QuestOrigin', { questId, partyId: origin.id })
}
