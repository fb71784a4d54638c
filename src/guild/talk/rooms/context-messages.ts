import { cutToFit, type DataLine, dataLine, fitting } from './prompt.js'

// This file chooses which of a room's unread messages go into a context.

export interface Candidate {
  sequence: number
  line: DataLine
}

export interface Choice {
  /** The oldest message comes first. */
  shown: { sequence: number; text: string }[]
  /** How many of the candidates were dealt with, counted from the first. */
  reached: number
  /** Those among them that were cut or passed over, and so stay unread. */
  gaps: number[]
}

function cut({ sequence, line }: Candidate, space: number): Choice['shown'][number] {
  return { sequence, text: cutToFit({ ...line, text: String(line.text) }, space) }
}

/**
 * Takes the oldest messages that fit. A first message that is too long is cut, so that paging
 * always advances.
 */
export function chooseOldest(oldestFirst: readonly Candidate[], space: number): Choice {
  const all = oldestFirst.map(({ sequence, line }) => ({ sequence, text: dataLine(line) }))
  const texts = all.map(({ text }) => text)
  const shown = all.slice(0, fitting(texts, space).length)
  const [first] = oldestFirst
  if (first && shown.length === 0) shown.push(cut(first, space))
  return { shown, reached: shown.length, gaps: [] }
}

/** The number of gaps is limited, because each one lengthens the cursor. */
const MOST_GAPS = 4

/** A shorter cut would hold little but the message's id, time and sender. */
const SHORTEST_CUT = 250

/**
 * A long message that does not fit must not hide those before it. So its beginning is shown once, while
 * it is newer than `furthest`, and later wake-ups pass over it.
 */
export function chooseNewest(
  newestFirst: readonly Candidate[],
  space: number,
  furthest: number,
): Choice {
  const choice: Choice = { shown: [], reached: 0, gaps: [] }
  let left = space
  for (const candidate of newestFirst) {
    const { sequence, line } = candidate
    let next: Choice['shown'][number] | undefined = { sequence, text: dataLine(line) }
    if (next.text.length >= left) {
      const isLong = next.text.length > space / 2
      if (!isLong || left < SHORTEST_CUT || choice.gaps.length === MOST_GAPS) break
      choice.gaps.unshift(sequence)
      next = sequence > furthest ? cut(candidate, Math.max(left / 2, SHORTEST_CUT)) : undefined
    }
    choice.reached += 1
    if (!next) continue
    choice.shown.unshift(next)
    left -= next.text.length + 1
  }
  return choice
}
