import type { Prisma } from '../../../platform/database/models.js'
import { keptByAnyOf } from '../../authority/identity/actors.js'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { link, optionalLink } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { subjectInTurn } from './pending.js'
import { ReviewSubject } from './types.js'

const EscalationConnection = connectionOf('Escalation')

/** `responsiblePerson`, as a filter. */
function answeredForBy(person: Prisma.ActorWhereInput): Prisma.PartyWhereInput {
  const leader: Prisma.ActorWhereInput = {
    OR: [{ kind: 'MEMBER', AND: person }, { agent: keptByAnyOf(person) }],
  }
  return { OR: [{ onBehalfOf: { actor: person } }, { onBehalfOfId: null, leader }] }
}

builder.objectType('Escalation', {
  description:
    'A plan or a result that was sent back too often. The one who decides need not be in its party, and then learns only this much.',
  fields: (t) => ({
    taskCode: t.exposeID('code', { description: "The task's code, for `escalationDecide`." }),
    subject: t.field({
      type: ReviewSubject,
      description: 'What was sent back.',
      resolve: subjectInTurn,
    }),
    party: link(t, 'Party', (task) => task.partyId, 'Whose task it is.'),
    task: optionalLink(t, 'Task', (task) => task.id, 'The task, if you may read it.'),
  }),
})

builder.queryField('escalations', (t) =>
  t.field({
    type: EscalationConnection,
    description:
      'The tasks that wait for your `escalationDecide`. A moderator also gets those that no other person can decide.',
    args: pageArgs(t.arg),
    async resolve(_root, args, { sql, me }) {
      const window = windowOf(BY_ID, args)
      if (!me?.member) return window.toPage([])
      const parties = [answeredForBy({ id: me.id })]
      if (me.isModerator) parties.push({ NOT: answeredForBy({ status: { not: 'SUSPENDED' } }) })
      const where = { escalated: true, party: { OR: parties } }
      return window.toPage(await sql.task.findMany(window.slice(where)))
    },
  }),
)
