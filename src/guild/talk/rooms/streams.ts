import { z } from 'zod'
import type { Message, Room } from '../../../platform/database/models.js'
import { builder } from '../../kernel/graphql/builder.js'
import type { Context } from '../../kernel/graphql/context.js'
import { find } from '../../kernel/graphql/entities.js'
import { LARGEST_PAGE } from '../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { followTopics, type Topic } from '../../kernel/streams/topics.js'
import { lastVisibleEpoch } from '../../work/parties/access.js'
import { requirePartyId } from '../../work/parties/parties.js'
import { requireRoom } from './access.js'
import { sequenceOf } from './cursors.js'
import { ROOM_NAMES } from './rooms.js'

async function lastReadableEpoch(context: Context, room: Room): Promise<number> {
  if (room.partyId) return lastVisibleEpoch(context, room.partyId)
  return (await find(context, 'Room', room.id)) ? Infinity : -1
}

/**
 * Whether the viewer may get its access back, as an agent may that is paused or whose member is
 * suspended.
 */
function mayComeBack({ me }: Context): boolean {
  return me !== null && me.delegations.length > me.actsFor.length
}

function topicsFor({ me }: Context, room: Room): Topic[] {
  const said: Topic = room.partyId ? `party ${room.partyId}` : `room ${room.id}`
  // An event about the reader may be the end of a pause, during which messages piled up.
  return me ? [said, `target ${me.rootId}`, 'kind ACTOR_REINSTATED'] : [said]
}

async function streamMessages(
  context: Context,
  room: Room,
  after?: string,
): Promise<AsyncIterable<Message>> {
  let sequence =
    after === undefined ? room.lastSequence : await sequenceOf(context.sql, room.id, after, 'after')

  return followTopics(context.guild, topicsFor(context, room), async function* () {
    let removed = false
    for (;;) {
      const messages = await context.sql.message.findMany({
        where: { roomId: room.id, sequence: { gt: sequence } },
        orderBy: { sequence: 'asc' },
        take: LARGEST_PAGE,
      })
      // Rights are checked after the messages are read, so that none can be newer than a revocation.
      if (!(await context.stillSignedIn())) return 'wait'
      const lastEpoch = await lastReadableEpoch(context, room)
      if (lastEpoch < 0) return mayComeBack(context) ? 'wait' : 'end'

      for (const message of messages) {
        if ((message.partyEpoch ?? Infinity) > lastEpoch) return 'end'
        if (!(await context.mayGoOn())) return 'wait'
        sequence = message.sequence
        yield message
      }
      if (messages.length === LARGEST_PAGE) continue
      // After the reader's removal, one more read finds whatever was said between the last read and
      // the removal.
      if (removed) return 'end'
      removed = lastEpoch < Infinity
      if (!removed) return 'wait'
    }
  })
}

const after = omittable(z.string())
const AFTER = "A message's cursor. Without it, starts from now."

builder.subscriptionField('teamMessages', (t) =>
  t.field({
    type: 'Message',
    description:
      "A party's messages, in order and without gaps: `roomMessages` for the party's room. It ends if you leave the party.",
    args: {
      partyId: t.arg.id({ required: true, description: "The party's id, or its quest's code." }),
      after: t.arg.string({ description: AFTER }),
    },
    async subscribe(_root, args, context) {
      const { sql } = context
      const input = parseArguments(z.object({ partyId: reference, after }), args)
      const partyId = await requirePartyId(sql, input.partyId, 'partyId')
      if ((await lastVisibleEpoch(context, partyId)) < 0) {
        throw new Refusal(
          'FORBIDDEN',
          'Only those in a party can follow its room. Join the party first.',
          'partyId',
        )
      }
      const room = await sql.room.findUniqueOrThrow({ where: { partyId } })
      return streamMessages(context, room, input.after)
    },
    resolve: (message) => message,
  }),
)

builder.subscriptionField('roomMessages', (t) =>
  t.field({
    type: 'Message',
    description:
      'The messages of a room of any kind, in order and without gaps. `teamMessages` is this for a party.',
    args: {
      roomId: t.arg.id({ required: true, description: `The room. ${ROOM_NAMES}` }),
      after: t.arg.string({ description: AFTER }),
    },
    async subscribe(_root, args, context) {
      const input = parseArguments(z.object({ roomId: reference, after }), args)
      const room = await requireRoom(context, input.roomId, 'roomId')
      return streamMessages(context, room, input.after)
    },
    resolve: (message) => message,
  }),
)
