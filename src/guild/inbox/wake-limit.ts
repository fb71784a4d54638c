import { HOUR, later } from '../../platform/clock.js'
import type { Sql } from '../../platform/database/client.js'
import type { WakeLimit } from '../../platform/database/models.js'
import { querySql } from '../../platform/database/statements.js'
import { keeperOf } from '../authority/identity/actors.js'
import type { Caller } from '../kernel/caller.js'
import type { Step } from '../kernel/command.js'
import { moderatorIds, type NewItem, tellPeople } from './items.js'

// An agent may wake other agents only so often in an hour. This stops the loops that a room's brake
// cannot see, such as one that runs through the board.

export const USUAL_WAKE_LIMIT = 200

/**
 * The item that reports a reached limit has the same kind as a brake's. This ending of its cause
 * tells them apart.
 */
export const WAKE_LIMIT_CAUSE = 'wake limit'

export async function lockWakeLimit(tx: Sql, agentId: string): Promise<WakeLimit> {
  const [limit] = await querySql<[WakeLimit]>(tx)`/* lockWakeLimit */
    INSERT INTO wake_limits (agent_id, per_hour) VALUES (${agentId}::uuid, ${USUAL_WAKE_LIMIT}::int)
    ON CONFLICT (agent_id) DO UPDATE SET per_hour = wake_limits.per_hour
    RETURNING agent_id AS "agentId", per_hour AS "perHour",
      reached_at AS "reachedAt", released_at AS "releasedAt"`
  return limit
}

async function countRecent({ tx, now }: Step, agentId: string): Promise<number> {
  const [{ used }] = await querySql<[{ used: number }]>(tx)`/* countWakeUps */
    SELECT count(*)::int AS used FROM inbox_items
    WHERE charged_to_id = ${agentId}::uuid AND created_at > greatest(
      ${later(now, -HOUR)}, (SELECT released_at FROM wake_limits WHERE agent_id = ${agentId}::uuid))`
  return used
}

/**
 * Locks an agent's limit and counts what is left of it. The count is a later statement than the
 * lock, so it sees the wake-ups of whoever held the lock before.
 */
async function lockAndCount(
  step: Step,
  agentId: string,
): Promise<{ limit: WakeLimit; left: number }> {
  const [limit, used] = await Promise.all([
    lockWakeLimit(step.tx, agentId),
    countRecent(step, agentId),
  ])
  return { limit, left: limit.reachedAt ? 0 : Math.max(limit.perHour - used, 0) }
}

/** What an agent may spend on wake-ups that can be done without. Half of its limit is kept for work. */
export async function spareWakeUps(step: Step, agent: Caller): Promise<number> {
  const { limit, left } = await lockAndCount(step, agent.rootId)
  return Math.max(left - Math.ceil(limit.perHour / 2), 0)
}

async function reportReached(step: Step, agent: Caller, limit: WakeLimit): Promise<void> {
  const { tx, now, commandLog } = step
  await tx.wakeLimit.update({ where: { agentId: limit.agentId }, data: { reachedAt: now } })

  const name = `@${agent.worker?.chain[0] ?? agent.handle}`
  const keeperId = keeperOf(agent)
  const peopleIds = keeperId ? [keeperId] : await moderatorIds(step)
  const summary = `${name} has woken agents ${limit.perHour} times within an hour, so its further wake-ups are held.`
  commandLog.emit({
    kind: 'WAKE_LIMIT_REACHED',
    summary,
    to: [limit.agentId, ...peopleIds],
    targetId: limit.agentId,
  })
  await tellPeople(step, peopleIds, {
    kind: 'LOOP_BRAKED',
    subjectId: limit.agentId,
    cause: `${commandLog.id} ${WAKE_LIMIT_CAUSE}`,
    summary: `${summary} Let them through with wakeUpsRelease(agentId: "${name}").`,
  })
}

/** Counts an agent's wake-ups of agents, and marks those past its limit as held. */
export async function chargeWakeUps(step: Step, agent: Caller, items: NewItem[]): Promise<void> {
  if (items.length === 0) return
  const { limit, left } = await lockAndCount(step, agent.rootId)
  for (const [index, item] of items.entries()) {
    item.chargedToId = agent.rootId
    if (index >= left) item.holds.push('WAKE_LIMIT')
  }
  if (items.length > left && !limit.reachedAt) await reportReached(step, agent, limit)
}
