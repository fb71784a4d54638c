import { z } from 'zod'
import type { DelegationScope, ProposalKind } from '../../../platform/database/models.js'
import { command } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { LIMITS, optional, prose, reference } from '../../kernel/input.js'
import { asAwaited, asProposer, locking, proposalIdArg } from './locking.js'
import { proposalInWords, settleProposal } from './proposals.js'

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
  scope: DelegationScope,
): void {
  const { suffix, right, does, whose } = ENDINGS[ending]
  const noun = kind.toLowerCase()
  const end = command({
    name: `${noun}${suffix}`,
    by: 'actor',
    scope,
    input: z.object({ id: reference, reason: optional(prose(LIMITS.note)) }),
    lock: locking(kind),
    right,
    terms: async (proposal, _input, act) => ({
      words: `${ending} ${await proposalInWords(act, proposal)}`,
      revision: proposal.revision,
    }),
    async run(act, { reason }, proposal) {
      await settleProposal(act, proposal, ending, reason)
      return { proposal: proposal.id }
    },
  })

  mutation(end, {
    description: `${does} an ${noun} ${whose}.`,
    args: (arg) => ({
      ...proposalIdArg(arg),
      reason: arg.string({ description: 'Why. Seen by the other side.' }),
    }),
    payload: { proposal: returns.entity('Proposal', `The ${noun}.`) },
  })
}

declareEnding('INVITATION', 'decline', 'ACCEPT_QUEST')
declareEnding('INVITATION', 'withdraw', 'COORDINATE_PARTY')
declareEnding('APPLICATION', 'decline', 'COORDINATE_PARTY')
declareEnding('APPLICATION', 'withdraw', 'ACCEPT_QUEST')
declareEnding('OFFER', 'decline', 'NEGOTIATE')
declareEnding('OFFER', 'withdraw', 'NEGOTIATE')
