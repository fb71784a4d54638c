import { z } from 'zod'
import type { DelegationScope, ProposalKind } from '../../../platform/database/models.js'
import { type ActorCommand, command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, optional, prose } from '../../kernel/input.js'
import {
  asAwaited,
  asProposer,
  locking,
  proposalReference,
  slicesToFindProposal,
} from './locking.js'
import { type LockedProposal, proposalInWords, settleProposal } from './proposals.js'

// Declining and withdrawing work alike for every kind. Each is a mutation of its own because a
// command has one scope: that of the side that sends it.

const ENDINGS = {
  decline: {
    suffix: 'Decline',
    right: asAwaited,
    does: 'Turns down',
    whose: 'that waits for your answer',
  },
  withdraw: {
    suffix: 'Withdraw',
    right: asProposer,
    does: 'Takes back',
    whose: 'of yours that has no answer yet',
  },
}

function declareEnding(
  kind: ProposalKind,
  ending: keyof typeof ENDINGS,
  { scope, guests }: { scope: DelegationScope; guests?: boolean },
): ActorCommand<unknown, LockedProposal, { proposal: string }> {
  const { suffix, right, does, whose } = ENDINGS[ending]
  const noun = kind.toLowerCase()
  return command({
    name: `${noun}${suffix}`,
    description: `${does} an ${noun} ${whose}.`,
    by: 'actor',
    scope,
    guests,
    changesRights: false,
    input: z.object({
      id: proposalReference,
      reason: optional(prose(LIMITS.note)).describe('Why. Seen by the other side.'),
    }),
    load: slicesToFindProposal,
    subject: locking(kind),
    right,
    terms: (proposal, _input, act) => ({
      words: `${ending} ${proposalInWords(act, proposal)}`,
      revision: proposal.revision,
    }),
    decide(act, { reason }, proposal) {
      settleProposal(act, proposal, ending, reason)
      return { proposal: proposal.id }
    },
    payload: { proposal: returns.entity('Proposal', `The ${noun}.`) },
  })
}

export const invitationDecline = declareEnding('INVITATION', 'decline', {
  scope: 'ACCEPT_QUEST',
  guests: true,
})
export const invitationWithdraw = declareEnding('INVITATION', 'withdraw', {
  scope: 'COORDINATE_PARTY',
})
export const applicationDecline = declareEnding('APPLICATION', 'decline', {
  scope: 'COORDINATE_PARTY',
})
export const applicationWithdraw = declareEnding('APPLICATION', 'withdraw', {
  scope: 'ACCEPT_QUEST',
  guests: true,
})
export const offerDecline = declareEnding('OFFER', 'decline', { scope: 'NEGOTIATE', guests: true })
export const offerWithdraw = declareEnding('OFFER', 'withdraw', {
  scope: 'NEGOTIATE',
  guests: true,
})
