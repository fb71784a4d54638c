import type { ReactNode } from 'react'
import { INVISIBLE, speltOut } from '../../client/invisible.js'
import styles from './exact-text.module.css'

/** Matches where the guild has already spelt invisible characters out, as it does in a permission request. */
const SPELT_OUT = /(?:<U\+[\dA-F]{4,6}>|<\d{1,6} blanks>)+/u

const MARKED = new RegExp(`((?:${INVISIBLE.source})+|${SPELT_OUT.source})`, 'u')

/**
 * Shows text on which a decision rests, such as a command. Each invisible character is written as
 * its code point, and marked.
 */
export function ExactText({ text }: { text: string }): ReactNode {
  // Splitting at a captured pattern puts its matches at the odd places.
  return text.split(MARKED).map((part, index) => {
    if (index % 2 === 0) return part
    return (
      // oxlint-disable-next-line react/no-array-index-key -- a part is known only by its place
      <mark key={index} className={styles.invisible}>
        {INVISIBLE.test(part) ? Array.from(part, speltOut).join('') : part}
      </mark>
    )
  })
}

export function hasInvisible(text: string): boolean {
  return MARKED.test(text)
}
