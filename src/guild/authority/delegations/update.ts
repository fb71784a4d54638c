import { z } from 'zod'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, reference } from '../../kernel/input.js'
import { requireRevision, revisionRead } from '../../kernel/revisions.js'
import { at } from '../identity/actors.js'
import { changeDelegation, lockDelegation } from './delegations.js'
import { setExpiryTimer } from './ending.js'
import { termsInput, toColumns } from './terms-input.js'
import { wakeDelegate } from './wake-ups.js'

const changes = inputObject(
  'DelegationUpdateInput',
  'What to change. A field that is left out stays as it is.',
  termsInput.shape,
)

sqlCommand({
  name: 'delegationUpdate',
  description: 'Narrows or widens a delegation that you granted.',
  by: 'member',
  input: z.object({
    id: reference.describe("The delegation's id."),
    input: changes.describe('What to change.'),
    revision: revisionRead,
  }),
  lock: (step, input) => lockDelegation(step, input),
  async run(act, { input, revision }, delegation) {
    requireRevision(`the delegation to ${delegation.agentName}`, delegation.revision, revision)
    const result = await changeDelegation(act, delegation, 'update', toColumns(act, input))
    if (input.expiresAt) await setExpiryTimer(act, delegation.id, input.expiresAt)
    await wakeDelegate(act, delegation, `${at(act.caller)} changed your delegation.`)
    return result
  },
  payload: { delegation: returns.entity('Delegation', 'The delegation.') },
})
