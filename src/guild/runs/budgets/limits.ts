import { MINUTE } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import type { AgentBudget, Run } from '../../../platform/database/models.js'
import type { AgentRow } from '../../kernel/caller.js'
import { ExactDecimal } from '../../kernel/exact-decimal.js'
import type { Step } from '../../kernel/step.js'
import {
  budgetOf,
  dayUseSlice,
  monthUseSlice,
  readBudgets,
  readDayUse,
  readMonthUse,
  UNUSED_DAY,
} from './budget-store.js'
import {
  budgetOfDefaults,
  costGauges,
  dayGauges,
  type Gauge,
  hasDayLimit,
  type MonthUse,
  startOfMonth,
} from './gauges.js'
import { warnOf, warnOfUnknownCost, whyHeld } from './warnings.js'

// Runs meet their budget here. Past runs are read only for a limit that applies, and only those of
// its day or month.

/** Says which limit keeps an agent from starting a run, and until when, or null if none does. */
export async function budgetObstacle(
  sql: Sql,
  agent: AgentRow,
  drivesModel: boolean,
  now: Date,
): Promise<{ message: string; until: Date } | null> {
  const { id } = agent
  const budget = (await readBudgets(sql, [id])).get(id) ?? budgetOfDefaults(id)
  const [days, months] = await Promise.all([
    hasDayLimit(budget, drivesModel) ? readDayUse(sql, [id], now) : null,
    budget.costAmount && readMonthUse(sql, [id], now),
  ])
  // The month's limit comes first, since it holds runs for longest.
  const reached = [
    ...costGauges(budget, months?.get(id) ?? [], now),
    ...dayGauges(budget, drivesModel, days?.get(id) ?? UNUSED_DAY, now),
  ].find(({ level }) => level === 'reached')
  if (!reached) return null
  const message = `${whyHeld(agent, reached)} Wait, or ask its owner or sponsor to change its budget.`
  return { message, until: reached.until }
}

/** `newRuns` is 1 while the command starts a run, which the stored runs lack. */
function gaugesOfDay(
  { copy, now }: Step,
  budget: AgentBudget,
  drivesModel: boolean,
  newRuns = 0,
): Gauge[] {
  if (!hasDayLimit(budget, drivesModel)) return []
  const day = copy.readOrAssume(dayUseSlice(budget.agentId), undefined) ?? UNUSED_DAY
  const runs = day.runs + newRuns
  const modelRuns = day.modelRuns + (drivesModel ? newRuns : 0)
  return dayGauges(budget, drivesModel, { ...day, runs, modelRuns }, now)
}

/** `added` is what the command reports beyond the stored runs. */
function gaugesOfMonth({ copy, now }: Step, budget: AgentBudget, added: MonthUse[] = []): Gauge[] {
  if (!budget.costAmount) return []
  const month = copy.readOrAssume(monthUseSlice(budget.agentId), undefined) ?? []
  return costGauges(budget, [...month, ...added], now)
}

/** Called when a run has started and when it has ended, under the lock of the agent's runs. */
export function warnOfSpending(step: Step, run: Run): void {
  const budget = budgetOf(step, run.agentId)
  const ofDay = gaugesOfDay(step, budget, run.drivesModel, step.copy.isNew(run) ? 1 : 0)
  warnOf(step, budget, [...ofDay, ...gaugesOfMonth(step, budget)])
  const hasUnknownCost = run.drivesModel && run.status === 'SUCCEEDED' && !run.costAmount
  if (budget.costAmount && hasUnknownCost) warnOfUnknownCost(step, budget)
}

export function warnOfNewLimits(step: Step, budget: AgentBudget): void {
  warnOf(step, budget, [...gaugesOfDay(step, budget, true), ...gaugesOfMonth(step, budget)])
}

function minuteOf({ startedAt }: Run, time: Date): number {
  return Math.floor((time.getTime() - startedAt.getTime()) / MINUTE)
}

type Progress = Pick<Run, 'reportedAt' | 'costAmount'>

/** Whether a report has brought a run's first cost, or taken it past another hundredth of the limit. */
function hasCostGrown({ costAmount: most }: AgentBudget, before: Progress, run: Run): boolean {
  const [was, is] = [before.costAmount, run.costAmount]
  if (!most || !is) return false
  return !was?.gt(0) || is.times(100).divToInt(most).gt(was.times(100).divToInt(most))
}

/**
 * Warns while a run goes on, so that a person can still stop it. Reports come every few seconds, so
 * the agent's other runs are summed only once a minute, or when this one's cost has grown by much.
 */
export function warnOfReport(step: Step, run: Run, before: Progress): void {
  const { agentId, startedAt, costAmount, costCurrency: currency } = run
  const isNewMinute = minuteOf(run, run.reportedAt) > minuteOf(run, before.reportedAt)
  const rise = new ExactDecimal(costAmount ?? 0).minus(before.costAmount ?? 0)
  const hasRisen = rise.gt(0) && startedAt >= startOfMonth(step.now)
  if (!isNewMinute && !hasRisen) return

  const budget = budgetOf(step, agentId)
  // A run that has ended has no next minute.
  if (!isNewMinute && !run.endedAt && !hasCostGrown(budget, before, run)) return
  const added = { currency, amount: rise.toFixed(), runs: 0, lastPaidAt: startedAt }
  warnOf(step, budget, [
    ...(isNewMinute ? gaugesOfDay(step, budget, run.drivesModel) : []),
    ...gaugesOfMonth(step, budget, hasRisen ? [added] : []),
  ])
}
