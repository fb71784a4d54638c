import { z } from 'zod'
import * as models from '../../platform/database/models.js'
import { command } from '../core/command.js'
import {
  instant,
  LIMITS,
  omittable,
  optional,
  prose,
  reference,
  requireFuture,
} from '../core/input.js'
import { builder } from '../graphql/builder.js'
import { mutation, returns } from '../graphql/mutation.js'
import { changeDelegation, lockDelegation, scopeList } from './delegations.js'
import { AgentAutonomy, DelegationScope } from './enums.js'

const changes = z.object({
  scopes: omittable(scopeList),
  autonomy: omittable(z.enum(models.AgentAutonomy)),
  expiresAt: instant.nullish(),
  operatingNote: optional(prose(LIMITS.note)),
})

const delegationUpdate = command({
  name: 'delegationUpdate',
  by: 'member',
  input: z.object({ id: reference, input: changes }),
  lock: lockDelegation,
  run(act, { input }, delegation) {
    requireFuture(input.expiresAt, act.now, 'input.expiresAt')
    return changeDelegation(act, delegation, 'update', input)
  },
})

const DelegationUpdateInput = builder.inputType('DelegationUpdateInput', {
  description: 'What to change. A field that is left out stays as it is.',
  fields: (t) => ({
    scopes: t.field({ type: [DelegationScope], description: 'All the scopes that it is to have.' }),
    autonomy: t.field({ type: AgentAutonomy, description: 'Which acts wait for your approval.' }),
    expiresAt: t.field({ type: 'DateTime', description: 'When it ends. Null for never.' }),
    operatingNote: t.string({ description: 'Instructions for the agent.' }),
  }),
})

mutation(delegationUpdate, {
  description: 'Narrows or widens a delegation that you granted.',
  args: (arg) => ({
    id: arg.id({ required: true, description: "The delegation's id." }),
    input: arg({ type: DelegationUpdateInput, required: true, description: 'What to change.' }),
  }),
  payload: { delegation: returns.entity('Delegation', 'The delegation.') },
})
