import { HOUR, later } from '../../platform/clock.js'
import type { WakeLimit } from '../../platform/database/models.js'
import { readRows, rowOf } from '../../platform/database/rows.js'
import { querySql } from '../../platform/database/statements.js'
import { moderatorIds } from '../authority/identity/actor-store.js'
import { keeperOf } from '../authority/identity/actors.js'
import type { Caller } from '../kernel/caller.js'
import { slice } from '../kernel/deciding/slices.js'
import type { Step } from '../kernel/step.js'
import { type NewItem, tellPeople } from './items.js'

// An agent may wake other agents only so often in an hour. This stops the loops that a room's brake
// cannot see, such as one that runs through the board.

export const USUAL_WAKE_LIMIT = 200

/**
 * The item that reports a reached limit has the same kind as a brake's. This ending of its cause
 * tells them apart.
 */
export const WAKE_LIMIT_CAUSE = 'wake limit'

const LIMIT = rowOf('WakeLimit', 'wake_limits')

/** The count is a later statement than the lock, so it sees the wake-ups of whoever held the lock before. */
const limitSlice = slice(
  'wake limit',
  async ({ tx, now }, agentId: string) => {
    const [[limit], [{ used }]] = await Promise.all([
      readRows(tx, LIMIT)`/* lockWakeLimit */
        INSERT INTO wake_limits (agent_id, per_hour) VALUES (${agentId}::uuid, ${USUAL_WAKE_LIMIT}::int)
        ON CONFLICT (agent_id) DO UPDATE SET per_hour = wake_limits.per_hour
        RETURNING ${LIMIT.json}`,
      querySql<[{ used: number }]>(tx)`/* countWakeUps */
        SELECT count(*)::int AS used FROM inbox_items
        WHERE charged_to_id = ${agentId}::uuid AND created_at > greatest(
          ${later(now, -HOUR)}, (SELECT released_at FROM wake_limits WHERE agent_id = ${agentId}::uuid))`,
    ])
    return { limit: limit as WakeLimit, used }
  },
  { locks: 'wake limit' },
)

/** Locks an agent's limit, and counts what this command and earlier ones have left of it. */
function lockWakeLimit({ copy }: Step, agentId: string): { limit: WakeLimit; left: number } {
  const unused = { agentId, perHour: USUAL_WAKE_LIMIT, reachedAt: null, releasedAt: null }
  const stored = copy.readOrAssume(limitSlice(agentId), { limit: unused, used: 0 })
  const limit = copy.adopt('WakeLimit', stored.limit)
  const charged = copy
    .rows('InboxItem')
    .filter((item) => item.chargedToId === agentId && copy.isNew(item))
  return {
    limit,
    left: limit.reachedAt ? 0 : Math.max(limit.perHour - stored.used - charged.length, 0),
  }
}

/**
 * Locks an agent's limit before the rule goes on. Whatever the rule reads afterwards includes every
 * item that the limit has held so far.
 */
export function lockWakeLimitFirst(step: Step, agentId: string): WakeLimit {
  step.copy.read(limitSlice(agentId))
  return lockWakeLimit(step, agentId).limit
}

/** What an agent may spend on wake-ups that can be done without. Half of its limit is kept for work. */
export function spareWakeUps(step: Step, agent: Caller): number {
  const { limit, left } = lockWakeLimit(step, agent.rootId)
  return Math.max(left - Math.ceil(limit.perHour / 2), 0)
}

function reportReached(step: Step, agent: Caller, limit: WakeLimit): void {
  const { copy, now, commandLog } = step
  copy.update('WakeLimit', limit, { reachedAt: now })

  const name = `@${agent.worker?.chain[0] ?? agent.handle}`
  const keeperId = keeperOf(agent)
  const peopleIds = keeperId ? [keeperId] : moderatorIds(step)
  const summary = `${name} has woken agents ${limit.perHour} times within an hour, so its further wake-ups are held.`
  commandLog.emit({
    kind: 'WAKE_LIMIT_REACHED',
    summary,
    to: [limit.agentId, ...peopleIds],
    targetId: limit.agentId,
  })
  tellPeople(step, peopleIds, {
    kind: 'LOOP_BRAKED',
    subjectId: limit.agentId,
    cause: `${commandLog.id} ${WAKE_LIMIT_CAUSE}`,
    summary: `${summary} Let them through with wakeUpsRelease(agentId: "${name}").`,
  })
}

/** Counts an agent's wake-ups of agents, and marks those past its limit as held. */
export function chargeWakeUps(step: Step, agent: Caller, items: NewItem[]): void {
  if (items.length === 0) return
  const { limit, left } = lockWakeLimit(step, agent.rootId)
  for (const [index, item] of items.entries()) {
    item.chargedToId = agent.rootId
    if (index >= left) item.holds.push('WAKE_LIMIT')
  }
  if (items.length > left && !limit.reachedAt) reportReached(step, agent, limit)
}
