// A wake-up carries a room's newest messages, so what someone has read may have gaps.

/** The messages with a number above `after` and up to `through`. An empty one shows how far a wake-up came. */
export interface Stretch {
  after: number
  through: number
}

export interface ReadingMarks {
  /** Everything up to this number is read. */
  watermark: number
  /** What is read beyond it, in order and apart. */
  stretches: Stretch[]
}

/** Past this the oldest count as unread again, which loses nothing and keeps a reader's row small. */
export const MOST_STRETCHES = 50

/** Both together. Stretches that touch become one, and the watermark takes in those that it reaches. */
export function joined(one: ReadingMarks, other: ReadingMarks): ReadingMarks {
  const start = { after: 0, through: Math.max(one.watermark, other.watermark) }
  const ordered = [...one.stretches, ...other.stretches].toSorted((a, b) => a.after - b.after)
  const apart: Stretch[] = []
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

/** No wake-up has carried anything that is newer than this. */
export function furthestOf({ watermark, stretches }: ReadingMarks): number {
  return stretches.at(-1)?.through ?? watermark
}

/** A stretch without the messages at these numbers, which lie in it in order. */
export function withGaps({ after, through }: Stretch, gaps: readonly number[]): Stretch[] {
  const starts = [after, ...gaps]
  return starts.map((start, index) => ({
    after: start,
    through: (gaps[index] ?? through + 1) - 1,
  }))
}

/** As they are stored, and written in a cursor: each stretch's two ends in turn. */
export function endsOf(stretches: readonly Stretch[]): number[] {
  return stretches.flatMap(({ after, through }) => [after, through])
}

export function stretchesBetween(ends: readonly number[]): Stretch[] {
  return ends.flatMap((after, index) => {
    const through = ends[index + 1]
    return index % 2 === 0 && through !== undefined ? { after, through } : []
  })
}
