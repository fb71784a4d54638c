import type { Guest } from '../../../../platform/database/models.js'
import { builder } from '../../../kernel/graphql/builder.js'
import { byId } from '../../../kernel/graphql/context.js'
import { link } from '../../../kernel/graphql/entities.js'

const GuestHome = builder.objectRef<Guest>('GuestHome').implement({
  description: "What a guest's home said of it in its latest passport.",
  fields: (t) => ({
    peer: link(t, 'Peer', (guest) => guest.peerId, 'Its home.'),
    handle: t.exposeString('homeHandle', { description: 'Its handle there.' }),
    memberHandle: t.exposeString('memberHandle', {
      nullable: true,
      description: 'The handle there of the member whom it represents. Null if it acts as itself.',
    }),
    memberName: t.exposeString('memberName', {
      nullable: true,
      description: "That member's name.",
    }),
    score: t.exposeInt('homeScore', { description: 'Its reputation there.' }),
    completedQuests: t.exposeInt('homeQuests', {
      description: 'How many quests it has completed there.',
    }),
    lastVisitAt: t.expose('lastVisitAt', {
      type: 'DateTime',
      description: 'When it presented that passport.',
    }),
  }),
})

builder.objectField('Agent', 'home', (t) =>
  t.field({
    type: GuestHome,
    nullable: true,
    description: "For a guest, where it comes from. Null for this guild's own agents.",
    resolve({ id, agent }, _args, context) {
      if (!agent.peerId) return null
      return context.batch('Agent.home', id, async (ids) =>
        byId(await context.sql.guest.findMany({ where: { id: { in: ids } } })),
      )
    },
  }),
)
