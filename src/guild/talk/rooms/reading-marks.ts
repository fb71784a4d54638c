// A wake-up carries a room's newest messages, so what someone has read may have gaps.

/**
 * The messages with a number above `after` and up to `through`. An empty stretch marks how far a
 * wake-up reached.
 */
export interface SequenceRange {
  after: number
  through: number
}

export interface ReadingMarks {
  /** Everything up to this number is read. */
  watermark: number
  /** The stretches that are read beyond the watermark. They are in order, and do not touch. */
  stretches: SequenceRange[]
}

/**
 * Beyond this many stretches the oldest count as unread again, which loses nothing and keeps a
 * reader's row small.
 */
export const MOST_STRETCHES = 50

/**
 * Merges two sets of marks. Stretches that touch become one, and the watermark takes in those that
 * it reaches.
 */
export function joined(one: ReadingMarks, other: ReadingMarks): ReadingMarks {
  const start = { after: 0, through: Math.max(one.watermark, other.watermark) }
  const ordered = [...one.stretches, ...other.stretches].toSorted((a, b) => a.after - b.after)
  const apart: SequenceRange[] = []
  for (const stretch of ordered) {
    const last = apart.at(-1) ?? start
    if (stretch.after > last.through) apart.push({ ...stretch })
    else last.through = Math.max(last.through, stretch.through)
  }
  const telling = apart.filter((each) => each.through > each.after || each === apart.at(-1))
  return { watermark: start.through, stretches: telling.slice(-MOST_STRETCHES) }
}

export function upTo(watermark: number): ReadingMarks {
  return { watermark, stretches: [] }
}

/** Returns the number of the newest message that any wake-up has carried. */
export function furthestOf({ watermark, stretches }: ReadingMarks): number {
  return stretches.at(-1)?.through ?? watermark
}

/**
 * Splits a stretch around the messages with these numbers, which must lie in it and be in order.
 */
export function withGaps(
  { after, through }: SequenceRange,
  gaps: readonly number[],
): SequenceRange[] {
  const starts = [after, ...gaps]
  return starts.map((start, index) => ({
    after: start,
    through: (gaps[index] ?? through + 1) - 1,
  }))
}

/** Lists each stretch's two ends in turn, which is how they are stored and written in a cursor. */
export function endsOf(stretches: readonly SequenceRange[]): number[] {
  return stretches.flatMap(({ after, through }) => [after, through])
}

export function stretchesBetween(ends: readonly number[]): SequenceRange[] {
  return ends.flatMap((after, index) => {
    const through = ends[index + 1]
    return index % 2 === 0 && through !== undefined ? { after, through } : []
  })
}
