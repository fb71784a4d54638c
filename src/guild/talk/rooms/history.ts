import type { ArgBuilder, InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import type { Message, Prisma } from '../../../platform/database/models.js'
import { actorIdFor } from '../../authority/identity/actors.js'
import { READS_CALLER } from '../../authority/identity/read-with-caller.js'
import { builder, type Types } from '../../kernel/graphql/builder.js'
import { connectionOf, nestedRows, pageArgs } from '../../kernel/graphql/connections.js'
import type { Context } from '../../kernel/graphql/context.js'
import { lookup } from '../../kernel/graphql/entities.js'
import { windowInHistory } from '../../kernel/graphql/history-cursors.js'
import { BY_ID, BY_SEQUENCE, type Page, windowOf } from '../../kernel/graphql/paging.js'
import { bySelection } from '../../kernel/graphql/selection.js'
import { LIMITS, line, omittable, optional, parseArguments, reference } from '../../kernel/input.js'
import { queryTerms } from '../../kernel/search-terms.js'
import { lastVisibleEpoch } from '../../work/parties/access.js'
import { messagesVisibleTo } from './access.js'
import { listMessages, namesInMessages } from './message-list.js'

const MessageConnection = connectionOf('Message')

const messageFilter = z.object({
  search: optional(line(LIMITS.title)),
  senderId: omittable(reference),
})

function messageListArgs(arg: ArgBuilder<Types>): InputFieldMap {
  return {
    search: arg.string({ description: 'Only those with all of these words, in any script.' }),
    senderId: arg.id({ description: 'Only those of this actor.' }),
    ...pageArgs(arg),
  }
}

async function matching(context: Context, args: object): Promise<Prisma.MessageWhereInput> {
  const { search, senderId } = parseArguments(messageFilter, args)
  return {
    searchTerms: search ? { hasEvery: queryTerms(search) } : undefined,
    senderId: await actorIdFor(context.sql, senderId, 'senderId'),
    ...(await messagesVisibleTo(context)),
  }
}

/** One room's page, where the room is named by its own id or by its party's. */
async function pageOfRoom(
  context: Context,
  key: 'id' | 'partyId',
  parentId: string,
  args: object,
): Promise<Page<Message>> {
  const { guild, sql } = context
  const window = await windowInHistory(guild, BY_SEQUENCE, args, (sequence) =>
    sql.message.findFirst({
      where: { room: { [key]: parentId }, sequence },
      select: { id: true },
    }),
  )
  const list = { name: `messages by room ${key}`, args, parentId }
  const rows = await nestedRows(context, list, async (ids) => {
    const rooms = await sql.room.findMany({
      where: { [key]: { in: ids } },
      select: { id: true, partyId: true, messages: window.slice(await matching(context, args)) },
    })
    return rooms.map((room) => [room[key] ?? '', room.messages] as const)
  })
  return window.toPage(rows)
}

builder.objectField('Party', 'messages', (t) =>
  t.field({
    type: MessageConnection,
    description: 'What was said in its room. Empty for those who were never in it.',
    args: messageListArgs(t.arg),
    async resolve(party, args, context) {
      if ((await lastVisibleEpoch(context, party.id)) >= 0) {
        return pageOfRoom(context, 'partyId', party.id, args)
      }
      return windowOf(BY_SEQUENCE, args).toPage<Message>([])
    },
  }),
)

builder.objectField('Room', 'messages', (t) =>
  t.field({
    type: MessageConnection,
    description: 'What was said in it. Use `last` for the latest.',
    args: messageListArgs(t.arg),
    resolve: (room, args, context) => pageOfRoom(context, 'id', room.id, args),
  }),
)

lookup('message', 'Message', 'Its id.')

const namesAsked = bySelection(namesInMessages)

builder.queryField('messages', (t) =>
  t.field({
    type: MessageConnection,
    description: 'The messages that you may read, across all rooms.',
    args: messageListArgs(t.arg),
    extensions: READS_CALLER,
    resolve(_root, args, context, info) {
      const window = windowOf(BY_ID, args)
      return listMessages(context, parseArguments(messageFilter, args), window, namesAsked(info))
    },
  }),
)
