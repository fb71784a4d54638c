import { z } from 'zod'
import type { Message } from '../../platform/database/models.js'
import { follow } from '../../platform/events/follow.js'
import { omittable, parseArguments, reference } from '../core/input.js'
import { Refusal } from '../core/refusal.js'
import { builder } from '../graphql/builder.js'
import type { Context } from '../graphql/context.js'
import { BY_SEQUENCE, fromCursor, LARGEST_PAGE } from '../graphql/paging.js'
import { lastVisibleEpoch } from '../parties/access.js'
import { requirePartyId } from '../parties/parties.js'

const streamArguments = z.object({ partyId: reference, after: omittable(z.string()) })

async function streamMessages(context: Context, args: object): Promise<AsyncIterable<Message>> {
  const { sql } = context
  const input = parseArguments(streamArguments, args)
  const partyId = await requirePartyId(sql, input.partyId, 'partyId')
  if ((await lastVisibleEpoch(context, partyId)) < 0) {
    throw new Refusal('FORBIDDEN', 'Only those in a party can follow its room.', 'partyId')
  }
  const room = await sql.room.findUniqueOrThrow({ where: { partyId } })
  let sequence =
    input.after === undefined ? room.lastSequence : fromCursor(BY_SEQUENCE, input.after, 'after')
  if (sequence > room.lastSequence) {
    throw new Refusal('INVALID_INPUT', 'after is not a cursor from this room.', 'after')
  }
  const myId = context.me?.rootId

  return follow(context.guild.log, {
    // An event about the reader may be the end of a pause, during which messages piled up.
    wakesOn: (event) => event.partyId === partyId || event.targetId === myId,
    async *drain() {
      let removed = false
      for (;;) {
        const messages = await sql.message.findMany({
          where: { roomId: room.id, sequence: { gt: sequence } },
          orderBy: { sequence: 'asc' },
          take: LARGEST_PAGE,
        })
        // Rights are read after the messages, so that none can be newer than a revocation.
        if (!(await context.stillSignedIn())) return 'wait'
        const lastEpoch = await lastVisibleEpoch(context, partyId)
        if (lastEpoch < 0) return 'wait'

        for (const message of messages) {
          if ((message.partyEpoch ?? Infinity) > lastEpoch) return 'end'
          sequence = message.sequence
          yield message
        }
        if (messages.length === LARGEST_PAGE) continue
        // After a removal, one more read finds whatever was said between the last read and it.
        if (removed) return 'end'
        removed = lastEpoch < Infinity
        if (!removed) return 'wait'
      }
    },
  })
}

builder.subscriptionField('teamMessages', (t) =>
  t.field({
    type: 'Message',
    description: "A party's messages, in order and without gaps. It ends if you leave the party.",
    args: {
      partyId: t.arg.id({ required: true, description: "The party's id, or its quest's code." }),
      after: t.arg.string({ description: "A message's cursor. Without it, starts from now." }),
    },
    subscribe: (_root, args, context) => streamMessages(context, args),
    resolve: (message) => message,
  }),
)
