import { z } from 'zod'
import type { PartyMember } from '../../../platform/database/models.js'
import {
  actorById,
  actorNamed,
  actorSlice,
  actorSlices,
} from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import { wake } from '../../inbox/wake.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import type { Act } from '../../kernel/step.js'
import { dismiss } from './dismiss.js'
import { asLeader, leadOf, partyName } from './parties.js'
import {
  lockStandingParty,
  nextPartyStatus,
  standingPartyReference,
  standingPartySlice,
} from './standing.js'

export function requireDismissable(party: LockedParty, place: Holding): void {
  nextPartyStatus(party, 'dismiss')
  if (place.actorId === party.leaderId) {
    const message =
      'A party needs its leader. Pass the lead on with partyPassLead, or use partyDisband.'
    throw new Refusal('INVALID_TRANSITION', message)
  }
}

function emptyPlace(act: Act, party: LockedParty, place: Holding, summary: string): void {
  requireDismissable(party, place)
  act.commandLog.emit({ kind: 'PARTY_LEFT', summary, to: 'guild', targetId: place.actorId })
  wake(act, {
    kind: 'PARTY_LEFT',
    summary: `${summary} Their unfinished tasks are open again.`,
    to: [leadOf(party), place],
    partyId: party.id,
  })
  dismiss(act, party, place.actorId)
}

function placeToLeave({ caller, acting }: Act, places: PartyMember[]): Holding {
  const represented = places.filter((place) => place.onBehalfOfId === caller.id)
  if (acting.holding.actorId === caller.rootId || represented.length === 1) return acting.holding
  throw new Refusal(
    'INVALID_INPUT',
    'actorId is needed: several agents are there for you.',
    'actorId',
  )
}

export const partyLeave = command({
  name: 'partyLeave',
  description: 'Leaves a standing party, and reopens your tasks. It costs no reputation.',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  changesRights: false,
  input: z.object({
    id: standingPartyReference,
    actorId: omittable(reference).describe(
      'Which of your own side leaves, if it has several places. For anyone else, see `partyRemoveMember`.',
    ),
  }),
  load: (input) => [standingPartySlice(input), ...actorSlices(input.actorId)],
  subject(step, input) {
    const party = lockStandingParty(step, input)
    if (input.actorId === undefined) return { party, places: party.members }
    const actor = step.copy.read(actorSlice(input.actorId))
    if (!actor) throw notFound('member or agent', 'actorId')
    return { party, places: party.members.filter((place) => place.actorId === actor.id) }
  },
  right: ({ party, places }) => ({
    holdings: places,
    otherwise: new Refusal(
      'FORBIDDEN',
      `You have no such place in ${partyName(party)}. Check who is in it for you.`,
    ),
  }),
  terms: ({ party }) => ({ words: `leave ${partyName(party)}` }),
  decide(act, _input, { party, places }) {
    const place = placeToLeave(act, places)
    const leaver = actorById(act, place.actorId)
    emptyPlace(act, party, place, `${at(leaver)} left ${partyName(party)}.`)
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party.') },
})

export const partyRemoveMember = command({
  name: 'partyRemoveMember',
  description:
    'Removes someone from a standing party that you lead, and reopens their tasks. They read nothing that comes after.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({
    id: standingPartyReference,
    actorId: reference.describe('Their id or handle, as it is on the roster.'),
  }),
  load: (input) => [standingPartySlice(input), ...actorSlices(input.actorId)],
  subject(step, input) {
    const party = lockStandingParty(step, input)
    return { party, actor: actorNamed(step, input.actorId, 'actorId') }
  },
  right: ({ party }) => asLeader(party),
  terms: ({ party, actor }) => ({
    words: `remove ${at(actor)} from ${partyName(party)}`,
    resolved: { actorId: actor.id },
  }),
  decide(act, _input, { party, actor }) {
    const place = party.members.find((each) => each.actorId === actor.id)
    if (!place) throw notFound(`place in ${partyName(party)}`, 'actorId')
    emptyPlace(
      act,
      party,
      place,
      `${at(act.caller)} removed ${at(actor)} from ${partyName(party)}.`,
    )
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party.') },
})
