import { expect, test } from 'vitest'
import { chooseNewest } from '../../../src/guild/talk/rooms/context-messages.js'
import { lengthOf } from '../../../src/guild/talk/rooms/prompt.js'
import {
  joined,
  MOST_STRETCHES,
  upTo,
  withGaps,
} from '../../../src/guild/talk/rooms/reading-marks.js'

const beyond = (...pairs) => ({
  watermark: 0,
  stretches: pairs.map(([after, through]) => ({ after, through })),
})

test('stretches that touch become one, and the watermark takes in those that it reaches', () => {
  expect(joined(beyond([3, 5], [9, 12]), beyond([5, 7]))).toEqual(beyond([3, 7], [9, 12]))
  expect(joined(beyond([3, 5], [9, 12]), upTo(3))).toEqual({ ...beyond([9, 12]), watermark: 5 })
  expect(joined(upTo(8), upTo(2))).toEqual(upTo(8))
})

test('a gap stays unread, and one at the end still shows how far a wake-up came', () => {
  const stretches = withGaps({ after: 2, through: 9 }, [3, 6, 9])
  expect(joined(upTo(0), { watermark: 0, stretches })).toEqual(beyond([3, 5], [6, 8], [9, 9]))
})

test('past the limit, the oldest stretches are unread again, and no gap is ever read', () => {
  const pairs = Array.from({ length: MOST_STRETCHES + 5 }, (_, n) => [n * 3 + 1, n * 3 + 3])
  expect(joined(upTo(0), beyond(...pairs))).toEqual(beyond(...pairs.slice(5)))
})

test('long messages are cut while they are new, passed over later, and never overrun the space', () => {
  const lengths = [9000, 10, 9000, 10, 9000, 9000, 9000, 10]
  const candidates = lengths.map((length, index) => ({
    sequence: 8 - index,
    line: { text: 'x'.repeat(length) },
  }))
  const { shown, gaps, reached } = chooseNewest(candidates, 4000, 6)
  expect(shown.map(({ sequence }) => sequence)).toEqual([5, 7, 8])
  expect([gaps, reached]).toEqual([[3, 4, 6, 8], 6])
  for (const space of [300, 600, 1000, 4000]) {
    const texts = chooseNewest(candidates, space, 0).shown.map(({ text }) => text)
    expect(lengthOf(texts)).toBeLessThanOrEqual(space)
  }
})
