import type { Sql } from '../../../platform/database/client.js'
import type { Context } from '../../kernel/graphql/context.js'
import { requireCursorOf } from '../../kernel/graphql/history-cursors.js'
import { BY_SEQUENCE, fromCursor } from '../../kernel/graphql/paging.js'
import { Refusal } from '../../kernel/refusal.js'
import { cursorAt } from './cursors.js'
import { endsOf, furthestOf, type ReadingMarks, stretchesBetween, upTo } from './reading-marks.js'
import { type CursorTargets, readCursorTargets } from './watermark-store.js'

// The cursor of a context says exactly which messages it gave. Without gaps, it is a message's
// cursor. With gaps, it holds the ends of each stretch, and also the furthest message's cursor, so
// that it is refused after a restore.

const WITH_GAPS = /^([\w-]+)=((?:\d{1,9}-){1,19}\d{1,9})=([\w-]+)$/

export const LONGEST_CURSOR = 300

export async function cursorOfMarks(
  context: Context,
  roomId: string,
  marks: ReadingMarks,
): Promise<string> {
  const start = await cursorAt(context, roomId, marks.watermark)
  if (marks.stretches.length === 0) return start
  const end = await cursorAt(context, roomId, furthestOf(marks))
  return [start, endsOf(marks.stretches).join('-'), end].join('=')
}

/** The numbers of the messages that a cursor names. A malformed one names none. */
export function sequencesInCursor(cursor: string): number[] {
  const [, start = cursor, , end] = WITH_GAPS.exec(cursor) ?? []
  return (end ? [start, end] : [start]).flatMap((each) => {
    try {
      return fromCursor(BY_SEQUENCE, each, 'cursor').key
    } catch (error) {
      if (error instanceof Refusal) return []
      throw error
    }
  })
}

/** Refuses a cursor that is not from the room as it is now. */
export function marksInCursor(
  cursor: string,
  field: string,
  { messages, lastUnmarkedId }: CursorTargets,
): ReadingMarks {
  function sequenceOf(part: string): number {
    const parsed = fromCursor(BY_SEQUENCE, part, field)
    const message = messages.find(({ sequence }) => sequence === parsed.key)
    return requireCursorOf(parsed, message, lastUnmarkedId)
  }

  const [, start = cursor, written, end = ''] = WITH_GAPS.exec(cursor) ?? []
  const watermark = sequenceOf(start)
  if (!written) return upTo(watermark)

  const ends = written.split('-').map(Number)
  const isOrdered = ends.every((each, index) => each >= (ends[index - 1] ?? watermark))
  const furthest = sequenceOf(end)
  if (!isOrdered || ends.length % 2 !== 0 || ends.at(-1) !== furthest) {
    const message = `${field} is not a cursor from this room. Pass it exactly as context gave it.`
    throw new Refusal('INVALID_INPUT', message, field)
  }
  return { watermark, stretches: stretchesBetween(ends) }
}

/** Does what `marksInCursor` does, for a resolver. */
export async function readMarksInCursor(
  sql: Sql,
  roomId: string,
  cursor: string,
  field: string,
): Promise<ReadingMarks> {
  const targets = await readCursorTargets(sql, null, roomId, sequencesInCursor(cursor))
  return marksInCursor(cursor, field, targets)
}
