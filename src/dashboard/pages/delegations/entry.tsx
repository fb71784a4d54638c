import type { ReactNode } from 'react'
import { Row } from '../../ui/lists.js'
import { Badge, type Tone } from '../../ui/notice.js'
import { Time } from '../../ui/time.js'
import styles from './delegations.module.css'

interface EntryProps {
  outcome: string
  tone: Tone
  time: string
  children: ReactNode
}

/** A row that says what came of something, and when. */
export function Entry({ outcome, tone, time, children }: EntryProps): ReactNode {
  return (
    <Row>
      <div className={styles.entry}>
        <span className={styles.outcome}>
          <Badge tone={tone}>{outcome}</Badge>
        </span>
        <div className={styles.entryText}>{children}</div>
        <Time value={time} />
      </div>
    </Row>
  )
}
