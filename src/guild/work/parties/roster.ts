import type { Party, PartyMember } from '../../../platform/database/models.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { partyById } from './parties.js'

/** Makes a party with its room, and with its leader on the roster. */
export function createParty(
  step: Step,
  name: string,
  { actorId, onBehalfOfId }: Holding,
  standing?: Partial<Pick<Party, 'maxSize' | 'description' | 'lookingFor' | 'requiredSkills'>>,
): LockedParty {
  const { copy, now } = step
  const lead = { leaderId: actorId, onBehalfOfId }
  const { id: partyId } = copy.insert('Party', { ...standing, ...lead, name, createdAt: now })
  copy.insert('PartyMember', { partyId, actorId, onBehalfOfId, joinedAt: now })
  copy.insert('Room', { partyId, kind: 'PARTY' })
  return partyById(step, partyId)
}

export function addToRoster(
  { copy, now, changed }: Step,
  party: LockedParty,
  { actorId, onBehalfOfId }: Holding,
  place: Partial<Pick<PartyMember, 'role' | 'isHandedOver'>> = {},
): void {
  const present = party.members.find((member) => member.actorId === actorId)
  if (present && present.onBehalfOfId !== onBehalfOfId) {
    const message =
      'An agent acts for one side in a party, and this one is already there for another. Act for that side, or leave this to another agent.'
    throw new Refusal('FORBIDDEN', message, 'onBehalfOf')
  }
  if (present) return
  copy.insert('PartyMember', { ...place, partyId: party.id, actorId, onBehalfOfId, joinedAt: now })
  changed.add(party.id)
}

/**
 * Removing someone starts a new epoch of the party, so that nothing written from now on reaches
 * them.
 */
export function removeFromRoster(step: Step, party: LockedParty, actorId: string): void {
  const { copy, now } = step
  const place = party.members.find((member) => member.actorId === actorId)
  if (place) copy.update('PartyMember', place, { leftAt: now, leftEpoch: party.epoch })
  copy.update('Party', party, { epoch: party.epoch + 1 })
  step.changed.add(party.id)
  step.hooks.onRosterLeft(step, party)
}
