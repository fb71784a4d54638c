// This file says which items a run may claim, and what keeps an agent from starting one.

import type { Sql } from '../../platform/database/client.js'
import type { InboxItem } from '../../platform/database/models.js'
import { Prisma } from '../../platform/database/models.js'
import { readRows, rowOf } from '../../platform/database/rows.js'
import { querySql } from '../../platform/database/statements.js'
import { stands } from '../authority/delegations/standing.js'
import { isAgent } from '../authority/identity/actors.js'
import { sqlRunLive } from '../authority/identity/run-tokens.js'
import { sqlDeliveredTo } from '../inbox/page.js'
import type { AgentRow, Caller } from '../kernel/caller.js'
import type { Hooks } from '../kernel/hooks.js'
import { Refusal } from '../kernel/refusal.js'
import { budgetObstacle } from './budgets/limits.js'
import { RUN_END_CAUSES } from './causes.js'
import { sqlWaitingStranger } from './permissions/strangers.js'

const MOST_LIVE_RUNS = 100

/** Who wants to start a run, and of which sort. */
export interface Starter {
  agent: Caller & AgentRow
  drivesModel: boolean
  now: Date
  hooks: Hooks
}

export function requireStarter(caller: Caller | null): Caller & AgentRow {
  if (caller && isAgent(caller) && !caller.worker && !caller.run) return caller
  const message = "Only an agent's own token starts runs. Read your inbox instead."
  throw new Refusal('FORBIDDEN', message)
}

/** Whether its owner has paused the agent, or is suspended. Its runs in its own name then wait too. */
function isHaltedByOwner({ agent, now }: Starter): boolean {
  const { ownerId } = agent.agent
  const delegation = agent.delegations.find(
    (each) => each.memberId === ownerId && stands(each, now),
  )
  if (!delegation || agent.withheld.some(({ id }) => id === delegation.id)) return false
  return !agent.actsFor.includes(delegation.memberId)
}

/** A condition on the alias `item`: it waits for a run. */
export function sqlUnclaimed(starter: Starter): Prisma.Sql {
  const { agent, now, hooks } = starter
  return Prisma.sql`${sqlDeliveredTo(agent)} AND item.acknowledged_at IS NULL AND NOT item.is_parked
    AND (${hooks.sqlNotDeliveredElsewhere})
    AND (item.run_id IS NULL OR NOT EXISTS (
      SELECT FROM runs WHERE id = item.run_id AND ${sqlRunLive('runs', now)} OFFSET 0))
    AND (item.on_behalf_of_id IS NOT NULL OR NOT ${isHaltedByOwner(starter)}::boolean)
    AND NOT EXISTS (SELECT FROM rooms WHERE id = item.room_id AND stopped)
    AND NOT EXISTS (
      SELECT FROM room_agents WHERE room_id = item.room_id AND agent_id = item.recipient_id AND muted)`
}

/** A run may claim it, once any pause after a failure is over. */
export function sqlLetThrough(starter: Starter): Prisma.Sql {
  if (!starter.drivesModel) return sqlUnclaimed(starter)
  return Prisma.sql`${sqlUnclaimed(starter)} AND NOT EXISTS (${sqlWaitingStranger(starter.agent)})`
}

function sqlClaimable(starter: Starter): Prisma.Sql {
  return Prisma.sql`${sqlLetThrough(starter)}
    AND (item.retry_at IS NULL OR item.retry_at <= ${starter.now}::timestamptz)`
}

const ITEM = rowOf('InboxItem', 'item')

/** The oldest item that can be claimed, and those after it in the same room and for the same member. */
export function readNextItems(sql: Sql, starter: Starter, most: number): Promise<InboxItem[]> {
  const claimable = sqlClaimable(starter)
  return readRows(sql, ITEM)`
    WITH oldest AS (
      SELECT room_id, on_behalf_of_id FROM inbox_items AS item WHERE ${claimable} ORDER BY position LIMIT 1
    )
    SELECT ${ITEM.json} FROM inbox_items AS item
    WHERE ${claimable} AND item.room_id IS NOT DISTINCT FROM (SELECT room_id FROM oldest)
      AND item.on_behalf_of_id IS NOT DISTINCT FROM (SELECT on_behalf_of_id FROM oldest)
    ORDER BY position LIMIT ${most}`
}

/** When the first of the items that pause after a failure can be claimed again. */
export async function readNextRetry(sql: Sql, starter: Starter): Promise<Date | null> {
  const [{ at }] = await querySql<[{ at: Date | null }]>(sql)`
    SELECT min(retry_at) AS at FROM inbox_items AS item
    WHERE item.retry_at IS NOT NULL AND ${sqlLetThrough(starter)}`
  return at
}

export interface Obstacle {
  message: string
  /** When it ends by itself, where that is known. */
  until?: Date
}

/** Says what keeps an agent from starting any run now, or null if nothing does. */
export async function obstacleToStart(sql: Sql, starter: Starter): Promise<Obstacle | null> {
  const { agent, drivesModel, now } = starter
  const [{ until, live }] = await querySql<[{ until: Date | null; live: number }]>(
    sql,
  )`/* readRunObstacles */
    SELECT
      (SELECT max(retry_at) FROM runs
        WHERE agent_id = ${agent.id}::uuid AND cause = 'QUOTA' AND retry_at > ${now}::timestamptz) AS until,
      (SELECT count(*)::int FROM runs WHERE agent_id = ${agent.id}::uuid AND ${sqlRunLive('runs', now)}) AS live`
  if (until) {
    const message = `${RUN_END_CAUSES.QUOTA} Runs wait until ${until.toISOString()}. Wait, or have its owner retry the last run.`
    return { message, until }
  }
  if (live >= MOST_LIVE_RUNS) {
    return { message: `An agent has at most ${MOST_LIVE_RUNS} runs at once. Let one end first.` }
  }
  return budgetObstacle(sql, agent, drivesModel, now)
}
