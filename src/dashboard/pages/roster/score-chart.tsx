import type { ReactNode } from 'react'
import { formatMoment, formatNumber } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { Chart, CHART_SIZE as SIZE } from '../../ui/chart.js'
import { Time } from '../../ui/time.js'
import styles from './roster.module.css'
import { type ScoreChange, scoreHistory } from './score-history.js'

const words = translated({
  en: {
    label: (from: string, to: string, since: string) =>
      `The score went from ${from} to ${to} since ${since}.`,
    latest: (count: number) => `The latest ${count} entries`,
  },
  zh: {
    label: (from, to, since) => `自 ${since} 起，信誉从 ${from} 变为 ${to}。`,
    latest: (count) => `最近 ${count} 条记录`,
  },
})

/** A margin shows the level before and after the steps. */
const MARGIN = 4

interface ChartProps {
  score: number
  /** The end of the ledger, oldest first. */
  latest: readonly ScoreChange[]
  hasEarlier: boolean
}

export function ScoreChart({ score, latest, hasEarlier }: ChartProps): ReactNode {
  const [first, last] = [latest[0], latest.at(-1)]
  if (!first || !last) return null
  const { opening, steps } = scoreHistory(score, latest)
  const highest = Math.max(opening, ...steps.map((step) => step.score))
  if (highest === 0) return null

  const start = Date.parse(first.createdAt)
  const length = Date.parse(last.createdAt) - start || 1
  const x = (time: number): number => MARGIN + ((time - start) / length) * (SIZE - 2 * MARGIN)
  const y = (value: number): number => SIZE - (value / highest) * SIZE
  const stairs = steps.map((step) => `H${x(step.time)}V${y(step.score)}`).join('')
  const curve = `M0 ${y(opening)}${stairs}H${SIZE}`
  const since = formatMoment(first.createdAt)

  return (
    <Chart
      label={words.label(formatNumber(opening), formatNumber(score), since)}
      highest={formatNumber(highest)}
      span={
        <>
          <Time value={first.createdAt} />
          {hasEarlier && <span className="code">{words.latest(latest.length)}</span>}
          {last.createdAt !== first.createdAt && <Time value={last.createdAt} />}
        </>
      }
    >
      <path d={`${curve}V${SIZE}H0Z`} className={styles.area} />
      <path d={curve} className={styles.curve} />
    </Chart>
  )
}
