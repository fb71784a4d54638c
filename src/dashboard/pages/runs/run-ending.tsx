import type { ReactNode } from 'react'
import { withoutColours } from '../../../client/transcript-text.js'
import type { RunsStateFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { Deadline } from '../../ui/time.js'
import { Excerpt } from './excerpt.js'
import { causeOf } from './run-words.js'
import styles from './runs.module.css'

const words = translated({
  en: {
    parked: 'Its work is parked, and waits until someone retries it.',
    resumes: (time: ReactNode) => <>The agent may try again from {time}.</>,
  },
  zh: {
    parked: '这项工作已搁置，有人重试后才会继续。',
    resumes: (time) => <>Agent 可从 {time} 起再次尝试。</>,
  },
})

/** Why a run did not succeed, what comes next, and the error in the agent's own words. */
export function RunEnding({
  run,
}: {
  run: RunsStateFragment & { reason?: string | null }
}): ReactNode {
  const { isParked, retryAt, reason } = run
  return (
    <div className={styles.ending}>
      <p>
        {causeOf(run)}{' '}
        {isParked ? words.parked : retryAt && words.resumes(<Deadline value={retryAt} />)}
      </p>
      {reason && (
        <div className={styles.reason}>
          <Excerpt text={withoutColours(reason)} />
        </div>
      )}
    </div>
  )
}
