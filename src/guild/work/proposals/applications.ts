import { z } from 'zod'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, line, optional, prose } from '../../kernel/input.js'
import { leadOf, partyName } from '../parties/parties.js'
import {
  asRole,
  lockStandingParty,
  nextPartyStatus,
  requirePlaceFor,
  standingPartyReference,
  standingPartySlice,
} from '../parties/standing.js'
import { namedQuest, SEATS } from '../quests/quest-store.js'
import { lockQuest } from '../quests/quests.js'
import { describeSeat, findFreeSeat } from '../quests/seating.js'
import { requireTermsSeen, termsRevisionRead } from '../quests/worse-terms.js'
import { acceptancePayload, acceptanceTerms, acceptProposal } from './accept.js'
import { asAwaited, locking, proposalReference, slicesToFindProposal } from './locking.js'
import { openProposal } from './open.js'
import { PROPOSALS } from './proposal-store.js'
import { draftForSeat, seatProposalInput } from './seat-draft.js'

const APPLICATION = { kind: 'APPLICATION', openedBy: 'CANDIDATE' } as const

export const questApply = command({
  name: 'questApply',
  description: "Asks for a seat. If the publisher's side accepts, you hold it from that moment.",
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({ ...seatProposalInput, revision: termsRevisionRead }),
  load: ({ id }) => [namedQuest(id, SEATS, PROPOSALS)],
  subject: lockQuest,
  right: () => 'new',
  terms(quest, { role }) {
    const { words, revision, reward } = describeSeat(quest, role)
    return { words: `apply for ${words}`, revision, rewards: [[reward]] }
  },
  decide(act, { role, message, revision }, quest) {
    const { party } = quest
    const seat = draftForSeat(quest, act.caller, role)
    requireTermsSeen(act, quest, { seat: findFreeSeat(quest, role), role, revision })
    const sides = { host: leadOf(party), candidate: act.acting.holding }
    const draft = { ...APPLICATION, ...seat, ...sides, message }
    const boundToText = revision !== undefined
    return { proposal: openProposal(act, party, { ...draft, boundToText }) }
  },
  payload: { proposal: returns.entity('Proposal', 'The application.') },
})

export const partyApply = command({
  name: 'partyApply',
  description: 'Asks to join a standing party that is RECRUITING.',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  changesRights: false,
  input: z.object({
    id: standingPartyReference,
    role: optional(line(LIMITS.name)).describe('What you would do there.'),
    message: optional(prose(LIMITS.note)).describe('A few words for its leader.'),
  }),
  load: (input) => [standingPartySlice(input)],
  subject: lockStandingParty,
  right: () => 'new',
  terms: (party, { role }) => ({ words: `apply to ${partyName(party)}${asRole(role)}` }),
  decide(act, { role: roleName, message }, party) {
    nextPartyStatus(party, 'apply')
    requirePlaceFor(party, act.caller)
    const sides = { host: leadOf(party), candidate: act.acting.holding }
    return {
      proposal: openProposal(act, party, { ...APPLICATION, ...sides, roleName, message }),
    }
  },
  payload: { proposal: returns.entity('Proposal', 'The application.') },
})

export const applicationAccept = command({
  name: 'applicationAccept',
  description: 'As the leader, gives an applicant the seat or the place that it asked for.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({ id: proposalReference }),
  load: slicesToFindProposal,
  subject: locking('APPLICATION'),
  right: asAwaited,
  terms: acceptanceTerms,
  decide: (act, _input, application) => acceptProposal(act, application),
  payload: acceptancePayload,
})
