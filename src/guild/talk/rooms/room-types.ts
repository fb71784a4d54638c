import { z } from 'zod'
import * as models from '../../../platform/database/models.js'
import { participantIds } from '../../authority/membership.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { connectionOf, nestedRows, pageArgs } from '../../kernel/graphql/connections.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'
import {
  find,
  findAll,
  link,
  loadsBy,
  lookup,
  optionalLink,
} from '../../kernel/graphql/entities.js'
import { BY_ID, BY_POSITION, windowOf } from '../../kernel/graphql/paging.js'
import { omittable, parseArguments } from '../../kernel/input.js'
import { loadParty } from '../../work/parties/load-party.js'
import { roomsVisibleTo } from './access.js'
import { cursorAt } from './cursors.js'
import { findRoom } from './room-store.js'
import { ROOM_NAMES } from './rooms.js'
import { countUnread } from './unread.js'
import { marksOf } from './watermarks.js'

type Room = models.Room

const RoomConnection = connectionOf('Room')
const WakeUpConnection = connectionOf('WakeUp')

export const RoomKind = enumType('RoomKind', 'Who talks in a room.', {
  PARTY: 'Those in a party, and the members whom they act for.',
  DIRECT: 'Two actors. The members whom they act for can read it.',
  HALL: 'The whole guild.',
})

loadsBy('Room', (context, ids) =>
  context.sql.room.findMany({ where: { id: { in: ids }, ...roomsVisibleTo(context) } }),
)

export async function agentSettings(context: Context, roomId: string): Promise<models.RoomAgent[]> {
  const settings = await context.batch('Room.agents', roomId, async (ids) => {
    const where = { roomId: { in: ids } }
    const rows = await context.sql.roomAgent.findMany({ where, orderBy: { agentId: 'asc' } })
    return grouped(rows, (row) => row.roomId)
  })
  return settings ?? []
}

/** A party's room, whether or not the viewer may see it. */
export async function loadRoomOfParty(
  context: Context,
  partyId: string,
): Promise<Room | undefined> {
  return context.batch('room of a party', partyId, async (ids) => {
    const rooms = await context.sql.room.findMany({ where: { partyId: { in: ids } } })
    return new Map(rooms.map((room) => [room.partyId ?? '', room]))
  })
}

async function idsInRoom(context: Context, room: Room): Promise<string[]> {
  if (!room.partyId) return [room.firstId ?? [], room.secondId ?? []].flat()
  return participantIds((await loadParty(context, room.partyId)).members)
}

async function unreadIn(context: Context, room: Room): Promise<number> {
  const { me, sql } = context
  if (!me) return 0
  const count = await context.batch('Room.unread', room.id, async (ids) => {
    const rooms = await Promise.all(
      (await findAll(context, 'Room', ids)).map(async (each) => ({
        room: each,
        marks: await marksOf(context, each.id, me.id),
      })),
    )
    return countUnread(sql, me, rooms)
  })
  return count ?? 0
}

async function watermarkCursor(
  context: Context,
  roomId: string,
  actorId: string | undefined,
): Promise<string | null> {
  const sequence = actorId && (await marksOf(context, roomId, actorId)).watermark
  return sequence ? cursorAt(context, roomId, sequence) : null
}

const RoomParticipant = builder
  .objectRef<{ roomId: string; actorId: string }>('RoomParticipant')
  .implement({
    description: 'Someone who talks in a room.',
    fields: (t) => ({
      actor: link(t, 'Actor', (each) => each.actorId, 'Who.'),
      keywords: t.stringList({
        description: "The words on which a person's message wakes this agent.",
        async resolve({ roomId, actorId }, _args, context) {
          const settings = await agentSettings(context, roomId)
          return settings.find((each) => each.agentId === actorId)?.keywords ?? []
        },
      }),
      watermark: t.string({
        nullable: true,
        description: 'The cursor up to which they have marked the room as read.',
        resolve: ({ roomId, actorId }, _args, context) => watermarkCursor(context, roomId, actorId),
      }),
    }),
  })

builder.objectType('Room', {
  description: 'A place to talk, with its settings and its state. Seen by those who are in it.',
  interfaces: ['Node'],
  fields: (t) => ({
    kind: t.expose('kind', { type: RoomKind, description: 'Who talks in it.' }),
    party: optionalLink(t, 'Party', (room) => room.partyId, 'Whose room it is.'),
    participants: t.field({
      type: [RoomParticipant],
      description: 'Who talks in it. Empty for the hall, where everyone does.',
      async resolve(room, _args, context) {
        const ids = await idsInRoom(context, room)
        return ids.map((actorId) => ({ roomId: room.id, actorId }))
      },
    }),
    watermark: t.string({
      nullable: true,
      description: 'The cursor up to which you have marked it as read.',
      resolve: (room, _args, context) => watermarkCursor(context, room.id, context.me?.id),
    }),
    cursor: t.string({
      description: 'Where its messages end now. Subscribe with it as `after` to miss none.',
      resolve: (room, _args, context) => cursorAt(context, room.id, room.lastSequence),
    }),
    unread: t.int({
      description: "How many of others' messages you have not marked as read.",
      resolve: (room, _args, context) => unreadIn(context, room),
    }),
    turnLimit: t.exposeInt('turnLimit', {
      description: "How many agents' messages in a row may wake agents.",
    }),
    maxResponders: t.exposeInt('maxResponders', {
      description: 'How many agents one message may wake by keywords and capabilities.',
    }),
    defaultResponder: optionalLink(
      t,
      'Agent',
      (room) => room.defaultResponderId,
      'The agent chosen to answer greetings and requests. Without one the leader does, or the first agent to have joined.',
    ),
    hops: t.exposeInt('hops', { description: 'The hops of its latest message.' }),
    braked: t.boolean({
      description: 'Whether the brake holds wake-ups here.',
      resolve: (room) => room.brakedAt !== null,
    }),
    stopped: t.exposeBoolean('stopped', { description: 'Whether a person has stopped it.' }),
    muted: t.field({
      type: ['Actor'],
      description: 'The agents that are muted in it.',
      async resolve(room, _args, context) {
        const muted = (await agentSettings(context, room.id)).filter((each) => each.muted)
        return findAll(
          context,
          'Actor',
          muted.map((each) => each.agentId),
        )
      },
    }),
    held: t.field({
      type: WakeUpConnection,
      description: 'The wake-ups that are held back in it.',
      args: pageArgs(t.arg),
      async resolve(room, args, context) {
        const window = windowOf(BY_POSITION, args)
        const list = { name: 'Room.held', args, parentId: room.id }
        const rows = await nestedRows(context, list, async (ids) => {
          const rooms = await context.sql.room.findMany({
            where: { id: { in: ids } },
            select: { id: true, inboxItems: window.slice({ deliveredAt: null }) },
          })
          return rooms.map(({ id, inboxItems }) => [id, inboxItems] as const)
        })
        return window.toPage(rows)
      },
    }),
  }),
})

builder.objectField('Party', 'room', (t) =>
  t.field({
    type: 'Room',
    nullable: true,
    description: 'Its room. Null for those who are not in it.',
    async resolve(party, _args, context) {
      return find(context, 'Room', (await loadRoomOfParty(context, party.id))?.id)
    },
  }),
)

lookup('room', 'Room', ROOM_NAMES, ({ sql, me }, id) => findRoom(sql, me?.rootId, id))

const roomFilter = z.object({ kind: omittable(z.array(z.enum(models.RoomKind))) })

builder.queryField('rooms', (t) =>
  t.field({
    type: RoomConnection,
    description: 'The rooms that you are in.',
    args: {
      kind: t.arg({ type: [RoomKind], description: 'Only those of one of these kinds.' }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, context) {
      const { kind } = parseArguments(roomFilter, args)
      const window = windowOf(BY_ID, args)
      const where = { kind: { in: kind }, ...roomsVisibleTo(context) }
      return window.toPage(await context.sql.room.findMany(window.slice(where)))
    },
  }),
)
