/**
 * Matches one character that draws nothing, looks like a space, or moves the text around it. Spaces,
 * tabs and line feeds are themselves. U+2800 is the blank of Braille.
 */
export const INVISIBLE = /(?![ \t\n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u

/** Writes a character as its code point, as in <U+202E>. */
export function speltOut(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase()
  return `<U+${digits.padStart(4, '0')}>`
}
