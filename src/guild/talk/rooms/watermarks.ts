import { z } from 'zod'
import type { Prisma, Room, Watermark } from '../../../platform/database/models.js'
import type { Caller } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import type { Context } from '../../kernel/graphql/context.js'
import { line } from '../../kernel/input.js'
import { notFound } from '../../kernel/refusal.js'
import { type LockedRoom } from '../../work/parties/party-room.js'
import { asSpeakerIn } from './access.js'
import { returnsRoom, roomReference } from './control.js'
import { LONGEST_CURSOR, marksInCursor, sequencesInCursor } from './reading-cursors.js'
import { endsOf, joined, type ReadingMarks, stretchesBetween, upTo } from './reading-marks.js'
import { lockRoom, roomSlices } from './rooms.js'
import { cursorTargetsSlice, watermarkSlice } from './watermark-store.js'

type Stored = Pick<Watermark, 'sequence' | 'stretches'>

function marksIn(row: Stored | null | undefined): ReadingMarks {
  return row ? { watermark: row.sequence, stretches: stretchesBetween(row.stretches) } : upTo(0)
}

export async function marksOf(
  context: Context,
  roomId: string,
  actorId: string,
): Promise<ReadingMarks> {
  const row = await context.batch('watermark', `${roomId} ${actorId}`, async (keys) => {
    const pairs = keys.map((key) => key.split(' '))
    const marks = await context.sql.watermark.findMany({
      where: {
        roomId: { in: pairs.map(([room = '']) => room) },
        actorId: { in: pairs.map(([, actor = '']) => actor) },
      },
    })
    return new Map(marks.map((mark) => [`${mark.roomId} ${mark.actorId}`, mark]))
  })
  return marksIn(row)
}

/** One's own messages are never unread, nor is what was said in the hall before one joined. */
export function unreadBeyond(
  room: Room,
  me: Caller,
  marks: ReadingMarks,
): Prisma.MessageWhereInput {
  return {
    roomId: room.id,
    sequence: { gt: marks.watermark },
    NOT: marks.stretches.map(({ after, through }) => ({ sequence: { gt: after, lte: through } })),
    senderId: { not: me.id },
    sentAt: room.kind === 'HALL' ? { gte: me.joinedAt } : undefined,
  }
}

/** A sponsor or a moderator may control a direct room that they do not read. */
export function requireReader(room: LockedRoom, caller: Caller): LockedRoom {
  if (room.kind === 'DIRECT' && !room.readerIds.includes(caller.id)) throw notFound('room', 'id')
  return room
}

// A worker has its own watermark, so that its reading cannot make its root agent miss anything.
export const roomMarkRead = command({
  name: 'roomMarkRead',
  description:
    'Moves your watermark in a room on. Nothing else does, and it never moves back. A cursor from `context` marks only what that gave.',
  by: 'actor',
  guests: true,
  changesRights: false,
  input: z.object({
    id: roomReference,
    cursor: line(LONGEST_CURSOR).describe(
      'That of the last message that you have read, or the one that `context` gave.',
    ),
  }),
  load: ({ id, cursor }, sender) => [
    ...roomSlices({ id }, sender),
    cursorTargetsSlice(sender.rootId, id, sequencesInCursor(cursor)),
    watermarkSlice(sender.actorId, sender.rootId, id),
  ],
  subject: (step, input) => requireReader(lockRoom(step, input), step.caller),
  right: asSpeakerIn,
  decide({ copy, caller }, { id, cursor }, room) {
    const own = watermarkSlice(caller.id, caller.rootId, id)
    copy.want(own)
    const targets = copy.read(cursorTargetsSlice(caller.rootId, id, sequencesInCursor(cursor)))
    const stored = copy.read(own)
    const marks = joined(marksIn(stored), marksInCursor(cursor, 'cursor', targets))
    const raised = { sequence: marks.watermark, stretches: endsOf(marks.stretches) }
    if (stored) copy.update('Watermark', copy.adopt('Watermark', stored), raised)
    else copy.insert('Watermark', { roomId: room.id, actorId: caller.id, ...raised })
    return { room: room.id }
  },
  payload: returnsRoom,
})
