import { DAY, HOUR, later } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import { type AgentBudget, Prisma } from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import { batchedSlice } from '../../kernel/deciding/slices.js'
import { grouped } from '../../kernel/graphql/context.js'
import type { Step } from '../../kernel/step.js'
import { budgetOfDefaults, type DayUse, type MonthUse, startOfDay, startOfMonth } from './gauges.js'

const BUDGET = rowOf('AgentBudget', 'budget')

/** A run lasts a day at most, so none that started earlier than this before midnight outlasts it. */
const LOOK_BACK = DAY + HOUR

export const UNUSED_DAY: DayUse = { runs: 0, seconds: 0, modelRuns: 0, modelSeconds: 0 }

/**
 * How long the run with the alias `run` has lasted, from `since` on if that is given. A live one counts
 * until now, and one that has fallen silent until its last report.
 */
export function sqlSecondsOfRun(now: Date, since: Date | null = null): Prisma.Sql {
  return Prisma.sql`greatest(0, extract(epoch FROM
    coalesce(run.ended_at, CASE WHEN run.expires_at > ${now} THEN ${now} ELSE run.reported_at END)
      - greatest(run.started_at, ${since}::timestamptz)))`
}

export async function readBudgets(sql: Sql, agentIds: string[]): Promise<Map<string, AgentBudget>> {
  const budgets = await readRows(sql, BUDGET)`/* readBudgets */
    SELECT ${BUDGET.json} FROM agent_budgets AS budget WHERE agent_id = ${anyId(agentIds)}`
  return new Map(budgets.map((budget) => [budget.agentId, budget]))
}

/** A run that passes midnight gives each day its own part. */
export async function readDayUse(
  sql: Sql,
  agentIds: string[],
  now: Date,
): Promise<Map<string, DayUse>> {
  const midnight = startOfDay(now)
  const rows = await querySql<(DayUse & { agentId: string })[]>(sql)`/* readDayUse */
    SELECT agent_id AS "agentId",
      count(*) FILTER (WHERE is_new)::int AS runs,
      sum(seconds)::float8 AS seconds,
      count(*) FILTER (WHERE is_new AND drives_model)::int AS "modelRuns",
      coalesce(sum(seconds) FILTER (WHERE drives_model), 0)::float8 AS "modelSeconds"
    FROM (
      SELECT agent_id, drives_model, started_at >= ${midnight} AS is_new,
        ${sqlSecondsOfRun(now, midnight)} AS seconds
      FROM runs AS run
      WHERE agent_id = ${anyId(agentIds)} AND started_at >= ${later(midnight, -LOOK_BACK)}
    ) AS run
    GROUP BY agent_id`
  return new Map(rows.map(({ agentId, ...use }) => [agentId, use]))
}

/** Each run holds its own total, so a figure that was reported many times is added once. */
export async function readMonthUse(
  sql: Sql,
  agentIds: string[],
  now: Date,
): Promise<Map<string, MonthUse[]>> {
  const rows = await querySql<(MonthUse & { agentId: string })[]>(sql)`/* readMonthUse */
    SELECT agent_id AS "agentId", cost_currency AS currency, count(*)::int AS runs,
      trim_scale(coalesce(sum(cost_amount), 0)) AS amount,
      max(started_at) FILTER (WHERE cost_amount > 0) AS "lastPaidAt"
    FROM runs
    WHERE agent_id = ${anyId(agentIds)} AND started_at >= ${startOfMonth(now)}
    GROUP BY agent_id, cost_currency ORDER BY cost_currency`
  return grouped(rows, (row) => row.agentId)
}

export const budgetSlice = batchedSlice('budget', ({ tx }, agentIds) => readBudgets(tx, agentIds))

export const dayUseSlice = batchedSlice('use of a day', ({ tx, now }, agentIds) =>
  readDayUse(tx, agentIds, now),
)

export const monthUseSlice = batchedSlice('use of a month', ({ tx, now }, agentIds) =>
  readMonthUse(tx, agentIds, now),
)

/** An agent's stored budget, as the command has left it. */
export function storedBudgetOf({ copy }: Step, agentId: string): AgentBudget | undefined {
  const stored = copy.readOrAssume(budgetSlice(agentId), undefined)
  return stored ? copy.adopt('AgentBudget', stored) : copy.find('AgentBudget', agentId)
}

export function budgetOf(step: Step, agentId: string): AgentBudget {
  return storedBudgetOf(step, agentId) ?? budgetOfDefaults(agentId)
}
