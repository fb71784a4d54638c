import { z } from 'zod'
import { command } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { LIMITS, line, optional, prose, reference } from '../../kernel/input.js'
import { revisionRead } from '../../kernel/revisions.js'
import { leadOf, partyName } from '../parties/parties.js'
import {
  asRole,
  lockStandingParty,
  nextPartyStatus,
  partyIdArg,
  requirePlaceFor,
} from '../parties/standing.js'
import { lockQuest } from '../quests/quests.js'
import { describeSeat, findFreeSeat } from '../quests/seating.js'
import { requireTermsSeen, TERMS_REVISION_ARG } from '../quests/worse-terms.js'
import { acceptancePayload, acceptanceTerms, acceptProposal } from './accept.js'
import { asAwaited, locking, proposalIdArg } from './locking.js'
import { openProposal } from './open.js'
import { draftForSeat, seatProposalArgs, seatProposalInput } from './seat-draft.js'

const APPLICATION = { kind: 'APPLICATION', openedBy: 'CANDIDATE' } as const

const questApply = command({
  name: 'questApply',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  input: z.object({ ...seatProposalInput, revision: revisionRead }),
  lock: lockQuest,
  right: () => 'new',
  terms(quest, { role }) {
    const { words, revision, reward } = describeSeat(quest, role)
    return { words: `apply for ${words}`, revision, rewards: [[reward]] }
  },
  async run(act, { role, message, revision }, quest) {
    const { party } = quest
    const seat = draftForSeat(quest, act.caller, role)
    await requireTermsSeen(act, quest, { seat: findFreeSeat(quest, role), role, revision })
    const sides = { host: leadOf(party), candidate: act.acting.holding }
    const draft = { ...APPLICATION, ...seat, ...sides, message }
    const boundToText = revision !== undefined
    return { proposal: await openProposal(act, party, { ...draft, boundToText }) }
  },
})

mutation(questApply, {
  description: "Asks for a seat. If the publisher's side accepts, you hold it from that moment.",
  args: (arg) => ({ ...seatProposalArgs(arg), revision: arg.int(TERMS_REVISION_ARG) }),
  payload: { proposal: returns.entity('Proposal', 'The application.') },
})

const partyApply = command({
  name: 'partyApply',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  input: z.object({
    id: reference,
    role: optional(line(LIMITS.name)),
    message: optional(prose(LIMITS.note)),
  }),
  lock: lockStandingParty,
  right: () => 'new',
  terms: (party, { role }) => ({ words: `apply to ${partyName(party)}${asRole(role)}` }),
  async run(act, { role: roleName, message }, party) {
    nextPartyStatus(party, 'apply')
    requirePlaceFor(party, act.caller)
    const sides = { host: leadOf(party), candidate: act.acting.holding }
    return {
      proposal: await openProposal(act, party, { ...APPLICATION, ...sides, roleName, message }),
    }
  },
})

mutation(partyApply, {
  description: 'Asks to join a standing party that is RECRUITING.',
  args: (arg) => ({
    ...partyIdArg(arg),
    role: arg.string({ description: 'What you would do there.' }),
    message: arg.string({ description: 'A few words for its leader.' }),
  }),
  payload: { proposal: returns.entity('Proposal', 'The application.') },
})

const applicationAccept = command({
  name: 'applicationAccept',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  input: z.object({ id: reference }),
  lock: locking('APPLICATION'),
  right: asAwaited,
  terms: acceptanceTerms,
  run: (act, _input, application) => acceptProposal(act, application),
})

mutation(applicationAccept, {
  description: 'As the leader, gives an applicant the seat or the place that it asked for.',
  args: proposalIdArg,
  payload: acceptancePayload,
})
