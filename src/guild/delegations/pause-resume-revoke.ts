import { z } from 'zod'
import { command } from '../core/command.js'
import { reference } from '../core/input.js'
import { mutation, returns } from '../graphql/mutation.js'
import { changeDelegation, lockDelegation } from './delegations.js'
import { endWhatHangsOn } from './ending.js'
import type { DelegationAction } from './status.js'

function statusCommand(name: string, action: DelegationAction, description: string): void {
  const changeStatus = command({
    name,
    by: 'member',
    input: z.object({ id: reference }),
    lock: lockDelegation,
    async run(act, _input, delegation) {
      const result = await changeDelegation(act, delegation, action)
      if (action === 'revoke') await endWhatHangsOn(act, delegation)
      return result
    },
  })
  mutation(changeStatus, {
    description,
    args: (arg) => ({ id: arg.id({ required: true, description: "The delegation's id." }) }),
    payload: { delegation: returns.entity('Delegation', 'The delegation.') },
  })
}

statusCommand(
  'delegationPause',
  'pause',
  'Stops an agent from acting and reading for you. Once this returns, no act of its gets through.',
)
statusCommand('delegationResume', 'resume', 'Puts a paused delegation back in force.')
statusCommand(
  'delegationRevoke',
  'revoke',
  'Ends a delegation for good. What the agent held for you passes to you.',
)
