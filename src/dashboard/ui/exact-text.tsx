import type { ReactNode } from 'react'
import styles from './exact-text.module.css'

/**
 * Matches what draws nothing, looks like a space, or moves the text around it. Spaces, tabs and line
 * feeds are themselves. U+2800 is the blank of Braille.
 */
const INVISIBLE = /((?:(?![ \t\n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])+)/u

function codePointOf(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase()
  return `U+${digits.padStart(4, '0')}`
}

/**
 * Shows text on which a decision rests, such as a command. Each invisible character is written as
 * its code point, in a mark that no text can imitate.
 */
export function ExactText({ text }: { text: string }): ReactNode {
  // Splitting at a captured pattern puts its matches at the odd places.
  return text.split(INVISIBLE).map((part, index) => {
    if (index % 2 === 0) return part
    return (
      // oxlint-disable-next-line react/no-array-index-key -- a part is known only by its place
      <mark key={index} className={styles.invisible}>
        {Array.from(part, codePointOf).join(' ')}
      </mark>
    )
  })
}

export function hasInvisible(text: string): boolean {
  return INVISIBLE.test(text)
}
