import { z } from 'zod'
import type { Message, Room } from '../../../platform/database/models.js'
import { builder } from '../../kernel/graphql/builder.js'
import type { Context } from '../../kernel/graphql/context.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { sharedStreamOf } from '../../kernel/streams/shared-stream.js'
import { lastVisibleEpoch } from '../../work/parties/access.js'
import { requirePartyId } from '../../work/parties/parties.js'
import { requireRoom } from './access.js'
import { sequenceOf } from './cursors.js'
import { RoomReader } from './reader.js'
import { ROOM_NAMES } from './rooms.js'

async function streamMessages(
  context: Context,
  room: Room,
  after?: string,
): Promise<AsyncIterable<Message>> {
  const sequence =
    after === undefined ? room.lastSequence : await sequenceOf(context.sql, room.id, after, 'after')
  return sharedStreamOf(new RoomReader(context, room, sequence))
}

// The resolvers must not read their arguments, because subscribers that differ in them share their
// results.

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
