import type { Proposal, Seat } from '../../../platform/database/models.js'
import { actorSlice } from '../../authority/identity/actor-store.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { partyById } from '../parties/parties.js'
import { type LockedQuest } from '../quests/quests.js'
import { seatTerms } from '../quests/terms.js'
import { worsenings } from '../quests/worse-terms.js'
import { pendingProposalsOf, unendedProposalsOf } from './proposal-store.js'
import type { LockedProposal } from './proposals.js'
import { settleProposal, termsOf } from './proposals.js'

// This file closes or passes on a party's proposals when the party changes. The caller holds the
// party's lock.

function whyNoPlace(proposal: Proposal, party: LockedParty): string | null {
  if (party.members.some((member) => member.actorId === proposal.candidateId))
    return 'The candidate is in the party.'
  if (party.members.length >= (party.maxSize ?? 0)) return 'The party is full.'
  return proposal.hostId === party.leaderId ? null : 'The party has another leader.'
}

function whyNoSeat(proposal: Proposal, party: LockedParty, seats: Seat[]): string | null {
  if (!party.members.some((member) => member.actorId === proposal.hostId))
    return 'Its host has left the party.'
  const held = seats.find((seat) => seat.holderId === proposal.candidateId)
  if (proposal.seatId) return held?.id === proposal.seatId ? null : 'The seat has changed hands.'
  if (held) return 'The candidate has a seat.'
  const isFree = (seat: Seat): boolean =>
    seat.roleId === proposal.roleId && !seat.holderId && !seat.closed
  return seats.length === 0 || seats.some(isFree) ? null : 'The seat is no longer free.'
}

function closeWhere(
  step: Step,
  partyId: string,
  reasonFor: (proposal: LockedProposal) => string | null,
): void {
  const closing = pendingProposalsOf(step, partyById(step, partyId))
    .map((proposal) => ({ proposal, reason: reasonFor(proposal) }))
    .filter(({ reason }) => reason)
  // Each closing names its candidate, and one trip loads them all.
  for (const { proposal } of closing) step.copy.want(actorSlice(proposal.candidateId))
  for (const { proposal, reason } of closing) settleProposal(step, proposal, 'close', reason)
}

/** Closes the proposals that can no longer be accepted. */
export function closeMootProposals(step: Step, partyId: string): void {
  closeWhere(step, partyId, (proposal) => {
    const { party, quest } = proposal
    return quest ? whyNoSeat(proposal, party, quest.seats) : whyNoPlace(proposal, party)
  })
}

export function closeAllProposals(step: Step, partyId: string, reason: string): void {
  closeWhere(step, partyId, () => reason)
}

/** Closes each proposal for a free seat for which `reasonFor` returns a reason. */
export function closeSeatProposals(
  step: Step,
  partyId: string,
  reasonFor: (proposal: Proposal) => string | null,
): void {
  closeWhere(step, partyId, (proposal) => (proposal.seatId ? null : reasonFor(proposal)))
}

/**
 * Closes the proposals whose reward has shrunk because seats were added. An offer that names a
 * reward for its own seat is not affected.
 */
export function closeProposalsOnWorseTerms(step: Step, quest: LockedQuest): void {
  closeSeatProposals(step, quest.partyId, (proposal) => {
    const proposed = termsOf(proposal)
    if (proposal.kind === 'OFFER' && proposed.reward) return null
    const seat = quest.seats.find((each) => each.roleId === proposal.roleId && !each.holderId)
    const present = { ...seatTerms(quest, seat), deadline: proposed.deadline }
    if (worsenings(proposed, present).length === 0) return null
    return "More seats now share the quest's reward. Read it, and ask again."
  })
}

/**
 * Gives a successor the host's side of pending proposals. Those in which it is the candidate, and
 * those that repeat one of its own, are left for `closeMootProposals`.
 */
export function rehostProposals(
  step: Step,
  party: LockedParty,
  passesOn: (proposal: Proposal) => boolean,
  { actorId, onBehalfOfId }: Holding,
): void {
  const own = unendedProposalsOf(step, party).filter(({ hostId }) => hostId === actorId)
  const taken = new Set(own.map(({ kind, candidateId }) => `${kind} ${candidateId}`))
  for (const proposal of pendingProposalsOf(step, party).filter(passesOn)) {
    const { id, kind, candidateId } = proposal
    if (candidateId === actorId || taken.has(`${kind} ${candidateId}`)) continue
    step.copy.update('Proposal', proposal, { hostId: actorId, hostForId: onBehalfOfId })
    step.changed.add(id)
  }
}
