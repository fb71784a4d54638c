import type { Delegation } from '../../../platform/database/models.js'
import type { SqlWakingStep } from '../../kernel/hooks.js'

/**
 * Tells an agent that its delegation has changed. It is woken as itself and not for the member, so
 * it sees the item whatever has become of the delegation.
 */
export async function wakeDelegate(
  step: SqlWakingStep,
  { id, agentId }: Pick<Delegation, 'id' | 'agentId'>,
  happened: string,
): Promise<void> {
  await step.hooks.wakeInPerson(step, agentId, {
    kind: 'DELEGATION_CHANGED',
    summary: `${happened} Read delegation { status scopes } before you act.`,
    delegationId: id,
  })
}
