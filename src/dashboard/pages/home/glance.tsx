import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { formatNumber } from '../../language/format.js'
import { buttonClass } from '../../ui/button.js'
import { Section } from '../../ui/page.js'
import styles from './overview.module.css'

export const ROWS = 5

interface GlanceProps {
  title: string
  total?: number
  /** The page that has the whole list. */
  place: { href: string; title: string }
  children: ReactNode
}

/** Shows the first few items of a list. */
export function Glance({ title, total, place, children }: GlanceProps): ReactNode {
  return (
    <Section
      title={title}
      count={total ? formatNumber(total) : undefined}
      actions={
        <Link href={place.href} className={buttonClass('quiet')}>
          {place.title} <ChevronRight />
        </Link>
      }
    >
      {children}
    </Section>
  )
}

/** A row that stays on one line, so that lists side by side stay level. */
export function Line({ children }: { children: ReactNode }): ReactNode {
  return <li className={styles.line}>{children}</li>
}
