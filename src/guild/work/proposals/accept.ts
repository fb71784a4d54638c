import { type Proposal } from '../../../platform/database/models.js'
import { requireDelegation } from '../../authority/delegations/authorize.js'
import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import { requirePassportScope } from '../../authority/guests/authority.js'
import { actorById } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import type { Terms } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Act } from '../../kernel/step.js'
import { speaksForLead } from '../parties/parties.js'
import { admit } from '../parties/standing.js'
import { termsInWords, totalInWords } from '../quests/amounts.js'
import { setSeatDeadlineTimers } from '../quests/deadline.js'
import { type LockedQuest, moveQuest } from '../quests/quests.js'
import { requireFreeSeat, takeSeat } from '../quests/seating.js'
import { agreedColumns, seatTerms } from '../quests/terms.js'
import { requireAbleToJoin, requireProposerAuthority, rewardsAtStake } from './authority.js'
import {
  type LockedProposal,
  nextProposalStatus,
  placeInWords,
  proposalInWords,
  settleProposal,
  sideOf,
  termsOf,
} from './proposals.js'

export function acceptanceTerms(proposal: LockedProposal, _input: unknown, act: Act): Terms {
  const terms = termsOf(proposal)
  const rewards = rewardsAtStake(proposal.awaiting, proposal, terms.reward)
  return {
    words: `accept ${proposalInWords(act, proposal)}${termsInWords(terms)}${totalInWords(rewards.flat())}`,
    revision: `${proposal.revision} ${proposal.quest?.revision ?? ''}`,
    rewards,
  }
}

/**
 * NEGOTIATE lets an agent agree on terms. If agreeing also gives it a seat, it needs ACCEPT_QUEST
 * too.
 */
export function requireScopeToSit(act: Act): void {
  requirePassportScope(act.caller, 'ACCEPT_QUEST')
  const { delegation } = act.acting
  if (delegation) requireDelegation(act, delegation.memberId, 'ACCEPT_QUEST')
}

export function refusePassedDeadline(proposal: Proposal, quest: LockedQuest, now: Date): void {
  const { deadline } = proposal
  const seat = quest.seats.find((each) => each.id === proposal.seatId)
  const isNew = deadline?.getTime() !== seatTerms(quest, seat).deadline?.getTime()
  if (!deadline || !isNew || deadline > now) return
  throw new Refusal('STALE', 'The deadline in this offer has passed. Counter it with a later one.')
}

function changeTerms(act: Act, proposal: LockedProposal, quest: LockedQuest, seatId: string): void {
  moveQuest(act, quest, 'edit', { revision: quest.revision + 1 })
  const seat = quest.seats.find(({ id }) => id === seatId)
  if (!seat) throw new Error(`${quest.code} has no seat ${seatId}.`)
  act.copy.update('Seat', seat, agreedColumns(termsOf(proposal)))
  setSeatDeadlineTimers(act, quest, seat)
  const holder = actorById(act, proposal.candidateId)
  const summary = `${at(holder)}'s ${placeInWords(proposal)} has new terms.`
  act.commandLog.emit({ kind: 'SEAT_TERMS_CHANGED', summary, to: 'guild', targetId: holder.id })
}

function bringCandidateIn(act: Act, proposal: LockedProposal): void {
  const { party, quest, kind } = proposal
  if (proposal.awaiting === 'CANDIDATE') requireScopeToSit(act)
  // If the candidate's delegation has ended, only its member can have agreed, so the member joins
  // in its place.
  const named = sideOf(proposal, 'CANDIDATE')
  const [candidate = named] = holdingsNow(act, [named])
  requireAbleToJoin(act, candidate)
  if (!quest) return admit(act, party, candidate, proposal.roleName)

  const role = proposal.roleId ?? proposal.roleName
  requireFreeSeat(quest, actorById(act, candidate.actorId), role)
  takeSeat(act, quest, candidate, {
    role,
    approved: speaksForLead(party, sideOf(proposal, 'HOST')),
    agreed: kind === 'OFFER' ? termsOf(proposal) : undefined,
  })
}

export function acceptProposal(
  act: Act,
  proposal: LockedProposal,
): { proposal: string; party: string; quest: string | null } {
  const { quest, seatId } = proposal
  nextProposalStatus(proposal, 'accept', act.now)
  requireProposerAuthority(act, proposal)
  if (quest) refusePassedDeadline(proposal, quest, act.now)

  // The proposal is settled first, because taking its seat closes all that are still pending for
  // that seat.
  settleProposal(act, proposal, 'accept')
  if (quest && seatId) changeTerms(act, proposal, quest, seatId)
  else bringCandidateIn(act, proposal)
  return { proposal: proposal.id, party: proposal.partyId, quest: quest?.id ?? null }
}

export const acceptancePayload = {
  proposal: returns.entity('Proposal', 'The proposal.'),
  party: returns.entity('Party', 'The party.'),
  quest: returns.entity('Quest', 'Its quest, unless it is a standing party.'),
}
