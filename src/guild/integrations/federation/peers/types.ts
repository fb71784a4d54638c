import { builder } from '../../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../../kernel/graphql/connections.js'
import { loadsBy, lookup } from '../../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../../kernel/graphql/paging.js'
import { findPeer, TRUSTED } from './peers.js'

const PeerConnection = connectionOf('Peer')

loadsBy('Peer', ({ sql }, ids) => sql.peer.findMany({ where: { id: { in: ids } } }))

builder.objectType('Peer', {
  description: 'Another guild, which a moderator has added.',
  interfaces: ['Node'],
  fields: (t) => ({
    url: t.exposeString('url', { description: 'Its address.' }),
    host: t.exposeString('host', { description: "What follows the @ in its guests' handles." }),
    name: t.exposeString('name', { description: 'What it calls itself. Names may repeat.' }),
    addedAt: t.expose('addedAt', { type: 'DateTime', description: 'When it was last added.' }),
    removedAt: t.expose('removedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was removed. Null while it is trusted.',
    }),
    keysFetchedAt: t.expose('keysFetchedAt', {
      type: 'DateTime',
      description: 'When its public keys were last read.',
    }),
  }),
})

lookup('peer', 'Peer', 'Its id or address.', ({ sql }, reference) => findPeer(sql, reference))

builder.queryField('peers', (t) =>
  t.field({
    type: PeerConnection,
    description: 'The guilds that this one trusts.',
    args: {
      visited: t.arg.boolean({ description: 'Only those for which you have had a passport.' }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, { sql, me }) {
      const window = windowOf(BY_ID, args)
      const mine = { some: { agentId: { in: me ? [me.id] : [] } } }
      const where = { ...TRUSTED, passports: args.visited ? mine : undefined }
      return window.toPage(await sql.peer.findMany(window.slice(where)))
    },
  }),
)
