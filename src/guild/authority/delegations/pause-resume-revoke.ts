import { z } from 'zod'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { at } from '../identity/actors.js'
import { changeDelegation, lockDelegation } from './delegations.js'
import { endWhatDependsOn } from './ending.js'
import type { DelegationAction } from './status.js'
import { wakeDelegate } from './wake-ups.js'

function statusCommand(name: string, action: DelegationAction, description: string): void {
  sqlCommand({
    name,
    description,
    by: 'member',
    input: z.object({ id: reference.describe("The delegation's id.") }),
    lock: (step, input) => lockDelegation(step, input),
    async run(act, _input, delegation) {
      const result = await changeDelegation(act, delegation, action)
      // A pause does not wake the agent, since it is meant to quieten it.
      if (action !== 'pause') {
        await wakeDelegate(act, delegation, `${at(act.caller)} ${action}d your delegation.`)
      }
      if (action === 'pause') await act.hooks.onDelegationPaused(act, delegation)
      if (action === 'resume') await act.hooks.onDelegationResumed(act, delegation)
      if (action === 'revoke') await endWhatDependsOn(act, delegation)
      return result
    },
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
