import type { Proposal, ProposalKind } from '../../../platform/database/models.js'
import {
  type Action,
  type Attempt,
  action,
  type Facts,
  onlyIf,
  requireScope,
  viewerActionsOf,
} from '../../authority/viewer-actions.js'
import type { Caller } from '../../kernel/caller.js'
import type { ActorCommand } from '../../kernel/command.js'
import type { Context } from '../../kernel/graphql/context.js'
import { loadParty } from '../parties/load-party.js'
import { refusePassedDeadline } from '../proposals/accept.js'
import { applicationAccept } from '../proposals/applications.js'
import { invitationAccept } from '../proposals/invitations.js'
import { offerAccept, offerCounter } from '../proposals/offer-answers.js'
import { type LockedProposal, nextProposalStatus } from '../proposals/proposals.js'
import { draftForSeat } from '../proposals/seat-draft.js'
import {
  applicationDecline,
  applicationWithdraw,
  invitationDecline,
  invitationWithdraw,
  offerDecline,
  offerWithdraw,
} from '../proposals/turn-down.js'
import { loadOtherGuestIds, onlyIfNoneSeated } from './other-guests.js'
import { withSeats } from './quest-facts.js'

interface ProposalFacts extends Facts {
  proposal: LockedProposal
  otherGuestIds: string[]
}

type Answer = 'accept' | 'counter' | 'decline' | 'withdraw'

async function loadProposalFacts(
  context: Context,
  row: Proposal,
  caller: Caller,
): Promise<ProposalFacts> {
  const party = await loadParty(context, row.partyId)
  const quest = party.quest && (await withSeats(context, party.quest, party))
  const otherGuestIds = await loadOtherGuestIds(context, caller)
  return { links: { party }, proposal: { ...row, party, quest }, otherGuestIds }
}

/** A candidate who was fit for a free seat when it was proposed may no longer be. */
function checkOwnFitness({ proposal, otherGuestIds }: ProposalFacts, caller: Caller): void {
  const { quest, seatId, candidateId, roleId, roleName } = proposal
  if (!quest || seatId || candidateId !== caller.id) return
  draftForSeat(quest, caller, roleId ?? roleName)
  onlyIfNoneSeated(quest, otherGuestIds)
}

function checkAnswer(facts: ProposalFacts, answer: Answer, attempt: Attempt): void {
  const { proposal } = facts
  const { quest, awaiting, seatId } = proposal
  nextProposalStatus(proposal, answer, attempt.now)
  if (answer === 'accept' && quest) refusePassedDeadline(proposal, quest, attempt.now)
  if (answer === 'accept') checkOwnFitness(facts, attempt.caller)
  const givesWord = answer === 'accept' || answer === 'counter'
  if (givesWord && awaiting === 'CANDIDATE' && !seatId) requireScope(attempt, 'ACCEPT_QUEST')
}

function answerAction(
  command: ActorCommand<unknown, LockedProposal, object>,
  kind: ProposalKind,
  answer: Answer,
): Action<ProposalFacts> {
  function theProposal({ proposal }: ProposalFacts): LockedProposal {
    onlyIf(proposal.kind === kind)
    return proposal
  }
  return action(command, theProposal, (facts, attempt) => checkAnswer(facts, answer, attempt))
}

viewerActionsOf('Proposal', loadProposalFacts, [
  answerAction(invitationAccept, 'INVITATION', 'accept'),
  answerAction(invitationDecline, 'INVITATION', 'decline'),
  answerAction(invitationWithdraw, 'INVITATION', 'withdraw'),
  answerAction(applicationAccept, 'APPLICATION', 'accept'),
  answerAction(applicationDecline, 'APPLICATION', 'decline'),
  answerAction(applicationWithdraw, 'APPLICATION', 'withdraw'),
  answerAction(offerAccept, 'OFFER', 'accept'),
  answerAction(offerCounter, 'OFFER', 'counter'),
  answerAction(offerDecline, 'OFFER', 'decline'),
  answerAction(offerWithdraw, 'OFFER', 'withdraw'),
])
