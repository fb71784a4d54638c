import { INVISIBLE, speltOut } from '../../client/invisible.js'

/**
 * Control characters, and those that reorder or break the text around them. Tabs and line feeds are
 * allowed.
 */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** Makes text safe for a terminal, by writing its control characters as escapes. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNPRINTABLE, escaped)
}

export function oneLine(text: string): string {
  // A single pattern for a gap with a line break in it would take quadratic time over a long run of
  // spaces.
  return printable(text.replace(/\s+/g, (gap) => (/[\t\n]/.test(gap) ? ' ' : gap)))
}

/** JSON.stringify leaves DEL, the C1 controls and the bidi controls raw. The value stays the same. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value ?? null, null, indent).replace(UNPRINTABLE, escaped)
}

/** Someone's text, set off so that none of its lines can be mistaken for the program's own. */
export function quotedBlock(text: string): string {
  const lines = printable(text).trimEnd().split('\n')
  return lines.map((line) => `  │ ${line}`.trimEnd()).join('\n')
}

/** A terminal also hides a space that ends a line. */
const UNSEEN = new RegExp(String.raw`${INVISIBLE.source}|(?<=.)[ \t](?=\n|$)`, 'gu')

/** For text on which a decision rests, such as a command. Nothing in it is dropped or left unseen. */
export function exactly(text: string): string {
  return text.replace(UNSEEN, speltOut)
}

export function exactlyOnOneLine(text: string): string {
  return exactly(text).replace(/[\t\n]/g, speltOut)
}
