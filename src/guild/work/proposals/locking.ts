import { validate as isUuid } from 'uuid'
import type { Proposal, ProposalKind } from '../../../platform/database/models.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { reference } from '../../kernel/input.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { HeldRight } from '../../kernel/rights.js'
import type { CallerStep, Step } from '../../kernel/step.js'
import { lockPartyIfFound, namedParty } from '../parties/parties.js'
import { DELEGATIONS, PARTICIPANTS } from '../parties/party-people.js'
import { SEATS } from '../quests/quest-store.js'
import { lockAuthorityOf } from './authority-store.js'
import { PROPOSALS, proposalSlice, proposalsById, sidesSlice, withParty } from './proposal-store.js'
import { everyoneIn, type LockedProposal, proposerOf, sideOf } from './proposals.js'

/** Locks the proposal's party, and then reads the proposal. */
export function lockProposalById(step: Step, id: string): LockedProposal {
  const { copy, commandLog } = step
  const sides = copy.read(sidesSlice(id))
  if (!sides) throw new Error(`There is no proposal ${id}.`)
  copy.want(proposalSlice(id))
  const lock = namedParty(sides.partyId, PARTICIPANTS, DELEGATIONS, SEATS, PROPOSALS)
  const party = lockPartyIfFound(step, lock)
  const [proposal] = proposalsById(step, [id])
  if (!party || !proposal) throw new Error(`There is no proposal ${id}.`)
  commandLog.about(
    { type: 'proposal', id, code: party.quest?.code, title: party.name },
    { party, questId: party.quest?.id },
  )
  return withParty(step, proposal, party)
}

/** The `load` of a command on a proposal. Its locks wait until the sender is known to be on a side. */
export function slicesToFindProposal({ id }: { id: string }): Slice<unknown>[] {
  return isUuid(id) ? [sidesSlice(id)] : []
}

/**
 * Makes the `subject` of a command on proposals of one kind. Someone on neither side is told that the
 * proposal does not exist.
 */
export function locking(
  kind: ProposalKind,
): (step: CallerStep, input: { id: string }) => LockedProposal {
  return (step, { id }) => {
    const sides = isUuid(id) ? step.copy.read(sidesSlice(id)) : undefined
    if (sides?.kind !== kind || !everyoneIn(sides).includes(step.caller.rootId)) {
      throw notFound(kind.toLowerCase(), 'id')
    }
    // Accepting depends on the authority of both sides, and those locks must be taken before the
    // party's.
    for (const actorId of [sides.hostId, sides.candidateId]) lockAuthorityOf(step, actorId)
    return lockProposalById(step, id)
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
