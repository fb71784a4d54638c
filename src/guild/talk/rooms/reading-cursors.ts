import type { Sql } from '../../../platform/database/client.js'
import type { Context } from '../../kernel/graphql/context.js'
import { Refusal } from '../../kernel/refusal.js'
import { cursorAt, sequenceOf } from './cursors.js'
import { endsOf, furthestOf, type ReadingMarks, stretchesBetween, upTo } from './reading-marks.js'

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

export async function marksInCursor(
  sql: Sql,
  roomId: string,
  cursor: string,
  field: string,
): Promise<ReadingMarks> {
  const [, start = cursor, written, end = ''] = WITH_GAPS.exec(cursor) ?? []
  const watermark = await sequenceOf(sql, roomId, start, field)
  if (!written) return upTo(watermark)

  const ends = written.split('-').map(Number)
  const isOrdered = ends.every((each, index) => each >= (ends[index - 1] ?? watermark))
  const furthest = await sequenceOf(sql, roomId, end, field)
  if (!isOrdered || ends.length % 2 !== 0 || ends.at(-1) !== furthest) {
    const message = `${field} is not a cursor from this room. Pass it exactly as context gave it.`
    throw new Refusal('INVALID_INPUT', message, field)
  }
  return { watermark, stretches: stretchesBetween(ends) }
}
