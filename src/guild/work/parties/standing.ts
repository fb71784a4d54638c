import type { PartyStatus } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import { refuseGuest } from '../../authority/guests/authority.js'
import { actorById } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { Changes } from '../../kernel/deciding/row-values.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { reference } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import { transition } from '../../kernel/state-machine.js'
import type { Step } from '../../kernel/step.js'
import { closeMootProposals } from '../proposals/closing.js'
import { PROPOSALS } from '../proposals/proposal-store.js'
import { waitingTurns, wakeStandIns } from '../reviews/stand-ins.js'
import { lockParty, namedParty, partyName } from './parties.js'
import { DELEGATIONS, PARTICIPANTS } from './party-people.js'
import { addToRoster } from './roster.js'
import {
  type PartyAction,
  STANDING_PARTY_NEXT_STEPS,
  STANDING_PARTY_TRANSITIONS,
} from './transitions.js'

// A standing party has no quest. Its leader chooses who joins it, and sets its status.

const PARTS = [PARTICIPANTS, DELEGATIONS, PROPOSALS]

/** What `lockStandingParty` reads, for a command's `load`. */
export function standingPartySlice({ id }: { id: string }): Slice<unknown> {
  return namedParty(id, ...PARTS)
}

export function lockStandingParty(step: Step, { id }: { id: string }): LockedParty {
  const party = lockParty(step, id, 'id', ...PARTS)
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

/** Changes a standing party's status by its transition table. */
export function moveParty(
  { copy, changed }: Step,
  party: LockedParty,
  action: PartyAction,
  changes: Changes<'Party'> = {},
): void {
  copy.update('Party', party, { ...changes, status: nextPartyStatus(party, action) })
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
export function admit(
  step: Step,
  party: LockedParty,
  holding: Holding,
  role: string | null | undefined,
): void {
  const actor = actorById(step, holding.actorId)
  requirePlaceFor(party, actor)
  const turns = waitingTurns(step, party)
  addToRoster(step, party, holding, { role })
  const summary = `${at(actor)} joined ${partyName(party)}${asRole(role)}.`
  step.commandLog.emit({ kind: 'PARTY_JOINED', summary, to: 'guild', targetId: actor.id })
  closeMootProposals(step, party.id)
  wakeStandIns(step, turns)
}

export function asRole(role: string | null | undefined): string {
  return role ? ` as ${quoted(role)}` : ''
}

export const standingPartyReference = reference.describe("The standing party's id.")
