import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, nestedRows, pageArgs } from '../../kernel/graphql/connections.js'
import { link } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { insideMyParties } from '../parties/access.js'

const DeliveryConnection = connectionOf('Delivery')

builder.objectType('Delivery', {
  description: 'One handing-in of a quest.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    deliveredBy: link(t, 'Actor', (delivery) => delivery.deliveredById, 'Who handed it in.'),
    deliveredAt: t.expose('deliveredAt', { type: 'DateTime', description: 'When.' }),
    summary: t.exposeString('summary', { nullable: true, description: 'What they said of it.' }),
    changesRequested: t.exposeString('changesRequested', {
      nullable: true,
      description: 'What the publisher asked for, if it was sent back.',
    }),
  }),
})

builder.objectField('Quest', 'deliveries', (t) =>
  t.field({
    type: DeliveryConnection,
    description: 'Each time that it was handed in. Empty for those outside its party.',
    args: pageArgs(t.arg),
    async resolve(quest, args, context) {
      const window = windowOf(BY_ID, args)
      const list = { name: 'Quest.deliveries', args, parentId: quest.id }
      const rows = await nestedRows(context, list, async (ids) => {
        const quests = await context.sql.quest.findMany({
          where: { id: { in: ids } },
          select: { id: true, deliveries: window.slice(await insideMyParties(context)) },
        })
        return quests.map(({ id, deliveries }) => [id, deliveries] as const)
      })
      return window.toPage(rows)
    },
  }),
)
