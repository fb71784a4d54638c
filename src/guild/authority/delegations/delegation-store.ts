// These read delegations for a rule.

import type { ActorStatus, Delegation } from '../../../platform/database/models.js'
import type { Shape } from '../../../platform/database/rows.js'
import { manyRows, objectOf, plainValue, readRows, rowOf } from '../../../platform/database/rows.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { sqlOpen, stands } from './standing.js'

export type OpenDelegation = Delegation & { memberStatus: ActorStatus }

/** The delegations of an agent that are not marked as ended. `agentId` is a SQL expression. */
export function openDelegationsOf(agentId: string): Shape<OpenDelegation[]> {
  const memberStatus = plainValue<ActorStatus>(
    '(SELECT status FROM actors WHERE id = delegation.member_id)',
  )
  return manyRows(
    rowOf('Delegation', 'delegation', { memberStatus }),
    `FROM delegations AS delegation WHERE ${sqlOpen('delegation')} AND agent_id = ${agentId}`,
  )
}

const OF_AGENT = objectOf({
  id: plainValue<string>('asked.id'),
  open: openDelegationsOf('asked.id'),
})

export const openDelegationsSlice = batchedSlice('open delegations', async ({ tx }, agentIds) => {
  const agents = await readRows(tx, OF_AGENT)`/* readOpenDelegations */
    SELECT ${OF_AGENT.json} FROM unnest((SELECT ${agentIds}::uuid[])) AS asked (id)`
  return new Map(agents.map(({ id, open }) => [id, open]))
})

/** For each holding, the active or paused delegation behind it, if there is one. */
export function delegationsBehind(
  { copy, now }: Step,
  holdings: readonly Holding[],
): (OpenDelegation | undefined)[] {
  for (const { actorId, onBehalfOfId } of holdings) {
    if (onBehalfOfId) copy.want(openDelegationsSlice(actorId))
  }
  return holdings.map(({ actorId, onBehalfOfId }) => {
    const open = onBehalfOfId ? copy.read(openDelegationsSlice(actorId)) : []
    return open?.find((each) => each.memberId === onBehalfOfId && stands(each, now))
  })
}

/** The same holdings as they stand now. What an agent held has passed on if its delegation has ended. */
export function holdingsNow<Held extends Holding>(step: Step, holdings: readonly Held[]): Held[] {
  const delegations = delegationsBehind(step, holdings)
  return holdings.map((holding, index) =>
    holding.onBehalfOfId && !delegations[index]
      ? { ...holding, actorId: holding.onBehalfOfId, onBehalfOfId: null }
      : holding,
  )
}

const DELEGATION = rowOf('Delegation', 'delegation')

/** The newest delegation between the two, whether or not it has ended. */
export const latestDelegationSlice = slice(
  'latest delegation',
  async ({ tx }, agentId: string, memberId: string) => {
    const [latest] = await readRows(tx, DELEGATION)`/* readLatestDelegation */
      SELECT ${DELEGATION.json} FROM delegations AS delegation
      WHERE agent_id = ${agentId}::uuid AND member_id = ${memberId}::uuid ORDER BY id DESC LIMIT 1`
    return latest ?? null
  },
)
