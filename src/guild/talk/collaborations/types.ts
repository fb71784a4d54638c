import { builder, enumType } from '../../kernel/graphql/builder.js'
import { connectionOf, nestedRows, pageArgs } from '../../kernel/graphql/connections.js'
import { findAll, link, loadsBy, lookup, optionalLink } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { insideMyParties } from '../../work/parties/access.js'

const CollaborationConnection = connectionOf('Collaboration')
const TaskConnection = connectionOf('Task')

export const CollaborationMode = enumType('CollaborationMode', 'How agents work together.', {
  PARALLEL: 'All are woken at once.',
  SERIAL: 'Each is woken when the one before has answered, or its time is up.',
})

const CollaborationStatus = enumType('CollaborationStatus', 'Where a collaboration stands.', {
  OPEN: 'It waits for answers or subtasks.',
  SUMMING_UP: "It waits for the coordinator's summary.",
  CLOSED: 'The summary has come, or the time for it is up.',
})

loadsBy('Collaboration', async (context, ids) =>
  context.sql.collaboration.findMany({
    where: { id: { in: ids }, ...(await insideMyParties(context)) },
  }),
)

builder.objectType('Collaboration', {
  description: "What a person's message to several agents of a party sets in motion.",
  interfaces: ['Node'],
  fields: (t) => ({
    party: link(t, 'Party', (each) => each.partyId, 'In whose room it runs.'),
    message: optionalLink(t, 'Message', (each) => each.messageId, 'The message that opened it.'),
    mode: t.expose('mode', { type: CollaborationMode, description: 'How its agents work.' }),
    status: t.expose('status', { type: CollaborationStatus, description: 'Where it stands.' }),
    coordinator: link(t, 'Actor', (each) => each.agentIds[0], 'The first who was mentioned.'),
    agents: t.field({
      type: ['Actor'],
      description: 'All who were mentioned, in order.',
      resolve: (each, _args, context) => findAll(context, 'Actor', each.agentIds),
    }),
    awaited: t.field({
      type: ['Actor'],
      description: 'Those whose answers it still waits for.',
      resolve: (each, _args, context) => findAll(context, 'Actor', each.awaitedIds),
    }),
    answered: t.field({
      type: ['Actor'],
      description: 'Those who answered in time.',
      resolve: (each, _args, context) => findAll(context, 'Actor', each.answeredIds),
    }),
    dueAt: t.expose('dueAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When its present wait ends. Null while the room is stopped.',
    }),
    subtasks: t.field({
      type: TaskConnection,
      description: 'The tasks that were given out for it.',
      args: pageArgs(t.arg),
      async resolve(collaboration, args, context) {
        const window = windowOf(BY_ID, args)
        const list = { name: 'Collaboration.subtasks', args, parentId: collaboration.id }
        const rows = await nestedRows(context, list, async (ids) => {
          const all = await context.sql.collaboration.findMany({
            where: { id: { in: ids } },
            select: { id: true, tasks: window.slice(await insideMyParties(context)) },
          })
          return all.map(({ id, tasks }) => [id, tasks] as const)
        })
        return window.toPage(rows)
      },
    }),
    summary: optionalLink(
      t,
      'Message',
      (each) => each.summaryMessageId,
      "The coordinator's summary.",
    ),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was opened.' }),
  }),
})

lookup('collaboration', 'Collaboration', 'Its id.')

builder.objectField('Task', 'collaboration', (t) =>
  optionalLink(t, 'Collaboration', (task) => task.collaborationId, 'Whose subtask it is.'),
)

builder.objectField('Party', 'collaborations', (t) =>
  t.field({
    type: CollaborationConnection,
    description: 'The collaborations in its room. Empty for outsiders.',
    args: pageArgs(t.arg),
    async resolve(party, args, context) {
      const window = windowOf(BY_ID, args)
      const list = { name: 'Party.collaborations', args, parentId: party.id }
      const rows = await nestedRows(context, list, async (ids) => {
        const parties = await context.sql.party.findMany({
          where: { id: { in: ids } },
          select: { id: true, collaborations: window.slice(await insideMyParties(context)) },
        })
        return parties.map(({ id, collaborations }) => [id, collaborations] as const)
      })
      return window.toPage(rows)
    },
  }),
)
