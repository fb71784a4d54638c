import type { ReactNode } from 'react'
import { ExactText } from '../../ui/exact-text.js'
import styles from './permissions.module.css'

/**
 * Shows a command, a path or a pattern whole. The end of each line is marked, because a new line
 * starts another command, and a line that merely wraps does not.
 */
export function ExactBlock({ text }: { text: string }): ReactNode {
  return (
    <pre className={styles.exact}>
      {text.split(/(?=\n)/).map((line, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- a line is known only by its place
        <span key={index}>
          <ExactText text={line} />
        </span>
      ))}
    </pre>
  )
}

export function Targets({ targets }: { targets: string[] }): ReactNode {
  return [...new Set(targets)].map((target) => <ExactBlock key={target} text={target} />)
}
