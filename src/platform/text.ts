/** The form in which names are compared: letter case, width and invisible characters don't count. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toUpperCase()
    .toLowerCase()
    .trim()
}

/** Like `fold`, and spaces don't count either: "UI 设计师" is "ui设计师". */
export function foldTightly(text: string): string {
  return fold(text).replace(/\s+/g, '')
}

/** Narrows full-width characters. NFKC would go further, and turn 10² into 102. */
export function narrowed(typed: string): string {
  return typed.replace(/[！-～￠-￦]/g, (wide) => wide.normalize('NFKC')).trim()
}

/** Cuts text to at most `length` characters, and never through a surrogate pair. */
export function shorten(text: string, length: number): string {
  const characters = Array.from(text)
  return characters.length <= length ? text : `${characters.slice(0, length - 1).join('')}…`
}

/** The source of a regular expression that matches this text and no other, outside square brackets. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
}

/** Someone's text inside a sentence of the guild's. It cannot close its quotes and pose as more. */
export function quoted(text: string): string {
  return JSON.stringify(text)
}

/** What stands in the place of erased text. */
export const REDACTED = '[redacted]'

/** What `quoted` writes. */
const QUOTE = /"(?:[^"\\\p{Cc}]|[\u007F-\u009F]|\\["\\bfnrt]|\\u[\da-f]{4})*"/gu

/** The texts that a sentence quotes. */
export function quotesIn(sentence: string): string[] {
  return Array.from(sentence.matchAll(QUOTE), ([quote]) => JSON.parse(quote) as string)
}

/** The same sentence, with each text that it quotes rewritten. */
export function mapQuotes(sentence: string, rewrite: (text: string) => string): string {
  return sentence.replace(QUOTE, (quote) => quoted(rewrite(JSON.parse(quote) as string)))
}

export function listInWords(items: readonly string[], type: 'and' | 'or' = 'and'): string {
  const style = type === 'and' ? 'conjunction' : 'disjunction'
  return new Intl.ListFormat('en-GB', { type: style }).format(items)
}
