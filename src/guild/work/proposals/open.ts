import { DAY, later } from '../../../platform/clock.js'
import type { Proposal } from '../../../platform/database/models.js'
import { at } from '../../authority/identity/actors.js'
import { asTheGuild } from '../../inbox/wake.js'
import type { ActivityKind } from '../../kernel/event-kinds.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { hasLapsed } from '../../kernel/pending.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Holding } from '../../kernel/rights.js'
import type { Act, Step } from '../../kernel/step.js'
import { timer } from '../../kernel/timer.js'
import { termsInFull } from '../quests/amounts.js'
import type { SeatTerms } from '../quests/terms.js'
import { PROPOSAL_LIMITS, refuseTooMany } from './limits.js'
import { lockProposalById } from './locking.js'
import { unendedProposalsOf, withParty } from './proposal-store.js'
import {
  announce,
  OTHER_SIDE,
  type PartyProposal,
  proposalInWords,
  settleProposal,
  sideOf,
  termsOf,
  wakeForProposal,
} from './proposals.js'

export interface Draft
  extends Pick<Proposal, 'kind' | 'openedBy'>,
    Partial<Pick<Proposal, 'roleId' | 'roleName' | 'seatId' | 'message' | 'boundToText'>> {
  host: Holding
  candidate: Holding
  terms?: SeatTerms
}

const setExpiryTimer = timer('proposalExpire', (step, id) => {
  const proposal = lockProposalById(step, id)
  if (!hasLapsed(proposal, step.now)) return false
  settleProposal(step, proposal, 'expire')
  return true
})

function refuseDuplicate(step: Step, party: LockedParty, { kind, host, candidate }: Draft): void {
  const earlier = unendedProposalsOf(step, party).find(
    (each) =>
      each.kind === kind && each.hostId === host.actorId && each.candidateId === candidate.actorId,
  )
  if (!earlier) return
  if (hasLapsed(earlier, step.now)) return settleProposal(asTheGuild(step), earlier, 'expire')
  const message = `An ${kind.toLowerCase()} between the two of you is pending in this party already. It must be answered or withdrawn first.`
  throw new Refusal('INVALID_TRANSITION', message)
}

type Word = Pick<
  Proposal,
  | 'proposedById'
  | 'memberApproved'
  | 'rewardCurrency'
  | 'rewardSeats'
  | 'deadline'
  | 'message'
  | 'expiresAt'
> & { rewardAmount: string | null }

/** Returns the columns that record who proposed, on which terms, and until when. */
export function wordGiven(
  { caller, commandLog, now }: Act,
  terms: SeatTerms | undefined,
  message: string | null | undefined,
): Word {
  const reward = terms?.reward ?? terms?.sharedReward
  return {
    proposedById: caller.rootId,
    memberApproved: commandLog.authority.approverId !== undefined,
    rewardAmount: reward?.amount ?? null,
    rewardCurrency: reward?.currency ?? null,
    rewardSeats: terms?.sharedReward?.seats ?? 1,
    deadline: terms?.deadline ?? null,
    message: message ?? null,
    expiresAt: later(now, PROPOSAL_LIMITS.days * DAY),
  }
}

function howToAnswer({ kind, revision }: Proposal): string {
  const name = kind.toLowerCase()
  if (kind !== 'OFFER') return `Answer with ${name}Accept or ${name}Decline.`
  const counter = revision < PROPOSAL_LIMITS.revisions ? ', offerCounter' : ''
  return `Answer revision ${revision} with offerAccept${counter} or offerDecline.`
}

/** Tells the awaited side of a new proposal or of new terms, and starts its time to answer. */
export function putToOtherSide(act: Act, proposal: PartyProposal): void {
  const [kind, verb]: [ActivityKind, string] =
    proposal.revision === 1 ? ['PROPOSAL_MADE', 'made'] : ['PROPOSAL_COUNTERED', 'countered']
  const happened = `${at(act.caller)} ${verb} ${proposalInWords(act, proposal)}`
  announce(act, proposal, kind, `${happened}.`)
  const { quest } = proposal.party
  const terms = quest ? termsInFull(termsOf(proposal), quest.trustRequirements) : ''
  wakeForProposal(act, proposal, {
    kind: `${proposal.kind}_RECEIVED`,
    summary: `${happened}${terms}. ${howToAnswer(proposal)}`,
    to: [sideOf(proposal, proposal.awaiting)],
  })
  setExpiryTimer(act, proposal.id, proposal.expiresAt)
}

/** Returns the new proposal's id. */
export function openProposal(act: Act, party: LockedParty, draft: Draft): string {
  const { host, candidate, terms, message, ...place } = draft
  if (host.actorId === candidate.actorId) {
    throw new Refusal(
      'INVALID_INPUT',
      `An ${draft.kind.toLowerCase()} takes two, and you would be on both sides of this one. To take a seat yourself, use questAccept.`,
    )
  }
  refuseDuplicate(act, party, draft)
  refuseTooMany(act, party, draft)
  const proposal = act.copy.insert('Proposal', {
    ...place,
    ...wordGiven(act, terms, message),
    partyId: party.id,
    hostId: host.actorId,
    hostForId: host.onBehalfOfId,
    candidateId: candidate.actorId,
    candidateForId: candidate.onBehalfOfId,
    awaiting: OTHER_SIDE[draft.openedBy],
    createdAt: act.now,
  })
  putToOtherSide(act, withParty(act, proposal, party))
  return proposal.id
}
