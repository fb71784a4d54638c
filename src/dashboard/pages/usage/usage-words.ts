import type { Totals } from '../../../client/usage-totals.js'
import { formatList, formatNumber } from '../../language/format.js'
import { labelsOf } from '../../language/labels.js'
import { locale, translated } from '../../language/language.js'
import { formatDuration } from '../../language/usage.js'
import type { Period } from './periods.js'

const runCount = (count: number): string => `${formatNumber(count)} ${count === 1 ? 'run' : 'runs'}`

export const USAGE = translated({
  en: {
    title: 'Cost and time',
    cost: 'Cost',
    time: 'Time',
    noRuns: 'No runs',
    unknown: 'Cost unknown',
    runs: runCount,
    withoutCost: (count: number) => `plus the unknown cost of ${runCount(count)}`,
    selfReported:
      'Agents report their own cost, and the guild cannot check it. Some report none, and a subscription may report zero.',
  },
  zh: {
    title: '费用与时长',
    cost: '费用',
    time: '时长',
    noRuns: '没有运行',
    unknown: '费用未知',
    runs: (count) => `${formatNumber(count)} 次运行`,
    withoutCost: (count) => `不含 ${formatNumber(count)} 次运行的未知费用`,
    selfReported: '费用由 Agent 自行汇报，协会无法核实。有的 Agent 不汇报，订阅制的可能汇报为零。',
  },
})

export const PERIOD = labelsOf<Period>({
  night: ['Last night', '昨夜'],
  today: ['Today', '今天'],
  week: ['Last 7 days', '最近 7 天'],
  month: ['Last 30 days', '最近 30 天'],
})

const day = new Intl.DateTimeFormat(locale, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
})

/** Takes a date such as 2027-01-31, which is already in the viewer's time zone. */
export function formatDay(date: string): string {
  return day.format(new Date(date))
}

/** It keeps the cents, and three digits of a smaller amount, so that none is rounded to zero. */
const rounded = new Intl.NumberFormat(locale, {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
})

/** A sum is read at a glance, so it leaves out the eight decimals that a run's cost may have. */
export function formatSum({ amount, currency }: Totals['costs'][number]): string {
  return `${rounded.format(amount as Intl.StringNumericLiteral)} ${currency}`
}

export function knownCostInWords({ costs }: Pick<Totals, 'costs'>): string {
  return costs.length > 0 ? formatList(costs.map(formatSum)) : USAGE.unknown
}

/** Says what a known cost leaves out, if anything. */
export function missingCostInWords(totals: Pick<Totals, 'costs' | 'runsWithoutCost'>): string {
  const { costs, runsWithoutCost } = totals
  return costs.length > 0 && runsWithoutCost > 0 ? USAGE.withoutCost(runsWithoutCost) : ''
}

export function effortInWords({ runs, seconds }: Totals): string {
  return `${USAGE.runs(runs)} · ${formatDuration(seconds)}`
}

export function usageInWords(totals: Totals): string {
  const parts = [effortInWords(totals), knownCostInWords(totals), missingCostInWords(totals)]
  return parts.filter(Boolean).join(' · ')
}
