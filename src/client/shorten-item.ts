import type { WakeUpItem } from './item-background.js'
import type { LeftOut } from './left-out.js'

// Shortens an item's longest texts first, so that a short one, such as a reviewer's reason, stays whole.

export interface Shortened {
  item: WakeUpItem
  leftOut: LeftOut[]
}

type Source = Pick<LeftOut, 'query' | 'id'>

interface Limits {
  /** The most characters of a text that is only background. */
  text: number
  list: number
}

/**
 * These texts are what an item is about, so each may be this many times as long as a background
 * text.
 */
const LENGTH_FACTORS: Partial<Record<string, number>> = {
  'message.text': 16,
  'task.description': 4,
  'task.note': 4,
  'task.plan.text': 4,
  'task.deliverables.content': 2,
  'helpRequest.question': 4,
  'approval.note': 4,
}

/** The transcript is shortened by whole speeches, and half an address or a command would do harm. */
const KEPT_WHOLE = /^(summary|relay\.transcript)$/
const ALL_OR_NOTHING = /\.(url|verifyCommand)$/

/** No id, code or handle is longer. */
const NEVER_CUT = 120

/** Lists lose entries only when each text would otherwise be less than a paragraph. */
const SHORTEST_USEFUL = 200
const LIST_LENGTHS = [Infinity, 20, 10, 5, 2, 1]

const QUERIES = [
  'approval',
  'delegation',
  'helpRequest',
  'message',
  'party',
  'proposal',
  'quest',
  'relay',
  'run',
  'task',
] as const

/**
 * The query that reads the whole of an object, unless the object is only a part of the one around
 * it.
 */
function sourceOf(path: string[], value: object): Source | undefined {
  const { id, code, task } = value as { id?: unknown; code?: unknown; task?: { code?: unknown } }
  const key = path.at(-1)
  const query = QUERIES.find((each) => each === key)
  const name = code ?? id
  if (query && typeof name === 'string') return { query, id: name }
  const taskCode = code ?? task?.code
  return typeof taskCode === 'string' ? { query: 'task', id: taskCode } : undefined
}

function cutTo(item: WakeUpItem, limits: Limits): Shortened {
  const leftOut = new Map<string, LeftOut>()

  function note(source: Source | undefined, what: string): void {
    if (source) leftOut.set(`${source.id} ${what}`, { what, ...source })
  }

  function cut(value: unknown, path: string[], source?: Source): unknown {
    if (typeof value === 'string') {
      const place = path.join('.')
      const longest = Math.max(limits.text * (LENGTH_FACTORS[place] ?? 1), NEVER_CUT)
      if (value.length <= longest || KEPT_WHOLE.test(place)) return value
      note(source, 'the rest of its texts')
      const start = ALL_OR_NOTHING.test(place) ? '' : value.slice(0, longest).toWellFormed()
      return `${start}… [cut: ${value.length} characters in all]`
    }
    if (Array.isArray(value)) {
      const list = path.findLast((key) => key !== 'nodes')
      const dropped = value.length - limits.list
      if (dropped > 0) note(source, `${dropped} more in ${list}`)
      return value.slice(-limits.list).map((each) => cut(each, path, source))
    }
    if (typeof value !== 'object' || value === null) return value
    const own = path.length > 0 ? (sourceOf(path, value) ?? source) : undefined
    const entries = Object.entries(value).map(([key, each]) => [
      key,
      cut(each, [...path, key], own),
    ])
    return Object.fromEntries(entries)
  }

  return { item: cut(item, []) as WakeUpItem, leftOut: [...leftOut.values()] }
}

/** The largest number from 0 to `most` that fits, or 0 if none does. */
export function largestThat(fits: (count: number) => boolean, most: number): number {
  if (fits(most)) return most
  let [low, high] = [0, most]
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2)
    if (fits(middle)) low = middle
    else high = middle
  }
  return low
}

export function shortenItem(
  item: WakeUpItem,
  budget: number,
  sizeOf: (shortened: Shortened) => number,
): Shortened {
  const fits = (limits: Limits): boolean => sizeOf(cutTo(item, limits)) <= budget
  const list = LIST_LENGTHS.find((each) => fits({ text: SHORTEST_USEFUL, list: each })) ?? 1
  return cutTo(item, { text: largestThat((text) => fits({ text, list }), budget), list })
}
