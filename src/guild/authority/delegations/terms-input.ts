import type { InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import * as models from '../../../platform/database/models.js'
import type { Step } from '../../kernel/command.js'
import { builder, type Types } from '../../kernel/graphql/builder.js'
import { RewardInput } from '../../kernel/graphql/reward.js'
import {
  instant,
  integer,
  LIMITS,
  omittable,
  optional,
  prose,
  requireFuture,
  reward,
} from '../../kernel/input.js'
import { type DelegationTerms, scopeList } from './delegations.js'
import { AgentAutonomy, DelegationScope } from './enums.js'

// What a member sets on a delegation, as granting and updating both take it.

export const termsInput = z.object({
  scopes: omittable(scopeList),
  autonomy: omittable(z.enum(models.AgentAutonomy)),
  expiresAt: instant.nullish(),
  limits: z
    .object({ maxReward: reward.nullish(), actsPerDay: integer(0, 1_000_000).nullish() })
    .nullish(),
  operatingNote: optional(prose(LIMITS.note)),
})

export function toColumns(
  { now }: Step,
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

const DelegationLimitsInput = builder.inputType('DelegationLimitsInput', {
  description: 'How far an agent may go without asking. Null lifts a limit; left out, it stays.',
  fields: (t) => ({
    maxReward: t.field({
      type: RewardInput,
      description: 'The largest reward that it may offer or accept. Any other currency is over it.',
    }),
    actsPerDay: t.int({
      description: 'How many scoped acts in a UTC day, not counting work on its own tasks.',
    }),
  }),
})

export function termsFields(
  t: PothosSchemaTypes.InputFieldBuilder<Types, 'InputObject'>,
): InputFieldMap {
  return {
    scopes: t.field({ type: [DelegationScope], description: 'All the scopes that it is to have.' }),
    autonomy: t.field({ type: AgentAutonomy, description: 'Which acts wait for your approval.' }),
    expiresAt: t.field({ type: 'DateTime', description: 'When it ends. Null for never.' }),
    limits: t.field({ type: DelegationLimitsInput, description: 'Past these, it must ask.' }),
    operatingNote: t.string({ description: 'Instructions for the agent.' }),
  }
}
