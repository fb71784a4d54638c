import type { Prisma } from '../../platform/database/models.js'
import { isAgent, keptBy, withProfile } from '../authority/identity/actors.js'
import { builder } from '../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../kernel/graphql/connections.js'
import { BY_ID, windowOf } from '../kernel/graphql/paging.js'

const AgentConnection = connectionOf('Agent')

builder.queryField('agentsOverWakeLimit', (t) =>
  t.field({
    type: AgentConnection,
    description:
      'The agents whose wake-ups wait for your `wakeUpsRelease`: those that you own or sponsor and, for a moderator, those that nobody does.',
    args: pageArgs(t.arg),
    async resolve(_root, args, { sql, me }) {
      const window = windowOf(BY_ID, args)
      if (!me?.member) return window.toPage([])
      const reached = await sql.wakeLimit.findMany({
        where: { reachedAt: { not: null } },
        select: { agentId: true },
      })
      if (reached.length === 0) return window.toPage([])

      const unkept = me.isModerator ? [{ ownerId: null, sponsorId: null }] : []
      const where: Prisma.ActorWhereInput = {
        id: { in: reached.map((limit) => limit.agentId) },
        status: { not: 'SUSPENDED' },
        agent: { OR: [keptBy(me.id), ...unkept] },
      }
      const rows = await sql.actor.findMany({ ...window.slice(where), include: withProfile })
      return window.toPage(rows.filter(isAgent))
    },
  }),
)
