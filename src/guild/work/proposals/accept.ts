import { type Proposal } from '../../../platform/database/models.js'
import { requireDelegation } from '../../authority/delegations/authorize.js'
import { holdingsNow } from '../../authority/delegations/holder.js'
import { requirePassportScope } from '../../authority/guests/authority.js'
import { at, requireActor } from '../../authority/identity/actors.js'
import { type Act, type Terms } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { Refusal } from '../../kernel/refusal.js'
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

export async function acceptanceTerms(
  proposal: LockedProposal,
  _input: unknown,
  act: Act,
): Promise<Terms> {
  const terms = termsOf(proposal)
  const rewards = rewardsAtStake(proposal.awaiting, proposal, terms.reward)
  return {
    words: `accept ${await proposalInWords(act, proposal)}${termsInWords(terms)}${totalInWords(rewards.flat())}`,
    revision: `${proposal.revision} ${proposal.quest?.revision ?? ''}`,
    rewards,
  }
}

/**
 * NEGOTIATE lets an agent agree on terms. If agreeing also gives it a seat, it needs ACCEPT_QUEST
 * too.
 */
export async function requireScopeToSit(act: Act): Promise<void> {
  requirePassportScope(act.caller, 'ACCEPT_QUEST')
  const { delegation } = act.acting
  if (delegation) await requireDelegation(act, delegation.memberId, 'ACCEPT_QUEST')
}

export function refusePassedDeadline(proposal: Proposal, quest: LockedQuest, now: Date): void {
  const { deadline } = proposal
  const seat = quest.seats.find((each) => each.id === proposal.seatId)
  const isNew = deadline?.getTime() !== seatTerms(quest, seat).deadline?.getTime()
  if (!deadline || !isNew || deadline > now) return
  throw new Refusal('STALE', 'The deadline in this offer has passed. Counter it with a later one.')
}

async function changeTerms(
  act: Act,
  proposal: LockedProposal,
  quest: LockedQuest,
  seatId: string,
): Promise<void> {
  await moveQuest(act, quest, 'edit', { revision: { increment: 1 } })
  const data = agreedColumns(termsOf(proposal))
  const seat = await act.tx.seat.update({ where: { id: seatId }, data })
  await setSeatDeadlineTimers(act, quest, seat)
  const holder = await requireActor(act.tx, proposal.candidateId, 'id')
  const summary = `${at(holder)}'s ${placeInWords(proposal)} has new terms.`
  act.commandLog.emit({ kind: 'SEAT_TERMS_CHANGED', summary, to: 'guild', targetId: holder.id })
}

async function bringCandidateIn(act: Act, proposal: LockedProposal): Promise<void> {
  const { party, quest, kind } = proposal
  if (proposal.awaiting === 'CANDIDATE') await requireScopeToSit(act)
  // If the candidate's delegation has ended, only its member can have agreed, so the member joins
  // in its place.
  const named = sideOf(proposal, 'CANDIDATE')
  const [candidate = named] = await holdingsNow(act, [named])
  await requireAbleToJoin(act, candidate)
  if (!quest) return admit(act, party, candidate, proposal.roleName)

  const role = proposal.roleId ?? proposal.roleName
  requireFreeSeat(quest, await requireActor(act.tx, candidate.actorId, 'id'), role)
  await takeSeat(act, quest, candidate, {
    role,
    approved: speaksForLead(party, sideOf(proposal, 'HOST')),
    agreed: kind === 'OFFER' ? termsOf(proposal) : undefined,
  })
}

export async function acceptProposal(
  act: Act,
  proposal: LockedProposal,
): Promise<{ proposal: string; party: string; quest: string | null }> {
  const { quest, seatId } = proposal
  nextProposalStatus(proposal, 'accept', act.now)
  await requireProposerAuthority(act, proposal)
  if (quest) refusePassedDeadline(proposal, quest, act.now)

  // The proposal is settled first, because taking its seat closes all that are still pending for
  // that seat.
  await settleProposal(act, proposal, 'accept')
  if (quest && seatId) await changeTerms(act, proposal, quest, seatId)
  else await bringCandidateIn(act, proposal)
  return { proposal: proposal.id, party: proposal.partyId, quest: quest?.id ?? null }
}

export const acceptancePayload = {
  proposal: returns.entity('Proposal', 'The proposal.'),
  party: returns.entity('Party', 'The party.'),
  quest: returns.entity('Quest', 'Its quest, unless it is a standing party.'),
}
