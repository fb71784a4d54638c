import { DAY, later } from '../../../platform/clock.js'
import { lockExclusive } from '../../../platform/database/locks.js'
import type { Proposal, ProposalSide } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import { fieldsOf, manyRows, readRows, rowOf } from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import { relate } from '../../kernel/deciding/row-values.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import { byId } from '../../kernel/graphql/context.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { hasLapsed } from '../../kernel/pending.js'
import type { Step } from '../../kernel/step.js'
import { partyPart, readRarePart } from '../parties/party-store.js'
import { questOf } from '../quests/quests.js'
import type { LockedProposal } from './proposals.js'

// These read proposals for a rule. A party's lock covers its proposals.

const PROPOSAL = rowOf('Proposal', 'proposal')

/** The proposals of a party that are not marked as ended. */
export const PROPOSALS = partyPart(
  'proposals',
  manyRows(PROPOSAL, "FROM proposals AS proposal WHERE party_id = party.id AND status = 'PENDING'"),
)

/** Gives a proposal of the working copy its party and its quest. */
export function withParty(step: Step, proposal: Proposal, party: LockedParty): LockedProposal {
  return relate(proposal, { party: () => party, quest: () => questOf(step, party) })
}

/** A party's proposals that are marked as PENDING, oldest first. Some may have lapsed. */
export function unendedProposalsOf(step: Step, party: LockedParty): LockedProposal[] {
  const { copy } = step
  copy.adoptAll('Proposal', readRarePart(step, party, PROPOSALS))
  return copy
    .rows('Proposal')
    .filter(({ partyId, status }) => partyId === party.id && status === 'PENDING')
    .map((proposal) => withParty(step, proposal, party))
}

/** A party's proposals that can still be answered, oldest first. */
export function pendingProposalsOf(step: Step, party: LockedParty): LockedProposal[] {
  return unendedProposalsOf(step, party).filter((proposal) => !hasLapsed(proposal, step.now))
}

/** A proposal in any state. Load it only once its party's lock is held. */
export const proposalSlice = batchedSlice('proposal', async ({ tx }, ids) => {
  const proposals = await readRows(tx, PROPOSAL)`/* readProposals */
    SELECT ${PROPOSAL.json} FROM proposals AS proposal WHERE id = ${anyId(ids)}`
  return byId(proposals)
})

/** Those of these proposals that exist, in any state. The locks of their parties must be held. */
export function proposalsById({ copy }: Step, ids: readonly string[]): Proposal[] {
  const missing = ids.filter((id) => !copy.find('Proposal', id))
  for (const stored of copy.readAll(missing.map((id) => proposalSlice(id)))) {
    if (stored) copy.adopt('Proposal', stored)
  }
  return ids.flatMap((id) => copy.find('Proposal', id) ?? [])
}

const SIDES = fieldsOf('Proposal', 'proposal', [
  'kind',
  'partyId',
  'hostId',
  'hostForId',
  'candidateId',
  'candidateForId',
])

/** Says which locks a proposal needs, so it is read before them. */
export const sidesSlice = slice('sides of a proposal', async ({ tx }, id: string) => {
  const [sides] = await readRows(tx, SIDES)`/* readProposalSides */
    SELECT ${SIDES.json} FROM proposals AS proposal WHERE id = ${id}::uuid`
  return sides
})

const TIMES = fieldsOf('Proposal', 'proposal', ['openedBy', 'createdAt', 'expiresAt'])

/** The proposals of the last day between a host and a candidate in a party, in any state. */
export const recentProposalsSlice = slice(
  'recent proposals',
  ({ tx, now }, partyId: string, hostId: string, candidateId: string) =>
    readRows(tx, TIMES)`/* readRecentProposals */
      SELECT ${TIMES.json} FROM proposals AS proposal
      WHERE party_id = ${partyId}::uuid AND host_id = ${hostId}::uuid
        AND candidate_id = ${candidateId}::uuid AND created_at > ${later(now, -DAY)}::timestamptz`,
)

const ACTOR_COLUMN = { HOST: Prisma.raw('host_id'), CANDIDATE: Prisma.raw('candidate_id') }

/**
 * The unended proposals that an actor has opened from one side, in all parties. The lock keeps two
 * new ones from passing the limit.
 */
export const openedProposalsSlice = slice(
  'proposals opened',
  async ({ tx }, actorId: string, side: ProposalSide) => {
    const [, opened] = await Promise.all([
      lockExclusive(tx, `proposals ${actorId}`),
      readRows(tx, TIMES)`/* readOpenedProposals */
        SELECT ${TIMES.json} FROM proposals AS proposal
        WHERE ${ACTOR_COLUMN[side]} = ${actorId}::uuid AND opened_by = ${side}::proposal_side
          AND status = 'PENDING'`,
    ])
    return opened
  },
  { locks: 'count' },
)
