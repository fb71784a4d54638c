import { REDACTED } from '../../platform/text.js'

/** What is to be erased. */
export interface Erasure {
  /** A text that is to change holds one of these, in some letter case. They narrow the search. */
  needles: string[]
  /** Returns the text as it is to be kept. */
  rewrite(text: string): string
}

/** A passage wherever it stands, whatever its letter case and however it is spaced. */
export function passageErasure(passage: string): Erasure {
  const words = passage.split(/\s+/)
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
  const pattern = new RegExp(escaped.join('\\s+'), 'giu')
  const longestWord = words.reduce((longest, word) =>
    word.length > longest.length ? word : longest,
  )
  return { needles: [longestWord], rewrite: (text) => text.replace(pattern, REDACTED) }
}

/** Texts that are one of these, whole. A longer one that merely holds one is not a copy of it. */
export function wholeTextErasure(texts: string[]): Erasure {
  return { needles: texts, rewrite: (text) => (texts.includes(text) ? REDACTED : text) }
}

/** Arguments that name an object or state a figure. They are on record, and nobody's prose. */
const NO_PROSE = /^(?:id|\w+Ids?|amount|currency|deadline|status|scopes|minTier|\w+Unit)$/

/** Rewrites every text in a column's value, which may be a list or JSON. */
export function mapTexts(value: unknown, rewrite: (text: string) => string): unknown {
  if (typeof value === 'string') return rewrite(value)
  if (Array.isArray(value)) return value.map((each) => mapTexts(each, rewrite))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      NO_PROSE.test(key) ? each : mapTexts(each, rewrite),
    ]),
  )
}
