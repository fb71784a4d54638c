import { z } from 'zod'
import { command } from '../../kernel/command.js'
import { builder } from '../../kernel/graphql/builder.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { reference } from '../../kernel/input.js'
import { REVISION_ARG, requireRevision, revisionRead } from '../../kernel/revisions.js'
import { at } from '../identity/actors.js'
import { changeDelegation, lockDelegation } from './delegations.js'
import { setExpiryTimer } from './ending.js'
import { termsFields, termsInput, toColumns } from './terms-input.js'
import { wakeDelegate } from './wake-ups.js'

const delegationUpdate = command({
  name: 'delegationUpdate',
  by: 'member',
  input: z.object({ id: reference, input: termsInput, revision: revisionRead }),
  lock: (step, input) => lockDelegation(step, input),
  async run(act, { input, revision }, delegation) {
    requireRevision(`the delegation to ${delegation.agentName}`, delegation.revision, revision)
    const result = await changeDelegation(act, delegation, 'update', toColumns(act, input))
    if (input.expiresAt) await setExpiryTimer(act, delegation.id, input.expiresAt)
    await wakeDelegate(act, delegation, `${at(act.caller)} changed your delegation.`)
    return result
  },
})

const DelegationUpdateInput = builder.inputType('DelegationUpdateInput', {
  description: 'What to change. A field that is left out stays as it is.',
  fields: termsFields,
})

mutation(delegationUpdate, {
  description: 'Narrows or widens a delegation that you granted.',
  args: (arg) => ({
    id: arg.id({ required: true, description: "The delegation's id." }),
    input: arg({ type: DelegationUpdateInput, required: true, description: 'What to change.' }),
    revision: arg.int(REVISION_ARG),
  }),
  payload: { delegation: returns.entity('Delegation', 'The delegation.') },
})
