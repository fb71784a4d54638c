import { cutAtWeight, HEAVIEST_REPLY, weightOf } from '../../platform/text-weight.js'
import { nameOfPart, type Path, type ValuePart } from './parts.js'

// A reply that is too heavy stays JSON, with all its fields. Only long texts and lists are cut, each
// where it stands, so a huge deliverable cannot push out a status, a plan or a cursor.

/** Says how to get what was cut. It is given the name of that part. */
export type WayOn = (part: string) => string

/** No text up to this weight is cut. */
const SHORT = 300

/** What is useless in part, however long it is. */
const WHOLE = /^(?:after|cursor|token|secret|passport|credential|code|link)$|(?:Cursor|Token|Code)$/

function jsonWeight(value: unknown): number {
  return weightOf(JSON.stringify(value))
}

function cutText(text: string, { path, from }: ValuePart, share: number, wayOn: WayOn): string {
  const kept = cutAtWeight(text.slice(from), Math.max(share, SHORT))
  const end = from + kept.length
  if (end === text.length) return kept
  return `${kept}… [cut: ${text.length - end} more characters. ${wayOn(nameOfPart(path, text, end))}]`
}

/**
 * Keeps as many entries as fit at their shortest, and those divide the share. The list that was asked
 * for keeps one at least, so reading on comes to an end.
 */
function cutList(
  list: unknown[],
  part: ValuePart,
  share: number,
  wayOn: WayOn,
  least: number,
): unknown[] {
  const { path, from } = part
  const entryAt = (index: number, each: number): unknown =>
    cut({ value: list[index], path: [...path, index], from: 0 }, each, wayOn)

  let end = from
  for (let weight = 0; end < list.length; end += 1) {
    weight += jsonWeight(entryAt(end, 0))
    if (weight > Math.max(share, SHORT) && end - from >= least) break
  }
  const count = end - from
  const kept = Array.from({ length: count }, (_, index) => entryAt(from + index, share / count))
  if (end === list.length) return kept
  const way = wayOn(nameOfPart(path, list, end))
  return [...kept, `… [cut: ${list.length - end} more in this list. ${way}]`]
}

function cutFields(fields: object, path: Path, share: number, wayOn: WayOn): object {
  const entries = Object.entries(fields).map(([name, value]) => {
    const isWhole = typeof value === 'string' && WHOLE.test(name)
    return [name, isWhole ? value : cut({ value, path: [...path, name], from: 0 }, share, wayOn)]
  })
  return Object.fromEntries(entries)
}

/** Each text and each list in the value may weigh about `share`. */
function cut(part: ValuePart, share: number, wayOn: WayOn, least = 0): unknown {
  const { value, path } = part
  if (typeof value === 'string') return cutText(value, part, share, wayOn)
  if (Array.isArray(value)) return cutList(value, part, share, wayOn, least)
  return typeof value === 'object' && value ? cutFields(value, path, share, wayOn) : value
}

/** For what has no parts to ask for, such as a refusal, which ends with what to do next. */
export function withoutMiddle(text: string): string {
  if (weightOf(text) <= HEAVIEST_REPLY) return text
  const start = cutAtWeight(text, HEAVIEST_REPLY / 4)
  const end = text.slice(-HEAVIEST_REPLY / 32).toWellFormed()
  return `${start}… [cut: ${text.length - start.length - end.length} characters] …${end}`
}

/** The largest shares that keep the reply within the limit. A whole reply that is a text stays plain. */
export function fitted(part: ValuePart, wayOn: WayOn): string {
  const { value, path, from } = part
  const isPlain = typeof value === 'string' && path.length === 0
  const written = (shown: unknown): string => (isPlain ? String(shown) : JSON.stringify(shown))
  const fits = (text: string): boolean =>
    text.length <= HEAVIEST_REPLY && weightOf(text) <= HEAVIEST_REPLY

  const whole = written(
    typeof value === 'string' || Array.isArray(value) ? value.slice(from) : value,
  )
  if (fits(whole)) return whole

  let best = written(cut(part, 0, wayOn, 1))
  let [low, high] = [0, HEAVIEST_REPLY]
  while (high - low > SHORT / 4) {
    const share = Math.floor((low + high) / 2)
    const text = written(cut(part, share, wayOn, 1))
    if (fits(text)) [best, low] = [text, share]
    else high = share
  }
  // Only a peer that does not keep to the schema can send what no share makes fit.
  return withoutMiddle(best)
}
