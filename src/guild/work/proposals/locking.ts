import type { Proposal, ProposalKind } from '../../../platform/database/models.js'
import { lockToAct } from '../../authority/identity/authority-locks.js'
import type { CallerStep, Step } from '../../kernel/command.js'
import { reference } from '../../kernel/input.js'
import { requireById } from '../../kernel/references.js'
import { Refusal } from '../../kernel/refusal.js'
import type { HeldRight } from '../../kernel/rights.js'
import { lockPartyById } from '../parties/parties.js'
import { questOf } from '../quests/quests.js'
import { everyoneIn, type LockedProposal, proposerOf, sideOf } from './proposals.js'

/** Locks the proposal's party, and then reads the proposal. */
export async function lockProposalById(
  { tx, commandLog }: Step,
  { id, partyId }: Proposal,
): Promise<LockedProposal> {
  const party = await lockPartyById(tx, partyId)
  commandLog.about(
    { type: 'proposal', id, code: party.quest?.code, title: party.name },
    { party, questId: party.quest?.id },
  )
  const proposal = await tx.proposal.findUniqueOrThrow({ where: { id } })
  return { ...proposal, party, quest: await questOf(tx, party) }
}

/**
 * Makes the `lock` of a command on proposals of one kind. Someone on neither side is told that the
 * proposal does not exist.
 */
export function locking(
  kind: ProposalKind,
): (step: CallerStep, input: { id: string }) => Promise<LockedProposal> {
  return async (step, { id }) => {
    const { tx, caller } = step
    const found = await requireById(kind.toLowerCase(), ['id', id], async (where) => {
      const proposal = await tx.proposal.findUnique({ where: { ...where, kind } })
      return proposal && everyoneIn(proposal).includes(caller.rootId) ? proposal : null
    })
    // Accepting depends on the authority of both sides, and those locks must be taken before the
    // party's.
    for (const actorId of [found.hostId, found.candidateId].toSorted()) await lockToAct(tx, actorId)
    return lockProposalById(step, found)
  }
}

export function asAwaited(proposal: Proposal): HeldRight {
  const kind = proposal.kind.toLowerCase()
  const message = `This ${kind} is your side's, so the other side answers it. You can take it back with ${kind}Withdraw.`
  return {
    holdings: [sideOf(proposal, proposal.awaiting)],
    otherwise: new Refusal('FORBIDDEN', message),
  }
}

export function asProposer(proposal: Proposal): HeldRight {
  const kind = proposal.kind.toLowerCase()
  const message = `This ${kind} is the other side's. You can turn it down with ${kind}Decline.`
  return { holdings: [proposerOf(proposal)], otherwise: new Refusal('FORBIDDEN', message) }
}

export const proposalReference = reference.describe("The proposal's id.")
