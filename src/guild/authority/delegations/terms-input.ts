import { z } from 'zod'
import * as models from '../../../platform/database/models.js'
import {
  inputObject,
  instant,
  integer,
  LIMITS,
  omittable,
  optional,
  prose,
  requireFuture,
  reward,
} from '../../kernel/input.js'
import type { SqlStep } from '../../kernel/step.js'
import { type DelegationTerms, scopeList } from './delegations.js'

// These are the terms that a member sets on a delegation. Granting and updating both take them.

const limitsInput = inputObject(
  'DelegationLimitsInput',
  'How far an agent may go without asking. Null lifts a limit; left out, it stays.',
  {
    maxReward: reward
      .nullish()
      .describe('The largest reward that it may offer or accept. Any other currency is over it.'),
    actsPerDay: integer(0, 1_000_000)
      .nullish()
      .describe('How many scoped acts in a UTC day, not counting work on its own tasks.'),
  },
)

export const termsInput = z.object({
  scopes: omittable(scopeList).describe('All the scopes that it is to have.'),
  autonomy: omittable(z.enum(models.AgentAutonomy).meta({ graphqlType: 'AgentAutonomy' })).describe(
    'Which acts wait for your approval.',
  ),
  expiresAt: instant.nullish().describe('When it ends. Null for never.'),
  limits: limitsInput.nullish().describe('Past these, it must ask.'),
  operatingNote: optional(prose(LIMITS.note)).describe('Instructions for the agent.'),
})

export function toColumns(
  { now }: SqlStep,
  input: z.output<typeof termsInput>,
): Partial<DelegationTerms> {
  requireFuture(input.expiresAt, now, 'input.expiresAt')
  const { limits, ...columns } = input
  const { maxReward, actsPerDay } =
    limits === null ? { maxReward: null, actsPerDay: null } : (limits ?? {})
  return {
    ...columns,
    actsPerDay,
    maxRewardAmount: maxReward && maxReward.amount,
    maxRewardCurrency: maxReward && maxReward.currency,
  }
}
