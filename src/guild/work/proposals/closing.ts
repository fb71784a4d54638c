import type { Prisma, Proposal, Seat } from '../../../platform/database/models.js'
import type { Step } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { wherePending } from '../../kernel/pending.js'
import type { Holding } from '../../kernel/rights.js'
import { lockPartyById } from '../parties/parties.js'
import { type LockedQuest, readSeats } from '../quests/quests.js'
import { seatTerms } from '../quests/terms.js'
import { worsenings } from '../quests/worse-terms.js'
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

async function closeWhere(
  step: Step,
  partyId: string,
  reasonFor: (proposal: Proposal, party: LockedParty, seats: Seat[]) => string | null,
): Promise<void> {
  const { tx, now } = step
  const pending = await tx.proposal.findMany({
    where: { partyId, ...wherePending(now) },
    orderBy: { id: 'asc' },
  })
  if (pending.length === 0) return
  // The party is read again, because the command's copy may lag behind what the command has
  // written.
  const party = await lockPartyById(tx, partyId)
  const seats = party.quest ? await readSeats(tx, party.quest.id) : []
  for (const proposal of pending) {
    const reason = reasonFor(proposal, party, seats)
    if (reason) await settleProposal(step, { ...proposal, party }, 'close', reason)
  }
}

/** Closes the proposals that can no longer be accepted. */
export function closeMootProposals(step: Step, partyId: string): Promise<void> {
  return closeWhere(step, partyId, (proposal, party, seats) =>
    party.quest ? whyNoSeat(proposal, party, seats) : whyNoPlace(proposal, party),
  )
}

export function closeAllProposals(step: Step, partyId: string, reason: string): Promise<void> {
  return closeWhere(step, partyId, () => reason)
}

/** Closes each proposal for a free seat for which `reasonFor` returns a reason. */
export function closeSeatProposals(
  step: Step,
  partyId: string,
  reasonFor: (proposal: Proposal) => string | null,
): Promise<void> {
  return closeWhere(step, partyId, (proposal) => (proposal.seatId ? null : reasonFor(proposal)))
}

/**
 * Closes the proposals whose reward has shrunk because seats were added. An offer that names a
 * reward for its own seat is not affected.
 */
export function closeProposalsOnWorseTerms(step: Step, quest: LockedQuest): Promise<void> {
  return closeSeatProposals(step, quest.partyId, (proposal) => {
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
export async function rehostProposals(
  { tx, now, changed }: Step,
  where: Prisma.ProposalWhereInput & { partyId: string },
  { actorId, onBehalfOfId }: Holding,
): Promise<void> {
  const own = await tx.proposal.findMany({
    where: { partyId: where.partyId, hostId: actorId, status: 'PENDING' },
    select: { candidateId: true, kind: true },
  })
  const rehosted = await tx.proposal.updateManyAndReturn({
    where: { ...where, ...wherePending(now), NOT: [{ candidateId: actorId }, ...own] },
    data: { hostId: actorId, hostForId: onBehalfOfId },
    select: { id: true },
  })
  for (const { id } of rehosted) changed.add(id)
}
