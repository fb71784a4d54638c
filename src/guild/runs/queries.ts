import { z } from 'zod'
import { Prisma, RunStatus } from '../../platform/database/models.js'
import { querySql } from '../../platform/database/statements.js'
import { actorIdFor } from '../authority/identity/actors.js'
import { sqlRunLive } from '../authority/identity/run-tokens.js'
import { builder } from '../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../kernel/graphql/connections.js'
import { Context } from '../kernel/graphql/context.js'
import { find, lookup, optionalLink } from '../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../kernel/input.js'
import { idOrCode } from '../kernel/references.js'
import { notFound } from '../kernel/refusal.js'
import { findQuest } from '../work/quests/quests.js'
import { runsVisibleTo } from './access.js'
import { readParkedRunIds } from './run-store.js'
import { whereRunStatus } from './runs.js'
import { RunStatusType } from './types.js'

const RunConnection = connectionOf('Run')

const filter = z.object({
  agentId: omittable(reference),
  taskId: omittable(reference),
  questId: omittable(reference),
  status: omittable(z.array(z.enum(RunStatus))),
  parked: omittable(z.boolean()),
})

async function whereTask(context: Context, reference: string): Promise<Prisma.RunWhereInput> {
  const named = await context.sql.task.findFirst({
    where: idOrCode(reference),
    select: { id: true },
  })
  const task = await find(context, 'Task', named?.id)
  if (!task) throw notFound('task', 'taskId')
  return { taskIds: { has: task.id } }
}

async function whereQuest({ sql }: Context, reference: string): Promise<Prisma.RunWhereInput> {
  const quest = await findQuest(sql, reference)
  if (!quest) throw notFound('quest', 'questId')
  return { questId: quest.id }
}

async function whereFiltered(context: Context, args: object): Promise<Prisma.RunWhereInput[]> {
  const { sql, guild } = context
  const { agentId, taskId, questId, status, parked } = parseArguments(filter, args)
  const conditions = [await runsVisibleTo(context)]
  if (agentId) conditions.push({ agentId: await actorIdFor(sql, agentId, 'agentId') })
  if (taskId) conditions.push(await whereTask(context, taskId))
  if (questId) conditions.push(await whereQuest(context, questId))
  if (status) {
    const anyOf = status.map((each) => whereRunStatus(each, guild.clock()))
    // Prisma drops an empty OR that stands inside an AND, which would match everything.
    conditions.push(anyOf.length > 0 ? { OR: anyOf } : { id: { in: [] } })
  }
  if (parked !== undefined) {
    const ids = await readParkedRunIds(sql)
    conditions.push({ id: parked ? { in: ids } : { notIn: ids } })
  }
  return conditions
}

lookup('run', 'Run', 'Its id.')

builder.queryField('runs', (t) =>
  t.field({
    type: RunConnection,
    description: 'The runs that you may see. Use `last` for the latest.',
    args: {
      agentId: t.arg.id({ description: "Only this agent's." }),
      taskId: t.arg.id({ description: 'Only those for this task.' }),
      questId: t.arg.id({ description: 'Only those for this quest.' }),
      status: t.arg({ type: [RunStatusType], description: 'Only those in one of these states.' }),
      parked: t.arg.boolean({ description: 'Only those whose items wait for a retry, or do not.' }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, context) {
      const window = windowOf(BY_ID, args)
      const where = { AND: await whereFiltered(context, args) }
      return window.toPage(await context.sql.run.findMany(window.slice(where)))
    },
  }),
)

/** The id of each agent's live run, and of its latest one. */
async function readLastRunIds(
  context: Context,
  agentIds: string[],
): Promise<Map<string, string[]>> {
  const rows = await querySql<{ id: string; runIds: (string | null)[] }[]>(
    context.sql,
  )`/* readLastRuns */
    SELECT agent.id, ARRAY[
      (SELECT max(id::text) FROM runs
        WHERE agent_id = agent.id AND ${sqlRunLive('runs', context.guild.clock())}),
      (SELECT id::text FROM runs WHERE agent_id = agent.id ORDER BY runs.id DESC LIMIT 1)
    ] AS "runIds"
    FROM unnest(${agentIds}::uuid[]) AS agent (id)`
  return new Map(rows.map(({ id, runIds }) => [id, runIds.filter((each) => each !== null)]))
}

builder.objectField('Agent', 'lastRun', (t) =>
  optionalLink(
    t,
    'Run',
    async (agent, context) => {
      const ids = await context.batch('Agent.lastRun', agent.id, (all) =>
        readLastRunIds(context, all),
      )
      return ids?.[0]
    },
    'Its live run, or else its latest. Null if you may not see that one.',
  ),
)

builder.queryField('currentRun', (t) =>
  t.field({
    type: 'Run',
    nullable: true,
    description: 'The run whose token you are using, or null for any other token.',
    resolve: (_root, _args, context) => find(context, 'Run', context.me?.run?.id),
  }),
)
