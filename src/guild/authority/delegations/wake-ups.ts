import type { Delegation } from '../../../platform/database/models.js'
import { inPerson } from '../../inbox/items.js'
import { type WakingStep, wake } from '../../inbox/wake.js'

/** In person, so that the agent sees it whatever has become of the delegation. */
export async function wakeDelegate(
  step: WakingStep,
  { id, agentId }: Pick<Delegation, 'id' | 'agentId'>,
  happened: string,
): Promise<void> {
  await wake(step, {
    kind: 'DELEGATION_CHANGED',
    summary: `${happened} Read delegation { status scopes } before you act.`,
    to: [inPerson(agentId)],
    delegationId: id,
  })
}
