import { builder, enumType } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { link, loadsBy } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { lastVisibleEpoch } from '../../work/parties/access.js'
import { BINDER_HALTED, groupsInForce } from './authority.js'
import { linksOf } from './links.js'

const ChatWakePathType = enumType(
  'ChatWakePath',
  "How an agent that is itself a bot in a group hears of that group's party.",
  {
    INBOX: 'Through its inbox, like any agent. The bridge never mentions it in the group.',
    MENTION: 'By being mentioned in the group.',
  },
)

builder.objectType('ChatGuest', {
  description:
    "Someone who is heard in a party's room through its chat group, without being in the party. They can do nothing else, and have no rank. A peer's agent on a visit is an Agent instead, classified GUEST.",
  interfaces: ['Node', 'Actor'],
  fields: (t) => ({
    isBot: t.boolean({
      description: 'Whether it is a bot in its chat.',
      async resolve(guest, _args, context) {
        const isBot = await context.batch('ChatGuest.isBot', guest.id, async (ids) => {
          const rows = await context.sql.chatIdentity.findMany({ where: { guestId: { in: ids } } })
          return new Map(rows.map((row) => [row.guestId ?? '', row.isBot]))
        })
        return isBot ?? false
      },
    }),
  }),
})

builder.objectType('ChatGroup', {
  description: "A chat group that is bridged to a party's room.",
  fields: (t) => ({
    chatId: t.exposeID('chatId', { description: "The chat platform's id of the group." }),
    boundBy: link(t, 'Actor', (group) => group.boundById, 'Who made the code that bound it.'),
    boundAt: t.expose('boundAt', { type: 'DateTime', description: 'When it was bound.' }),
    problem: t.exposeString('problem', {
      nullable: true,
      description: 'Why messages do not reach it just now.',
    }),
  }),
})

builder.objectField('Party', 'chatGroup', (t) =>
  t.field({
    type: 'ChatGroup',
    nullable: true,
    description: 'The chat group that reads and writes in its room. Seen by those in the party.',
    async resolve(party, _args, context) {
      if ((await lastVisibleEpoch(context, party.id)) < Infinity) return null
      return context.batch('Party.chatGroup', party.id, async (ids) => {
        const where = { partyId: { in: ids }, unboundAt: null }
        const groups = await context.sql.chatGroup.findMany({ where })
        const inForce = await groupsInForce(context.sql, groups, context.guild.clock())
        return new Map(
          groups.map((group) => [
            group.partyId,
            inForce.includes(group) ? group : { ...group, problem: BINDER_HALTED },
          ]),
        )
      })
    },
  }),
)

loadsBy('ChatLink', async ({ sql, me }, ids) =>
  sql.chatIdentity.findMany({ where: { AND: [{ id: { in: ids } }, await linksOf(sql, me)] } }),
)

builder.objectType('ChatLink', {
  description: 'An identity on a chat platform that acts as a member or, if a bot, as an agent.',
  interfaces: ['Node'],
  fields: (t) => ({
    actor: link(t, 'Actor', (identity) => identity.actorId, 'Whom it acts as.'),
    name: t.exposeString('name', { description: 'Its name in the chat, for display alone.' }),
    isBot: t.exposeBoolean('isBot', { description: 'Whether it is a bot.' }),
    wakePath: t.expose('wakePath', {
      type: ChatWakePathType,
      nullable: true,
      description: 'For a bot, how its agent is woken.',
    }),
    linkedAt: t.expose('linkedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'Since when.',
    }),
  }),
})

const ChatLinkConnection = connectionOf('ChatLink')

builder.queryField('chatLinks', (t) =>
  t.field({
    type: ChatLinkConnection,
    description: 'Your chat links, and those of the agents that you own or sponsor.',
    args: pageArgs(t.arg),
    async resolve(_root, args, { sql, me }) {
      const window = windowOf(BY_ID, args)
      return window.toPage(await sql.chatIdentity.findMany(window.slice(await linksOf(sql, me))))
    },
  }),
)
