import type { Delegation } from '../../../platform/database/models.js'
import type { SqlStep } from '../../kernel/step.js'
import { sqlTimer } from '../../kernel/timer.js'
import { failRequests } from '../approvals/approvals.js'
import { at, requireActor } from '../identity/actors.js'
import { lockToChangeAuthority } from '../identity/authority-locks.js'
import { endWorkers } from '../workers/workers.js'
import { whereLapsed } from './standing.js'
import { wakeDelegate } from './wake-ups.js'

/** Ends the workers, chat groups and waiting approvals of a delegation that has ended, and passes its inbox on. */
export async function endWhatDependsOn(step: SqlStep, delegation: Delegation): Promise<void> {
  const { id, agentId } = delegation
  await step.hooks.onDelegationEnded(step, delegation)
  const failure = {
    errorCode: 'DELEGATION_INACTIVE',
    errorMessage: 'The delegation has ended. The agent must get a new one before it asks again.',
  } as const
  await failRequests(step, { delegationId: id }, failure)
  await endWorkers(step, { rootId: agentId, delegationIds: { has: id } })
}

/** Marks and announces an expiry. The authority itself ended at `expiresAt`, with or without this. */
export async function markIfExpired(step: SqlStep, delegation: Delegation): Promise<boolean> {
  const { tx, now, commandLog } = step
  const { id, agentId, memberId } = delegation
  const { count } = await tx.delegation.updateMany({
    where: { id, ...whereLapsed(now) },
    data: { status: 'EXPIRED' },
  })
  if (count === 0) return false

  const agent = at(await requireActor(tx, agentId, 'id'))
  const member = at(await requireActor(tx, memberId, 'id'))
  commandLog.emit({
    kind: 'DELEGATION_EXPIRED',
    summary: `The delegation from ${member} to ${agent} has expired.`,
    to: 'guild',
    actorId: null,
    delegationId: id,
    targetId: agentId,
  })
  await endWhatDependsOn(step, delegation)
  return true
}

export const setExpiryTimer = sqlTimer('delegationExpire', async (step, id) => {
  const delegation = await step.tx.delegation.findUniqueOrThrow({ where: { id } })
  await lockToChangeAuthority(step.tx, delegation.agentId)
  step.commandLog.about({ type: 'delegation', id }, { delegationId: id })
  // The agent is woken before anything else, because an inbox keeps only the first item for a
  // cause, and ending the delegation may wake it too. The item is rolled back if nothing has
  // expired.
  await wakeDelegate(step, delegation, 'A delegation to you has expired.')
  return markIfExpired(step, delegation)
})
