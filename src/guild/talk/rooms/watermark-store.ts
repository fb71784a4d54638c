import type { Sql } from '../../../platform/database/client.js'
import type { Message, Watermark } from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { querySql } from '../../../platform/database/statements.js'
import { slice } from '../../kernel/deciding/slices.js'
import { idOfRoom } from './room-store.js'

/** What tells whether a cursor is from a room as it is now. */
export interface CursorTargets {
  messages: Pick<Message, 'id' | 'sequence'>[]
  lastUnmarkedId: string
}

/** Reads the messages with these numbers, in the room that someone means by any of `ROOM_NAMES`. */
export async function readCursorTargets(
  sql: Sql,
  myId: string | null,
  room: string,
  sequences: number[],
): Promise<CursorTargets> {
  const [targets] = await querySql<[CursorTargets]>(sql)`/* readCursorTargets */
    SELECT ARRAY(
      SELECT json_build_object('id', id, 'sequence', sequence) FROM messages
      WHERE room_id = ${idOfRoom(myId, room)} AND sequence = ANY ((SELECT ${sequences}::int[])::int[])
    ) AS messages, coalesce((SELECT last_id::text FROM unmarked_cursors LIMIT 1), '') AS "lastUnmarkedId"`
  return targets
}

export const cursorTargetsSlice = slice(
  'targets of a cursor',
  ({ tx }, myId: string, room: string, sequences: number[]) =>
    readCursorTargets(tx, myId, room, sequences),
)

const WATERMARK = rowOf('Watermark', 'watermark')

/** An actor's watermark in a room. The room's lock keeps it from changing until the commit. */
export const watermarkSlice = slice(
  'watermark',
  async ({ tx }, actorId: string, rootId: string, room: string): Promise<Watermark | undefined> => {
    const [watermark] = await readRows(tx, WATERMARK)`/* readWatermark */
      SELECT ${WATERMARK.json} FROM watermarks AS watermark
      WHERE room_id = ${idOfRoom(rootId, room)} AND actor_id = ${actorId}::uuid`
    return watermark
  },
)
