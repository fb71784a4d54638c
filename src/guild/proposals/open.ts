import { DAY, later } from '../../platform/clock.js'
import { lockExclusive } from '../../platform/database/locks.js'
import type { Prisma, Proposal } from '../../platform/database/models.js'
import type { Act, Step } from '../core/command.js'
import type { ActivityKind } from '../core/event-kinds.js'
import { Refusal } from '../core/refusal.js'
import { timer } from '../core/timer.js'
import type { Holding } from '../delegations/authorize.js'
import { holdingsNow } from '../delegations/holder.js'
import { type ActorRow, at, requireActor } from '../identity/actors.js'
import { lockToAct } from '../identity/authority-locks.js'
import { asTheGuild } from '../inbox/wake.js'
import type { LockedParty } from '../parties/parties.js'
import { rewardInWords } from '../quests/seats.js'
import type { SeatTerms } from '../quests/terms.js'
import { lockProposalById } from './locking.js'
import {
  announce,
  OTHER_SIDE,
  type PartyProposal,
  pendingAt,
  proposalInWords,
  settleProposal,
  sideOf,
  termsOf,
  wakeForProposal,
} from './proposals.js'

export const PROPOSAL_LIMITS = {
  days: 7,
  /** Pending at once in a party, of those that candidates opened. */
  inParty: 100,
  /** Pending at once, of those that one actor opened. */
  byActor: 50,
  /** Opened within a day by one side, between one party and one candidate. */
  repeats: 5,
  revisions: 10,
} as const

export interface Draft
  extends Pick<Proposal, 'kind' | 'openedBy'>,
    Partial<Pick<Proposal, 'roleId' | 'roleName' | 'seatId' | 'message'>> {
  host: Holding
  candidate: Holding
  terms?: SeatTerms
}

/** Finds whom a host names, and takes their authority lock, which comes before the party's. */
export async function lockInvitee({ tx }: Step, reference: string): Promise<ActorRow> {
  const actor = await requireActor(tx, reference, 'actorId')
  await lockToAct(tx, actor.id)
  return actor
}

/** A personal agent is asked for its owner, and anyone else for themselves. */
export async function holdingOfInvitee(step: Step, actor: ActorRow): Promise<Holding> {
  const holding = { actorId: actor.id, onBehalfOfId: actor.agent?.ownerId ?? null }
  const [held] = await holdingsNow(step, [holding])
  const refuse = (problem: string): Refusal =>
    new Refusal('INVALID_INPUT', `actorId: ${at(actor)} ${problem}.`, 'actorId')
  if (actor.worker) throw refuse('is a worker, which has no place of its own')
  if (actor.status === 'SUSPENDED') throw refuse('is suspended')
  if (held?.actorId !== actor.id) throw refuse('no longer acts for its owner')
  return holding
}

const setExpiryTimer = timer('proposalExpire', async (step, id) => {
  const proposal = await lockProposalById(
    step,
    await step.tx.proposal.findUniqueOrThrow({ where: { id } }),
  )
  if (proposal.status !== 'PENDING' || proposal.expiresAt > step.now) return false
  await settleProposal(step, proposal, 'expire')
  return true
})

async function refuseDuplicate(
  step: Step,
  party: LockedParty,
  { kind, host, candidate }: Draft,
): Promise<void> {
  const earlier = await step.tx.proposal.findFirst({
    where: {
      partyId: party.id,
      hostId: host.actorId,
      candidateId: candidate.actorId,
      kind,
      status: 'PENDING',
    },
  })
  if (!earlier) return
  if (earlier.expiresAt <= step.now)
    return settleProposal(asTheGuild(step), { ...earlier, party }, 'expire')
  const message = `An ${kind.toLowerCase()} between the two of you is pending in this party already. It must be answered or withdrawn first.`
  throw new Refusal('INVALID_TRANSITION', message)
}

async function refuseTooMany({ tx, now }: Step, partyId: string, draft: Draft): Promise<void> {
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
      { partyId, ...pendingAt(now) },
      `${inParty} others wait for this party's answer. Try later.`,
    )
  }

  const opener = openedBy === 'HOST' ? { hostId: host.actorId } : { candidateId: candidate.actorId }
  await lockExclusive(tx, `proposals ${opener.hostId ?? opener.candidateId}`)
  await allow(
    byActor,
    { ...opener, ...pendingAt(now) },
    `You have ${byActor} proposals pending. Withdraw one first.`,
  )
}

type Word = Pick<
  Proposal,
  'proposedById' | 'memberApproved' | 'rewardCurrency' | 'deadline' | 'message' | 'expiresAt'
> & { rewardAmount: string | null }

/** The columns that say who gave their word, to what, and until when. */
export function wordGiven(
  { caller, trail, now }: Act,
  terms: SeatTerms | undefined,
  message: string | null | undefined,
): Word {
  return {
    proposedById: caller.rootId,
    memberApproved: trail.authority.approverId !== undefined,
    rewardAmount: terms?.reward?.amount ?? null,
    rewardCurrency: terms?.reward?.currency ?? null,
    deadline: terms?.deadline ?? null,
    message: message ?? null,
    expiresAt: later(now, PROPOSAL_LIMITS.days * DAY),
  }
}

export function termsInWords({ reward, deadline }: SeatTerms): string {
  return `${rewardInWords(reward)}${deadline ? `, due ${deadline.toISOString()}` : ''}`
}

function howToAnswer({ kind, revision }: Proposal): string {
  const name = kind.toLowerCase()
  if (kind !== 'OFFER') return `Answer with ${name}Accept or ${name}Decline.`
  const counter = revision < PROPOSAL_LIMITS.revisions ? ', offerCounter' : ''
  return `Answer revision ${revision} with offerAccept${counter} or offerDecline.`
}

/** Tells the awaited side of a new proposal or of new terms, and starts its time to answer. */
export async function putToOtherSide(act: Act, proposal: PartyProposal): Promise<void> {
  const [kind, verb]: [ActivityKind, string] =
    proposal.revision === 1 ? ['PROPOSAL_MADE', 'made'] : ['PROPOSAL_COUNTERED', 'countered']
  const happened = `${at(act.caller)} ${verb} ${await proposalInWords(act, proposal)}`
  announce(act, proposal, kind, `${happened}.`)
  await wakeForProposal(act, proposal, {
    kind: `${proposal.kind}_RECEIVED`,
    summary: `${happened}${termsInWords(termsOf(proposal))}. ${howToAnswer(proposal)}`,
    to: [sideOf(proposal, proposal.awaiting)],
  })
  await setExpiryTimer(act, proposal.id, proposal.expiresAt)
}

/** Returns the new proposal's id. */
export async function openProposal(act: Act, party: LockedParty, draft: Draft): Promise<string> {
  const { host, candidate, terms, message, ...place } = draft
  if (host.actorId === candidate.actorId) {
    throw new Refusal(
      'INVALID_INPUT',
      `An ${draft.kind.toLowerCase()} takes two, and you would be on both sides of this one.`,
    )
  }
  await refuseDuplicate(act, party, draft)
  await refuseTooMany(act, party.id, draft)
  const proposal = await act.tx.proposal.create({
    data: {
      ...place,
      ...wordGiven(act, terms, message),
      partyId: party.id,
      hostId: host.actorId,
      hostForId: host.onBehalfOfId,
      candidateId: candidate.actorId,
      candidateForId: candidate.onBehalfOfId,
      awaiting: OTHER_SIDE[draft.openedBy],
      createdAt: act.now,
    },
  })
  await putToOtherSide(act, { ...proposal, party })
  return proposal.id
}
