import type { Party } from '../../../platform/database/models.js'
import type { Step } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'

// These functions also update the locked party in memory, since the rest of the command reads it.

export async function createParty(
  { tx, now }: Step,
  name: string,
  { actorId, onBehalfOfId }: Holding,
  standing?: Partial<Pick<Party, 'maxSize' | 'description' | 'lookingFor' | 'requiredSkills'>>,
): Promise<LockedParty> {
  return tx.party.create({
    data: {
      ...standing,
      name,
      leaderId: actorId,
      onBehalfOfId,
      createdAt: now,
      members: { create: { actorId, onBehalfOfId, joinedAt: now } },
      room: { create: { kind: 'PARTY' } },
    },
    include: { members: true, quest: true },
  })
}

export async function addToRoster(
  { tx, now, changed }: Step,
  party: LockedParty,
  { actorId, onBehalfOfId }: Holding,
  role?: string | null,
): Promise<void> {
  const present = party.members.find((member) => member.actorId === actorId)
  if (present && present.onBehalfOfId !== onBehalfOfId) {
    const message =
      'An agent acts for one side in a party, and this one is already there for another. Act for that side, or leave this to another agent.'
    throw new Refusal('FORBIDDEN', message, 'onBehalfOf')
  }
  if (present) return
  const data = { partyId: party.id, actorId, onBehalfOfId, role, joinedAt: now }
  party.members.push(await tx.partyMember.create({ data }))
  changed.add(party.id)
}

/**
 * Removing someone starts a new epoch of the party, so that nothing written from now on reaches
 * them.
 */
export async function removeFromRoster(
  step: Step,
  party: LockedParty,
  actorId: string,
): Promise<void> {
  const { tx, now } = step
  await tx.partyMember.updateMany({
    where: { partyId: party.id, actorId, leftAt: null },
    data: { leftAt: now, leftEpoch: party.epoch },
  })
  party.epoch += 1
  party.members = party.members.filter((member) => member.actorId !== actorId)
  await tx.party.update({ where: { id: party.id }, data: { epoch: party.epoch } })
  step.changed.add(party.id)
  await step.hooks.onRosterLeft(step, party)
}
