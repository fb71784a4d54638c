import { z } from 'zod'
import { actorNamed, actorSlices } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import { wake } from '../../inbox/wake.js'
import { type ActorRow } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { type LockedParty } from '../../kernel/locked-party.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { closeMootProposals, rehostProposals } from '../proposals/closing.js'
import { waitingTurns, wakeStandIns } from '../reviews/stand-ins.js'
import { asLeader, partyName } from './parties.js'
import {
  lockStandingParty,
  moveParty,
  standingPartyReference,
  standingPartySlice,
} from './standing.js'

export function requireFitToLead(party: LockedParty, successor: ActorRow): void {
  if (successor.id === party.leaderId || successor.status === 'SUSPENDED') {
    const problem = successor.id === party.leaderId ? 'already leads the party' : 'is suspended'
    throw new Refusal(
      'INVALID_INPUT',
      `toId: ${at(successor)} ${problem}. Choose someone else.`,
      'toId',
    )
  }
}

export const partyPassLead = command({
  name: 'partyPassLead',
  description:
    'Makes someone else on the roster the leader of your standing party. You stay in it.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({
    id: standingPartyReference,
    toId: reference.describe("The new leader's id or handle."),
  }),
  load: (input) => [standingPartySlice(input), ...actorSlices(input.toId)],
  subject(step, input) {
    const party = lockStandingParty(step, input)
    return { party, successor: actorNamed(step, input.toId, 'toId') }
  },
  right: ({ party }) => asLeader(party),
  terms: ({ party, successor }) => ({
    words: `pass the lead of ${partyName(party)} to ${at(successor)}`,
    resolved: { toId: successor.id },
  }),
  decide(act, _input, { party, successor }) {
    const place = party.members.find((each) => each.actorId === successor.id)
    if (!place) throw notFound(`place in ${partyName(party)}`, 'toId')
    requireFitToLead(party, successor)

    const turns = waitingTurns(act, party)
    moveParty(act, party, 'edit', {
      leaderId: place.actorId,
      onBehalfOfId: place.onBehalfOfId,
    })
    // An application is made to the party, so it passes to the new leader. An invitation was the
    // former leader's promise, so it closes.
    rehostProposals(act, party, ({ kind }) => kind === 'APPLICATION', place)
    closeMootProposals(act, party.id)

    const summary = `${at(act.caller)} passed the lead of ${partyName(party)} to ${at(successor)}.`
    act.commandLog.emit({ kind: 'PARTY_LEAD_PASSED', summary, to: 'guild', targetId: successor.id })
    wake(act, {
      kind: 'PARTY_LEAD_PASSED',
      summary: `${summary} Its tasks and its applications are yours to manage.`,
      to: [place],
      partyId: party.id,
    })
    wakeStandIns(act, turns)
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party.') },
})
