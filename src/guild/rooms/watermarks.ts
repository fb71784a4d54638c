import { z } from 'zod'
import type { Prisma, Room } from '../../platform/database/models.js'
import { runSql } from '../../platform/database/statements.js'
import { sendAhead } from '../../platform/database/transaction.js'
import { command } from '../core/command.js'
import { LIMITS, line, reference } from '../core/input.js'
import { notFound } from '../core/refusal.js'
import type { Context } from '../graphql/context.js'
import { mutation } from '../graphql/mutation.js'
import type { Caller } from '../identity/viewer.js'
import { asSpeakerIn } from './access.js'
import { returnsRoom, roomIdArg } from './control.js'
import { sequenceOf } from './cursors.js'
import { lockRoom } from './rooms.js'

/** 0 for someone who has marked nothing as read. */
export async function watermarkOf(
  context: Context,
  roomId: string,
  actorId: string,
): Promise<number> {
  const sequence = await context.batch('watermark', `${roomId} ${actorId}`, async (keys) => {
    const pairs = keys.map((key) => key.split(' '))
    const marks = await context.sql.watermark.findMany({
      where: {
        roomId: { in: pairs.map(([room = '']) => room) },
        actorId: { in: pairs.map(([, actor = '']) => actor) },
      },
    })
    return new Map(marks.map((mark) => [`${mark.roomId} ${mark.actorId}`, mark.sequence]))
  })
  return sequence ?? 0
}

/** One's own messages are never unread, nor is what was said in the hall before one joined. */
export function unreadAfter(room: Room, me: Caller, sequence: number): Prisma.MessageWhereInput {
  return {
    roomId: room.id,
    sequence: { gt: sequence },
    senderId: { not: me.id },
    sentAt: room.kind === 'HALL' ? { gte: me.joinedAt } : undefined,
  }
}

// A worker has its own watermark, so that its reading cannot make its root miss anything.
const roomMarkRead = command({
  name: 'roomMarkRead',
  by: 'actor',
  input: z.object({ id: reference, cursor: line(LIMITS.name) }),
  async lock(step, input) {
    const room = await lockRoom(step, input)
    if (room.kind === 'DIRECT' && !room.readerIds.includes(step.caller.id)) {
      throw notFound('room', 'id')
    }
    return room
  },
  right: asSpeakerIn,
  async run({ tx, caller }, { cursor }, room) {
    const sequence = await sequenceOf(tx, room.id, cursor, 'cursor')
    const raising = runSql(tx)`/* raiseWatermark */
      INSERT INTO watermarks (room_id, actor_id, sequence)
      VALUES (${room.id}::uuid, ${caller.id}::uuid, ${sequence}::int)
      ON CONFLICT (room_id, actor_id)
      DO UPDATE SET sequence = greatest(watermarks.sequence, EXCLUDED.sequence)`
    sendAhead(tx, raising)
    return { room: room.id }
  },
})

mutation(roomMarkRead, {
  description: 'Moves your watermark in a room on. Nothing else does, and it never moves back.',
  args: (arg) => ({
    ...roomIdArg(arg),
    cursor: arg.string({
      required: true,
      description: 'That of the last message that you have read, or the one that `context` gave.',
    }),
  }),
  payload: returnsRoom,
})
