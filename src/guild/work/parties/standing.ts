import type { PartyStatus, Prisma } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import { refuseGuest } from '../../authority/guests/authority.js'
import { at, requireActor } from '../../authority/identity/actors.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { Step } from '../../kernel/command.js'
import { reference } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import { transition } from '../../kernel/state-machine.js'
import { closeMootProposals } from '../proposals/closing.js'
import { waitingTurns, wakeStandIns } from '../reviews/stand-ins.js'
import { lockParty, partyName } from './parties.js'
import { addToRoster } from './roster.js'
import {
  type PartyAction,
  STANDING_PARTY_NEXT_STEPS,
  STANDING_PARTY_TRANSITIONS,
} from './transitions.js'

// A standing party has no quest. Its leader chooses who joins it, and sets its status.

export async function lockStandingParty(step: Step, { id }: { id: string }): Promise<LockedParty> {
  const party = await lockParty(step, id, 'id')
  if (!party.quest) return party
  const message = `id names ${partyName(party)}, which follows its quest. Use the quest's mutations, such as questInvite, questLeave and questCancel.`
  throw new Refusal('INVALID_INPUT', message, 'id')
}

export function nextPartyStatus({ name, status }: LockedParty, action: PartyAction): PartyStatus {
  return transition(
    STANDING_PARTY_TRANSITIONS,
    { name: `The party ${quoted(name)}`, status },
    action,
    STANDING_PARTY_NEXT_STEPS,
  )
}

/**
 * Changes a standing party's status by its transition table, in the database and in the locked
 * party.
 */
export async function moveParty(
  { tx, changed }: Step,
  party: LockedParty,
  action: PartyAction,
  changes: Prisma.PartyUncheckedUpdateInput = {},
): Promise<void> {
  const data = { ...changes, status: nextPartyStatus(party, action) }
  Object.assign(party, await tx.party.update({ where: { id: party.id }, data }))
  changed.add(party.id)
}

export function requirePlaceFor(party: LockedParty, actor: ActorRow): void {
  refuseGuest(actor, 'join a standing party')
  nextPartyStatus(party, 'admit')
  if (party.members.some((member) => member.actorId === actor.id)) {
    throw new Refusal(
      'INVALID_TRANSITION',
      `${at(actor)} is already in ${partyName(party)}. Go on in that place.`,
    )
  }
  refuseIfFull(party)
}

export function refuseIfFull(party: LockedParty): void {
  if (party.members.length >= (party.maxSize ?? 0)) {
    const message = `All ${party.maxSize} places in ${partyName(party)} are taken. Its leader can raise maxSize with partyUpdate.`
    throw new Refusal('LIMIT_REACHED', message)
  }
}

/**
 * Admits someone to a standing party. The party's lock keeps two admissions from exceeding its
 * size.
 */
export async function admit(
  step: Step,
  party: LockedParty,
  holding: Holding,
  role: string | null | undefined,
): Promise<void> {
  const actor = await requireActor(step.tx, holding.actorId, 'id')
  requirePlaceFor(party, actor)
  const turns = await waitingTurns(step, party)
  await addToRoster(step, party, holding, role)
  const summary = `${at(actor)} joined ${partyName(party)}${asRole(role)}.`
  step.commandLog.emit({ kind: 'PARTY_JOINED', summary, to: 'guild', targetId: actor.id })
  await closeMootProposals(step, party.id)
  await wakeStandIns(step, turns)
}

export function asRole(role: string | null | undefined): string {
  return role ? ` as ${quoted(role)}` : ''
}

export const standingPartyReference = reference.describe("The standing party's id.")
