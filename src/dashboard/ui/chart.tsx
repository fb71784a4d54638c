import type { ReactNode } from 'react'
import styles from './chart.module.css'

/** A drawing is this wide and this high, and is stretched to fit. */
export const CHART_SIZE = 100

interface ChartProps {
  /** What the drawing shows, for those who cannot see it. */
  label: string
  /** The value at the top of the scale, which starts at zero. */
  highest: string
  /** What is written along the bottom. */
  span: ReactNode
  children: ReactNode
}

/** The frame and the scale of a chart. Its children are the shapes. */
export function Chart({ label, highest, span, children }: ChartProps): ReactNode {
  return (
    <div className={styles.chart}>
      <div className={`${styles.scale} code`} aria-hidden="true">
        <span>{highest}</span>
        <span>0</span>
      </div>
      <svg
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img could not follow the theme
        role="img"
        aria-label={label}
        viewBox={`0 0 ${CHART_SIZE} ${CHART_SIZE}`}
        preserveAspectRatio="none"
      >
        <path d={`M0 0H${CHART_SIZE}M0 ${CHART_SIZE}H${CHART_SIZE}`} className={styles.grid} />
        {children}
      </svg>
      <div className={styles.span}>{span}</div>
    </div>
  )
}
