import type { ReactNode } from 'react'
import { totalOf } from '../../../client/usage-totals.js'
import type { UsageDayFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { formatDuration } from '../../language/usage.js'
import { CHART_SIZE, Chart } from '../../ui/chart.js'
import styles from './usage.module.css'
import { formatDay, formatSum, usageInWords } from './usage-words.js'

const words = translated({
  en: {
    time: 'Time a day',
    cost: (currency: string) => `Cost a day in ${currency}`,
    label: (title: string, most: string, day: string) =>
      `${title}. The most was ${most}, on ${day}.`,
    unknown: 'Some cost unknown',
  },
  zh: {
    time: '每日时长',
    cost: (currency) => `每日费用（${currency}）`,
    label: (title, most, day) => `${title}。最高为 ${day} 的 ${most}。`,
    unknown: '有费用未知',
  },
})

/** The share of a day's width that stays free on each side of its bar. */
const GAP = 0.15

/** However small a value is, its bar must not look like none. */
const LOWEST_BAR = 1.5

interface Day {
  date: string
  usage?: UsageDayFragment
}

interface Measure {
  value: number
  text: string
}

interface BarsProps {
  title: string
  days: Day[]
  measure: (usage: UsageDayFragment) => Measure | undefined
  marksUnknownCost?: boolean
}

function Bars({ title, days, measure, marksUnknownCost = false }: BarsProps): ReactNode {
  const bars = days.map(({ date, usage }) => ({
    date,
    value: 0,
    text: '',
    ...(usage && measure(usage)),
    tooltip: usage && `${formatDay(date)}: ${usageInWords(usage)}`,
    isUnknown: marksUnknownCost && Boolean(usage?.runsWithoutCost),
  }))
  const [highest] = bars.toSorted((one, other) => other.value - one.value)
  const [first, last] = [days[0], days.at(-1)]
  if (!highest?.value || !first || !last) return null

  const step = CHART_SIZE / days.length
  const width = step * (1 - 2 * GAP)
  return (
    <figure className={styles.figure}>
      <figcaption className="inline">
        <span className="muted grow">{title}</span>
        {bars.some((bar) => bar.isUnknown) && (
          <span className={`${styles.legend} code`}>{words.unknown}</span>
        )}
      </figcaption>
      <Chart
        label={words.label(title, highest.text, formatDay(highest.date))}
        highest={highest.text}
        span={
          <>
            <span className="code">{formatDay(first.date)}</span>
            <span className="code">{formatDay(last.date)}</span>
          </>
        }
      >
        {bars.map(({ date, value, tooltip, isUnknown }, index) => {
          const x = (index + GAP) * step
          const height = value && Math.max(LOWEST_BAR, (value / highest.value) * CHART_SIZE)
          return (
            <g key={date}>
              {tooltip && <title>{tooltip}</title>}
              {isUnknown && (
                <rect x={x} width={width} height={CHART_SIZE} className={styles.unknown} />
              )}
              <rect
                x={x}
                y={CHART_SIZE - height}
                width={width}
                height={height}
                className={styles.bar}
              />
            </g>
          )
        })}
      </Chart>
    </figure>
  )
}

function costIn(currency: string, { costs }: UsageDayFragment): Measure | undefined {
  const cost = costs.find((each) => each.currency === currency)
  return cost && { value: Number(cost.amount), text: formatSum(cost) }
}

/** Each currency has a chart of its own, since two currencies share no scale. */
export function UsageCharts({
  dates,
  used,
}: {
  dates: string[]
  used: UsageDayFragment[]
}): ReactNode {
  const days = dates.map((date) => ({ date, usage: used.find(({ day }) => day === date) }))
  return (
    <div className={styles.pair}>
      {totalOf(used).costs.map(({ currency }) => (
        <Bars
          key={currency}
          title={words.cost(currency)}
          days={days}
          measure={(usage) => costIn(currency, usage)}
          marksUnknownCost
        />
      ))}
      <Bars
        title={words.time}
        days={days}
        measure={({ seconds }) => ({ value: seconds, text: formatDuration(seconds) })}
      />
    </div>
  )
}
