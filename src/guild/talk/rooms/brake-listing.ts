import type { Sql } from '../../../platform/database/client.js'
import type { Prisma } from '../../../platform/database/models.js'
import { keptBy } from '../../authority/identity/actors.js'
import { whereTakesPart } from '../../authority/membership.js'
import type { Caller } from '../../kernel/caller.js'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { optionalLink } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { RoomKind } from './room-types.js'

const BrakeConnection = connectionOf('Brake')

/** Matches the rooms in which `reportBrake` would tell this member of a loop. */
async function roomsInCareOf(sql: Sql, me: Caller): Promise<Prisma.RoomWhereInput[]> {
  const agents = await sql.agent.findMany({
    where: { ...keptBy(me.id), actor: { worker: null } },
    select: { id: true },
  })
  const mySide = { in: [me.id, ...agents.map((agent) => agent.id)] }
  // The hall's state does not say whose agents looped there, and no room's state says that a
  // moderator was told. So the inbox items are asked too.
  const told = { inboxItems: { some: { recipientId: me.id, kind: 'LOOP_BRAKED' } } }
  return [
    { party: { members: { some: whereTakesPart(...mySide.in) } } },
    { firstId: mySide },
    { secondId: mySide },
    me.isModerator ? told : { kind: 'HALL', ...told },
  ]
}

builder.objectType('Brake', {
  description:
    'A room in which the brake holds wake-ups. One who may release them need not be in it, and then learns only this much.',
  fields: (t) => ({
    roomId: t.exposeID('id', { description: "The room's id, for `roomReset`." }),
    kind: t.expose('kind', { type: RoomKind, description: 'Who talks in it.' }),
    turnLimit: t.exposeInt('turnLimit', { description: 'The limit that its agents went past.' }),
    party: optionalLink(t, 'Party', (room) => room.partyId, 'Whose room it is.'),
    room: optionalLink(t, 'Room', (room) => room.id, 'The room, if you may read it.'),
  }),
})

builder.queryField('brakes', (t) =>
  t.field({
    type: BrakeConnection,
    description:
      'The braked rooms that wait for your `roomReset`. Those that a person has stopped, and those of disbanded parties, are left out.',
    args: pageArgs(t.arg),
    async resolve(_root, args, { sql, me }) {
      const window = windowOf(BY_ID, args)
      if (!me?.member) return window.toPage([])
      const where: Prisma.RoomWhereInput = {
        brakedAt: { not: null },
        stopped: false,
        NOT: { party: { status: 'DISBANDED' } },
        OR: await roomsInCareOf(sql, me),
      }
      return window.toPage(await sql.room.findMany(window.slice(where)))
    },
  }),
)
