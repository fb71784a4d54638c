import type { Sql } from '../../../platform/database/client.js'
import type { Message } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import type { Context } from '../../kernel/graphql/context.js'
import { historyCursor, requireInHistory } from '../../kernel/graphql/history-cursors.js'
import { BY_SEQUENCE, fromCursor } from '../../kernel/graphql/paging.js'

type Numbered = Pick<Message, 'id' | 'roomId' | 'sequence'>

function readMessagesAt(sql: Sql, roomIds: string[], sequences: number[]): Promise<Numbered[]> {
  return querySql<Numbered[]>(sql)`/* readMessagesAt */
    SELECT id, room_id AS "roomId", sequence
    FROM unnest((SELECT ${roomIds}::uuid[]), (SELECT ${sequences}::int[])) AS place (room_id, sequence)
    JOIN messages USING (room_id, sequence)`
}

export function cursorOfMessage({ guild }: Context, message: Message): string {
  return historyCursor(guild, BY_SEQUENCE, message.sequence, message)
}

/** The cursor of the room's message with that number. 0 is the room's beginning. */
export async function cursorAt(
  context: Context,
  roomId: string,
  sequence: number,
): Promise<string> {
  const message = await context.batch('message at', `${roomId} ${sequence}`, async (keys) => {
    const places = keys.map((key) => key.split(' '))
    const roomIds = places.map(([id = '']) => id)
    const sequences = places.map(([, number]) => Number(number))
    const messages = await readMessagesAt(context.sql, roomIds, sequences)
    return new Map(messages.map((each) => [`${each.roomId} ${each.sequence}`, each]))
  })
  return historyCursor(context.guild, BY_SEQUENCE, sequence, message)
}

/** The number of the message that a cursor names. Refuses one that is not from this room as it is now. */
export function sequenceOf(
  sql: Sql,
  roomId: string,
  cursor: string,
  field: string,
): Promise<number> {
  return requireInHistory(sql, fromCursor(BY_SEQUENCE, cursor, field), async (sequence) => {
    const [message] = await readMessagesAt(sql, [roomId], [sequence])
    return message
  })
}
