import { later } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import { LONGEST_WAIT } from '../../../platform/database/client.js'
import type { Room } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import type { Caller } from '../../kernel/caller.js'
import type { ReadingMarks, SequenceRange } from './reading-marks.js'
import { HALL_ID } from './room-store.js'

/**
 * A message's time is taken before its room's lock, and on any server, so times are only roughly in
 * the order of numbers. Two messages that are further apart than this are taken to be in order: it
 * allows for the longest transaction, and as much again for clocks that differ.
 */
const DISORDER = 2 * LONGEST_WAIT

export interface MarkedRoom {
  room: Pick<Room, 'id' | 'lastSequence'>
  marks: ReadingMarks
}

function rangesOutsideMarks({ room, marks }: MarkedRoom): SequenceRange[] {
  const { watermark, stretches } = marks
  const starts = [watermark, ...stretches.map(({ through }) => through)]
  const ranges = starts.map((start, index) => ({
    after: Math.max(start, watermark),
    through: Math.min(stretches[index]?.after ?? Infinity, room.lastSequence),
  }))
  return ranges.filter(({ after, through }) => after < through)
}

/**
 * Counts what `unreadBeyond` matches, by room. A room's messages are numbered without gaps and never
 * deleted, so it counts only those that must be taken off: the reader's own, and in the hall those of
 * the minutes in which the reader joined.
 */
export async function countUnread(
  sql: Sql,
  me: Caller,
  rooms: readonly MarkedRoom[],
): Promise<Map<string, number>> {
  const ranges = rooms.flatMap((each) =>
    rangesOutsideMarks(each).map((range) => ({ roomId: each.room.id, ...range })),
  )
  if (ranges.length === 0) return new Map()
  const rows = await querySql<{ roomId: string; unread: number }[]>(sql)`/* countUnread */
    SELECT range.room_id AS "roomId", sum(through - start - own.count - early.count)::int AS unread
    FROM unnest(
      (SELECT ${ranges.map((range) => range.roomId)}::uuid[]),
      (SELECT ${ranges.map((range) => range.after)}::int[]),
      (SELECT ${ranges.map((range) => range.through)}::int[])
    ) AS range (room_id, after, through),
    LATERAL (
      SELECT greatest(after, (
        SELECT sequence FROM messages
        WHERE range.room_id = ${HALL_ID}::uuid AND room_id = range.room_id AND party_id IS NULL
          AND sent_at < ${later(me.joinedAt, -DISORDER)}::timestamptz
        ORDER BY sent_at DESC, sequence DESC LIMIT 1
      )) AS start,
      CASE WHEN range.room_id <> ${HALL_ID}::uuid THEN 0 ELSE least(through, (
        SELECT sequence FROM messages
        WHERE room_id = range.room_id AND party_id IS NULL
          AND sent_at >= ${later(me.joinedAt, DISORDER)}::timestamptz
        ORDER BY sent_at, sequence LIMIT 1
      )) END AS last_in_doubt
      OFFSET 0
    ) AS bounds,
    LATERAL (
      SELECT count(*) FROM messages
      WHERE sender_id = ${me.id}::uuid AND room_id = range.room_id
        AND sequence > start AND sequence <= through
    ) AS own,
    LATERAL (
      SELECT count(*) FROM messages
      WHERE room_id = range.room_id AND sequence > start AND sequence <= last_in_doubt
        AND sender_id <> ${me.id}::uuid AND (sent_at < ${me.joinedAt}::timestamptz) IS TRUE
    ) AS early
    WHERE start < through
    GROUP BY range.room_id`
  return new Map(rows.map(({ roomId, unread }) => [roomId, unread]))
}
