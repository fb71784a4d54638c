import { z } from 'zod'
import type { Worker } from '../../../platform/database/models.js'
import { oneByOne } from '../../kernel/graphql/batches.js'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import type { Context } from '../../kernel/graphql/context.js'
import { findAll, link } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { DelegationScope } from '../delegations/enums.js'
import { whereLapsed } from '../delegations/standing.js'
import { actorIdFor, isAgent, withProfile } from '../identity/actors.js'
import { isAlive, whereAlive } from './alive.js'

const AgentConnection = connectionOf('Agent')

/**
 * A delegation's end may have been brought forward after a worker was spawned on it. The worker dies
 * at that moment, but its row says so only once the delegation's timer has run.
 */
async function lapsedDelegationIds(context: Context): Promise<string[]> {
  const read = oneByOne(async () => {
    const where = whereLapsed(context.guild.clock())
    const lapsed = await context.sql.delegation.findMany({ where, select: { id: true } })
    return lapsed.map(({ id }) => id)
  })
  return context.batch('lapsed delegations', 'all', read)
}

const WorkerType = builder.objectRef<Worker>('Worker').implement({
  description: 'What makes an agent a worker: where it comes from, and its bounds.',
  fields: (t) => ({
    spawner: link(t, 'Agent', (worker) => worker.spawnerId, 'Who spawned it.'),
    root: link(t, 'Agent', (worker) => worker.rootId, 'The agent that it counts as.'),
    scopes: t.expose('scopes', {
      type: [DelegationScope],
      description: 'The most that it may do.',
    }),
    parties: t.field({
      type: ['Party'],
      description: 'The parties in which it may do whatever its root could.',
      resolve: (worker, _args, context) => findAll(context, 'Party', worker.partyIds),
    }),
    tasks: t.field({
      type: ['Task'],
      description: 'Those of its tasks that you may see.',
      resolve: (worker, _args, context) => findAll(context, 'Task', worker.taskIds),
    }),
    alive: t.boolean({
      description: 'Whether it has neither expired nor been ended.',
      async resolve(worker, _args, context) {
        if (!isAlive(worker, context.guild.clock())) return false
        const lapsedIds = await lapsedDelegationIds(context)
        return !worker.delegationIds.some((id) => lapsedIds.includes(id))
      },
    }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it ends by itself.' }),
  }),
})

builder.objectField('Agent', 'worker', (t) =>
  t.expose('worker', {
    type: WorkerType,
    nullable: true,
    description: 'Null unless it is a worker.',
  }),
)

const filter = z.object({ rootId: omittable(reference), alive: omittable(z.boolean()) })

builder.queryField('workers', (t) =>
  t.field({
    type: AgentConnection,
    description: "Workers. A worker's handle is reused, so name one by its id.",
    args: {
      rootId: t.arg.id({ description: "Only this agent's." }),
      alive: t.arg.boolean({ description: 'Only the living, or only the ended.' }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, context) {
      const { sql, guild } = context
      const asked = parseArguments(filter, args)
      const window = windowOf(BY_ID, args)
      const lapsedIds = asked.alive === undefined ? [] : await lapsedDelegationIds(context)
      const living = {
        ...whereAlive(guild.clock()),
        NOT: { delegationIds: { hasSome: lapsedIds } },
      }
      const worker = {
        rootId: await actorIdFor(sql, asked.rootId, 'rootId'),
        AND: asked.alive ? living : undefined,
        NOT: asked.alive === false ? living : undefined,
      }
      const where = { handleKey: null, worker: { is: worker } }
      const rows = await sql.actor.findMany({ ...window.slice(where), include: withProfile })
      return window.toPage(rows.filter(isAgent))
    },
  }),
)
