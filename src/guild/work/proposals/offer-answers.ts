import { z } from 'zod'
import type { Proposal } from '../../../platform/database/models.js'
import { requireSharedIfGuest } from '../../authority/guests/authority.js'
import { actorById } from '../../authority/identity/actor-store.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { integer, LIMITS, optional, prose } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { termsInWords, totalInWords } from '../quests/amounts.js'
import { acceptancePayload, acceptanceTerms, acceptProposal, requireScopeToSit } from './accept.js'
import { rewardsAtStake } from './authority.js'
import { PROPOSAL_LIMITS } from './limits.js'
import { asAwaited, locking, proposalReference, slicesToFindProposal } from './locking.js'
import { offeredInput, requireNewTerms, withChanges } from './offer-terms.js'
import { putToOtherSide, wordGiven } from './open.js'
import { nextProposalStatus, OTHER_SIDE, proposalInWords, termsOf } from './proposals.js'

const answerInput = z.object({
  id: proposalReference,
  revision: integer(1, PROPOSAL_LIMITS.revisions).describe('The revision that you read.'),
})

function requireRevision(offer: Proposal, revision: number): void {
  if (offer.revision === revision) return
  const message = `The offer is at revision ${offer.revision}. Read its terms again before you answer.`
  throw new Refusal('STALE', message, 'revision')
}

export const offerAccept = command({
  name: 'offerAccept',
  description:
    "Agrees to an offer's terms, which its seat then keeps. The candidate takes the seat, for which its side also needs ACCEPT_QUEST.",
  by: 'actor',
  scope: 'NEGOTIATE',
  guests: true,
  changesRights: false,
  input: answerInput,
  load: slicesToFindProposal,
  subject: locking('OFFER'),
  right: asAwaited,
  terms: acceptanceTerms,
  decide(act, { revision }, offer) {
    requireRevision(offer, revision)
    return acceptProposal(act, offer)
  },
  payload: acceptancePayload,
})

export const offerCounter = command({
  name: 'offerCounter',
  description: `Answers an offer with other terms, which the other side can then accept. An offer has at most ${PROPOSAL_LIMITS.revisions} revisions.`,
  by: 'actor',
  scope: 'NEGOTIATE',
  guests: true,
  changesRights: false,
  input: answerInput.extend({
    ...offeredInput,
    message: optional(prose(LIMITS.note)).describe('A few words for the other side.'),
  }),
  load: slicesToFindProposal,
  subject: locking('OFFER'),
  right: asAwaited,
  terms(offer, input, act) {
    const offered = withChanges(termsOf(offer), input)
    const rewards = rewardsAtStake(offer.awaiting, offer, offered.reward)
    return {
      words: `counter ${proposalInWords(act, offer)} with one${termsInWords(offered)}${totalInWords(rewards.flat())}`,
      revision: offer.revision,
      rewards,
    }
  },
  decide(act, input, offer) {
    const status = nextProposalStatus(offer, 'counter', act.now)
    requireRevision(offer, input.revision)
    if (offer.revision >= PROPOSAL_LIMITS.revisions) {
      const message = `An offer has at most ${PROPOSAL_LIMITS.revisions} revisions. Accept or decline this one.`
      throw new Refusal('LIMIT_REACHED', message)
    }
    if (offer.awaiting === 'CANDIDATE' && !offer.seatId) requireScopeToSit(act)
    if (offer.quest && !offer.quest.shared && !offer.seatId) {
      requireSharedIfGuest(offer.quest, actorById(act, offer.candidateId))
    }
    const terms = withChanges(termsOf(offer), input)
    requireNewTerms(termsOf(offer), terms, act.now)

    act.copy.update('Proposal', offer, {
      ...wordGiven(act, terms, input.message),
      status,
      awaiting: OTHER_SIDE[offer.awaiting],
      revision: offer.revision + 1,
    })
    putToOtherSide(act, offer)
    return { proposal: offer.id }
  },
  payload: { proposal: returns.entity('Proposal', 'The offer, at its new revision.') },
})
