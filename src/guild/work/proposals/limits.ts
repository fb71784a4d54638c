import { DAY, later } from '../../../platform/clock.js'
import type { Proposal } from '../../../platform/database/models.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { openedProposalsSlice, pendingProposalsOf, recentProposalsSlice } from './proposal-store.js'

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

export function refuseTooMany(step: Step, party: LockedParty, draft: Sides): void {
  const { copy, now } = step
  const { openedBy, host, candidate } = draft
  function allow(most: number, proposals: Pick<Proposal, 'openedBy'>[], message: string): void {
    const count = proposals.filter((each) => each.openedBy === openedBy).length
    if (count >= most) throw new Refusal('LIMIT_REACHED', message)
  }

  const { inParty, byActor, repeats } = PROPOSAL_LIMITS
  const recent = copy.readOrAssume(
    recentProposalsSlice(party.id, host.actorId, candidate.actorId),
    [],
  )
  allow(
    repeats,
    recent.filter(({ createdAt }) => createdAt > later(now, -DAY)),
    `Your side has proposed this ${repeats} times within a day. Try tomorrow.`,
  )
  if (openedBy === 'CANDIDATE') {
    const message = `${inParty} others wait for this party's answer. Try later.`
    allow(inParty, pendingProposalsOf(step, party), message)
  }

  const opener = openedBy === 'HOST' ? host : candidate
  const opened = copy.readOrAssume(openedProposalsSlice(opener.actorId, openedBy), [])
  allow(
    byActor,
    opened.filter(({ expiresAt }) => expiresAt > now),
    `You have ${byActor} proposals pending. Withdraw one first.`,
  )
}
