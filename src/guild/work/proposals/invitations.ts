import { z } from 'zod'
import { quoted } from '../../../platform/text.js'
import { actorSlices } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { asParticipant, leadOf, speaksForLead } from '../parties/parties.js'
import { lockQuest } from '../quests/quests.js'
import { describeSeat, findFreeSeat } from '../quests/seating.js'
import { acceptancePayload, acceptanceTerms, acceptProposal } from './accept.js'
import { holdingOfInvitee, lockInvitee } from './invitee.js'
import { asAwaited, locking, proposalReference, slicesToFindProposal } from './locking.js'
import { openProposal } from './open.js'
import { draftForSeat, seatProposalInput } from './seat-draft.js'

export const questInvite = command({
  name: 'questInvite',
  description:
    "Invites someone to a free seat in a quest whose party you are in. It reserves nothing. The leader's invitation counts as the publisher's approval.",
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({
    ...seatProposalInput,
    actorId: reference.describe('The id or handle of a person or an agent.'),
  }),
  load: ({ actorId }) => actorSlices(actorId),
  subject(step, input) {
    const invitee = lockInvitee(step, input.actorId)
    return { invitee, quest: lockQuest(step, input) }
  },
  right: ({ quest: { party } }) => ({
    ...asParticipant(party),
    holdings: [leadOf(party), ...party.members],
  }),
  terms({ quest, invitee }, { role }) {
    const { words, revision } = describeSeat(quest, role)
    return {
      words: `invite ${at(invitee)} to ${words}`,
      revision,
      resolved: { actorId: invitee.id },
    }
  },
  decide(act, { role, message }, { quest, invitee }) {
    const { party } = quest
    const candidate = holdingOfInvitee(act, invitee)
    const seat = draftForSeat(quest, invitee, role)
    const byLeader = speaksForLead(party, act.acting.holding)
    if (!byLeader && findFreeSeat(quest, role)?.role.needsApproval) {
      const refusal = `A seat as ${quoted(seat.roleName)} takes the publisher's approval, so only the leader invites to it. ${at(invitee)} can apply with questApply.`
      throw new Refusal('FORBIDDEN', refusal, 'role')
    }
    const host = byLeader ? leadOf(party) : act.acting.holding
    const draft = { ...seat, host, candidate, message }
    return {
      proposal: openProposal(act, party, { ...draft, kind: 'INVITATION', openedBy: 'HOST' }),
    }
  },
  payload: { proposal: returns.entity('Proposal', 'The invitation.') },
})

export const invitationAccept = command({
  name: 'invitationAccept',
  description: 'Takes the seat, or joins the standing party, that you were invited to.',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({ id: proposalReference }),
  load: slicesToFindProposal,
  subject: locking('INVITATION'),
  right: asAwaited,
  terms: acceptanceTerms,
  decide: (act, _input, invitation) => acceptProposal(act, invitation),
  payload: acceptancePayload,
})
