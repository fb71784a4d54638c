import { cutAtWeight, HEAVIEST_REPLY, weightOf } from '../../client/text-weight.js'
import { nameOfPart, type Path, type ValuePart } from './parts.js'

// A reply that is too heavy stays JSON, with all its fields. Only long texts and lists are cut, each
// where it stands, so a huge deliverable cannot push out a status, a plan or a cursor.

/** Writes the sentence that says how to get what was cut, given the name of that part. */
export type CutAdvice = (part: string) => string

/** No text up to this weight is cut. */
const SHORT = 300

/** These fields are never cut, because a part of a token or a cursor is useless. */
const WHOLE = /^(?:after|cursor|token|secret|passport|credential|code|link)$|(?:Cursor|Token|Code)$/

function jsonWeight(value: unknown): number {
  return weightOf(JSON.stringify(value))
}

function cutText(
  text: string,
  { path, from }: ValuePart,
  allowance: number,
  advice: CutAdvice,
): string {
  const kept = cutAtWeight(text.slice(from), Math.max(allowance, SHORT))
  const end = from + kept.length
  if (end === text.length) return kept
  return `${kept}… [cut: ${text.length - end} more characters. ${advice(nameOfPart(path, text, end))}]`
}

/**
 * Keeps as many entries as fit at their shortest, and divides the allowance among them. The list
 * that was asked for keeps at least one entry, so that reading part after part comes to an end.
 */
function cutList(
  list: unknown[],
  part: ValuePart,
  allowance: number,
  advice: CutAdvice,
  least: number,
): unknown[] {
  const { path, from } = part
  const entryAt = (index: number, each: number): unknown =>
    cut({ value: list[index], path: [...path, index], from: 0 }, each, advice)

  let end = from
  for (let weight = 0; end < list.length; end += 1) {
    weight += jsonWeight(entryAt(end, 0))
    if (weight > Math.max(allowance, SHORT) && end - from >= least) break
  }
  const count = end - from
  const kept = Array.from({ length: count }, (_, index) => entryAt(from + index, allowance / count))
  if (end === list.length) return kept
  const howToGoOn = advice(nameOfPart(path, list, end))
  return [...kept, `… [cut: ${list.length - end} more in this list. ${howToGoOn}]`]
}

function cutFields(fields: object, path: Path, allowance: number, advice: CutAdvice): object {
  const entries = Object.entries(fields).map(([name, value]) => {
    const isWhole = typeof value === 'string' && WHOLE.test(name)
    return [
      name,
      isWhole ? value : cut({ value, path: [...path, name], from: 0 }, allowance, advice),
    ]
  })
  return Object.fromEntries(entries)
}

/** Cuts each text and each list in the value to a weight of about `allowance`. */
function cut(part: ValuePart, allowance: number, advice: CutAdvice, least = 0): unknown {
  const { value, path } = part
  if (typeof value === 'string') return cutText(value, part, allowance, advice)
  if (Array.isArray(value)) return cutList(value, part, allowance, advice, least)
  return typeof value === 'object' && value ? cutFields(value, path, allowance, advice) : value
}

/**
 * Cuts the middle out of a text that has no parts to ask for. A refusal is one, and its end says
 * what to do next.
 */
export function withoutMiddle(text: string): string {
  if (weightOf(text) <= HEAVIEST_REPLY) return text
  const start = cutAtWeight(text, HEAVIEST_REPLY / 4)
  const end = text.slice(-HEAVIEST_REPLY / 32).toWellFormed()
  return `${start}… [cut: ${text.length - start.length - end.length} characters] …${end}`
}

/**
 * Writes the reply with the largest allowance that keeps it within the limit. A reply that is only
 * a text is not written as JSON.
 */
export function fitted(part: ValuePart, advice: CutAdvice): string {
  const { value, path, from } = part
  const isPlain = typeof value === 'string' && path.length === 0
  const written = (shown: unknown): string => (isPlain ? String(shown) : JSON.stringify(shown))
  const fits = (text: string): boolean =>
    text.length <= HEAVIEST_REPLY && weightOf(text) <= HEAVIEST_REPLY

  const whole = written(
    typeof value === 'string' || Array.isArray(value) ? value.slice(from) : value,
  )
  if (fits(whole)) return whole

  let best = written(cut(part, 0, advice, 1))
  let [low, high] = [0, HEAVIEST_REPLY]
  while (high - low > SHORT / 4) {
    const allowance = Math.floor((low + high) / 2)
    const text = written(cut(part, allowance, advice, 1))
    if (fits(text)) [best, low] = [text, allowance]
    else high = allowance
  }
  // The reply can still be too large here only if a peer has sent something that breaks the schema.
  return withoutMiddle(best)
}
