import type { ReactNode } from 'react'
import styles from './exact-text.module.css'

/**
 * Matches what draws nothing, looks like a space, or moves the text around it. Spaces, tabs and line
 * feeds are themselves. U+2800 is the blank of Braille.
 */
const INVISIBLE = /(?:(?![ \t\n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])+/u

/** Matches where the guild has already spelt such characters out, as it does in a permission request. */
const SPELT_OUT = /(?:<U\+[\dA-F]{4,6}>|<\d{1,6} blanks>)+/u

const MARKED = new RegExp(`(${INVISIBLE.source}|${SPELT_OUT.source})`, 'u')

function speltOut(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase()
  return `<U+${digits.padStart(4, '0')}>`
}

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
