import { DAY, later } from '../../../platform/clock.js'
import { lockExclusive } from '../../../platform/database/locks.js'
import type { Prisma, Proposal } from '../../../platform/database/models.js'
import type { Step } from '../../kernel/command.js'
import { wherePending } from '../../kernel/pending.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'

export const PROPOSAL_LIMITS = {
  days: 7,
  /** The most proposals from candidates that may be pending in one party. */
  inParty: 100,
  /** The most proposals from one actor that may be pending. */
  byActor: 50,
  /** The most proposals that one side may open in a day between the same party and candidate. */
  repeats: 5,
  revisions: 10,
} as const

type Sides = Pick<Proposal, 'openedBy'> & { host: Holding; candidate: Holding }

export async function refuseTooMany(
  { tx, now }: Step,
  partyId: string,
  draft: Sides,
): Promise<void> {
  const { openedBy, host, candidate } = draft
  async function allow(
    most: number,
    where: Prisma.ProposalWhereInput,
    message: string,
  ): Promise<void> {
    if ((await tx.proposal.count({ where: { ...where, openedBy } })) >= most)
      throw new Refusal('LIMIT_REACHED', message)
  }

  const { inParty, byActor, repeats } = PROPOSAL_LIMITS
  const between = { partyId, hostId: host.actorId, candidateId: candidate.actorId }
  const lately = { ...between, createdAt: { gt: later(now, -DAY) } }
  await allow(
    repeats,
    lately,
    `Your side has proposed this ${repeats} times within a day. Try tomorrow.`,
  )
  if (openedBy === 'CANDIDATE') {
    await allow(
      inParty,
      { partyId, ...wherePending(now) },
      `${inParty} others wait for this party's answer. Try later.`,
    )
  }

  const opener = openedBy === 'HOST' ? { hostId: host.actorId } : { candidateId: candidate.actorId }
  await lockExclusive(tx, `proposals ${opener.hostId ?? opener.candidateId}`)
  await allow(
    byActor,
    { ...opener, ...wherePending(now) },
    `You have ${byActor} proposals pending. Withdraw one first.`,
  )
}
