import { DAY, later } from '../../../platform/clock.js'
import type { AgentBudget, Prisma } from '../../../platform/database/models.js'
import { ExactDecimal } from '../../kernel/exact-decimal.js'

// These plain functions hold what an agent has used against its limits.

/** The limits of a day that nobody has set. They count and hold only runs that drive a model. */
export const DEFAULT_RUNS_PER_DAY = 200
export const DEFAULT_MINUTES_PER_DAY = 720

const WARNING_PERCENT = 80

export type BudgetLimit = 'RUNS' | 'MINUTES' | 'COST'

/** The runs that started today, and the time that any run has lasted since midnight. */
export interface DayUse {
  runs: number
  seconds: number
  /** The same of those that drive a model. */
  modelRuns: number
  modelSeconds: number
}

/** The runs that started this month and reported their cost in one currency, or reported none. */
export interface MonthUse {
  currency: string | null
  amount: string
  runs: number
  /** When the last of them that cost more than nothing started. */
  lastPaidAt: Date | null
}

/** One limit, and how much of it is used. */
export interface Gauge {
  limit: BudgetLimit
  level: 'low' | 'high' | 'reached'
  /** What is used of it, in words that follow the agent's name. */
  words: string
  /** Why the limit cannot be checked, if a cost came in this other currency. */
  otherCurrency?: string
  /** The day or month that it counts. */
  period: string
  /** When the next one begins. */
  until: Date
}

export function startOfDay(now: Date): Date {
  return new Date(now.toISOString().slice(0, 10))
}

export function startOfMonth(now: Date, monthsLater = 0): Date {
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + monthsLater))
}

export function budgetOfDefaults(agentId: string): AgentBudget {
  const noCostLimit = { costAmount: null, costCurrency: null, costSetAt: null }
  return { agentId, runsPerDay: null, minutesPerDay: null, ...noCostLimit }
}

/** Today's runs and whole minutes, as the limits count them. */
export function countedToday(budget: AgentBudget, day: DayUse): { runs: number; minutes: number } {
  const seconds = budget.minutesPerDay === null ? day.modelSeconds : day.seconds
  return {
    runs: budget.runsPerDay === null ? day.modelRuns : day.runs,
    minutes: Math.floor(seconds / 60),
  }
}

function levelOf(used: number | Prisma.Decimal, most: number | Prisma.Decimal): Gauge['level'] {
  const exact = new ExactDecimal(used)
  if (exact.gte(most)) return 'reached'
  return exact.times(100).gte(new ExactDecimal(most).times(WARNING_PERCENT)) ? 'high' : 'low'
}

export function hasDayLimit(budget: AgentBudget, drivesModel: boolean): boolean {
  return drivesModel || budget.runsPerDay !== null || budget.minutesPerDay !== null
}

/** The gauges of the day's limits that hold a run of this sort. */
export function dayGauges(
  budget: AgentBudget,
  drivesModel: boolean,
  day: DayUse,
  now: Date,
): Gauge[] {
  const period = now.toISOString().slice(0, 10)
  const until = later(startOfDay(now), DAY)
  function gauge(limit: BudgetLimit, used: number, most: number): Gauge {
    const words = `has used ${used} of its ${most} ${limit.toLowerCase()} for ${period}`
    return { limit, level: levelOf(used, most), words, period, until }
  }

  const { runsPerDay, minutesPerDay } = budget
  const { runs, minutes } = countedToday(budget, day)
  const gauges: Gauge[] = []
  if (drivesModel || runsPerDay !== null) {
    gauges.push(gauge('RUNS', runs, runsPerDay ?? DEFAULT_RUNS_PER_DAY))
  }
  if (drivesModel || minutesPerDay !== null) {
    gauges.push(gauge('MINUTES', minutes, minutesPerDay ?? DEFAULT_MINUTES_PER_DAY))
  }
  return gauges
}

/**
 * The gauge of the month's cost, if that has a limit. The guild knows no rates of exchange, so a cost
 * in another currency is over the limit, until someone who has seen it sets the limit again.
 */
export function costGauges(budget: AgentBudget, month: readonly MonthUse[], now: Date): Gauge[] {
  const { costAmount, costCurrency, costSetAt } = budget
  if (!costAmount || !costSetAt) return []
  const period = now.toISOString().slice(0, 7)
  const ofMonth = { limit: 'COST' as const, period, until: startOfMonth(now, 1) }
  const most = `${costAmount.toFixed()} ${costCurrency}`

  const other = month.find(
    ({ currency, lastPaidAt }) =>
      currency !== costCurrency && lastPaidAt && lastPaidAt >= costSetAt,
  )
  if (other?.currency) {
    const words = `has reported a cost in ${JSON.stringify(other.currency)}, which its limit of ${most} cannot count`
    return [{ ...ofMonth, level: 'reached', words, otherCurrency: other.currency }]
  }

  const reported = month.filter(({ currency }) => currency === costCurrency)
  const spent = ExactDecimal.sum(0, ...reported.map(({ amount }) => amount))
  const words =
    reported.length > 0
      ? `has reported ${spent.toFixed()} of its ${most} for ${period}`
      : `may spend ${most} in ${period}`
  return [{ ...ofMonth, level: levelOf(spent, costAmount), words }]
}
