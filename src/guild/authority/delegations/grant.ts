import { z } from 'zod'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { askAboutEarlierTokens } from '../approvals/request-token.js'
import { at, requireAgent } from '../identity/actors.js'
import { lockToChangeAuthority } from '../identity/authority-locks.js'
import { countEarlierActs } from './daily-acts.js'
import { createDelegation } from './delegations.js'
import { markIfExpired, setExpiryTimer } from './ending.js'
import { WHERE_OPEN } from './standing.js'
import { termsInput, toColumns } from './terms-input.js'
import { wakeDelegate } from './wake-ups.js'

const newDelegation = inputObject(
  'DelegationGrantInput',
  'A new delegation. By default it is DELEGATED, with no scopes, limits or end.',
  {
    ...termsInput.shape,
    agentId: reference.describe('Your own agent, or a free one.'),
  },
)

sqlCommand({
  name: 'delegationGrant',
  description: 'Lets an agent act for you.',
  by: 'member',
  input: z.object({ input: newDelegation.describe('To whom, and what.') }),
  async lock({ tx, caller, commandLog }, { input }) {
    const agent = await requireAgent(tx, input.agentId, 'input.agentId')
    commandLog.about({ type: 'actor', id: agent.id, code: at(agent) }, { targetId: agent.id })
    const { ownerId, classification } = agent.agent
    if (agent.worker || (ownerId !== caller.id && classification !== 'FREE_AGENT')) {
      const message = `${at(agent)} is neither your own agent nor a free agent. Choose one that is.`
      throw new Refusal('FORBIDDEN', message, 'input.agentId')
    }
    await lockToChangeAuthority(tx, agent.id)
    return agent
  },
  async run(act, { input: { agentId: _named, ...input } }, agent) {
    const { tx, caller, commandLog, hooks } = act
    const parties = await hooks.beforeDelegationGranted(act, agent.id)
    const earlier = await tx.delegation.findFirst({
      where: { memberId: caller.id, agentId: agent.id, ...WHERE_OPEN },
    })
    if (earlier && !(await markIfExpired(act, earlier))) {
      const message = `You already delegate to ${at(agent)}. Change that with delegationUpdate(id: "${earlier.id}").`
      throw new Refusal('INVALID_TRANSITION', message, 'input.agentId')
    }

    const { scopes = [], autonomy = 'DELEGATED', ...terms } = toColumns(act, input)
    const grant = { member: caller, agent, change: 'GRANT' } as const
    const delegation = await createDelegation(act, grant, { ...terms, scopes, autonomy })
    const { id, expiresAt } = delegation
    if (expiresAt) await setExpiryTimer(act, id, expiresAt)
    commandLog.about(
      { type: 'delegation', id, code: at(agent) },
      { delegationId: id, targetId: agent.id },
    )
    await countEarlierActs(act, delegation)
    await askAboutEarlierTokens(act, agent)
    await wakeDelegate(act, { id, agentId: agent.id }, `${at(caller)} has delegated to you.`)
    await hooks.onDelegationGranted(act, agent.id, parties)
    return { delegation: id }
  },
  payload: { delegation: returns.entity('Delegation', 'The delegation.') },
})
