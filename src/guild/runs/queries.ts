import { z } from 'zod'
import { Prisma, RunStatus } from '../../platform/database/models.js'
import { readRows } from '../../platform/database/rows.js'
import { querySql } from '../../platform/database/statements.js'
import { actorIdFor, sqlKeptBy } from '../authority/identity/actors.js'
import { sqlRunLive } from '../authority/identity/run-tokens.js'
import { sqlLetsRead } from '../authority/membership.js'
import { builder } from '../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../kernel/graphql/connections.js'
import { Context } from '../kernel/graphql/context.js'
import { find, lookup, optionalLink } from '../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../kernel/input.js'
import { idOrCode } from '../kernel/references.js'
import { notFound } from '../kernel/refusal.js'
import { findQuest } from '../work/quests/quests.js'
import { sqlRunsInSight } from './access.js'
import { RUN, SQL_IS_PARKED } from './run-store.js'
import { sqlHasStatus } from './runs.js'
import { RunStatusType } from './types.js'

const RunConnection = connectionOf('Run')

const filter = z.object({
  agentId: omittable(reference),
  taskId: omittable(reference),
  questId: omittable(reference),
  status: omittable(z.array(z.enum(RunStatus))),
  parked: omittable(z.boolean()),
  shortId: omittable(
    z.string().regex(/^[\da-f]{8}$/i, "must be the last 8 characters of a run's id"),
  ),
})

async function sqlForTask(context: Context, reference: string): Promise<Prisma.Sql> {
  const named = await context.sql.task.findFirst({
    where: idOrCode(reference),
    select: { id: true },
  })
  const task = await find(context, 'Task', named?.id)
  if (!task) throw notFound('task', 'taskId')
  return Prisma.sql`run.task_ids @> ${[task.id]}::uuid[]`
}

async function sqlForQuest({ sql }: Context, reference: string): Promise<Prisma.Sql> {
  const quest = await findQuest(sql, reference)
  if (!quest) throw notFound('quest', 'questId')
  return Prisma.sql`run.quest_id = ${quest.id}::uuid`
}

/**
 * Every run in the viewer's sight meets this condition. It names ids that the indexes can find, without
 * which someone with few runs would have all of the guild's searched for them.
 */
async function sqlNearViewer({ sql, me }: Context): Promise<Prisma.Sql> {
  if (!me || me.isModerator) return Prisma.sql`true`
  const [{ agentIds, partyIds }] = await querySql<[Record<'agentIds' | 'partyIds', string[]>]>(
    sql,
  )`/* readSourcesOfRuns */
    SELECT ARRAY(${sqlKeptBy(me.id)})::text[] AS "agentIds", ARRAY(
      SELECT party_id::text FROM party_members AS place WHERE ${sqlLetsRead('place', me)}) AS "partyIds"`
  return Prisma.sql`run.agent_id = ANY (${[me.id, ...agentIds]}::uuid[])
    OR run.on_behalf_of_id = ${me.id}::uuid OR run.told_ids @> ${[me.id]}::uuid[]
    OR run.party_id = ANY (${[...me.inspecting, ...partyIds]}::uuid[])`
}

async function conditionsOf(context: Context, args: object): Promise<Prisma.Sql[]> {
  const { sql, guild } = context
  const { agentId, taskId, questId, status, parked, shortId } = parseArguments(filter, args)
  const conditions = [await sqlNearViewer(context), sqlRunsInSight(context)]
  if (agentId) {
    conditions.push(Prisma.sql`run.agent_id = ${await actorIdFor(sql, agentId, 'agentId')}::uuid`)
  }
  if (taskId) conditions.push(await sqlForTask(context, taskId))
  if (questId) conditions.push(await sqlForQuest(context, questId))
  if (shortId) conditions.push(Prisma.sql`right(run.id::text, 8) = ${shortId.toLowerCase()}`)
  if (status) {
    const anyOf = [...new Set(status)].map((each) => sqlHasStatus(each, guild.clock()))
    conditions.push(Prisma.join([Prisma.sql`false`, ...anyOf], ' OR '))
  }
  if (parked !== undefined) {
    conditions.push(parked ? SQL_IS_PARKED : Prisma.sql`NOT ${SQL_IS_PARKED}`)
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
      shortId: t.arg.string({ description: 'Only those whose id ends in these 8 characters.' }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, context) {
      const window = windowOf(BY_ID, args)
      const clauses = window.clauses(await conditionsOf(context, args))
      const runs = await readRows(context.sql, RUN)`SELECT ${RUN.json} FROM runs AS run ${clauses}`
      return window.toPage(runs)
    },
  }),
)

/** The id of each agent's live run, or else of its latest one. */
async function readLastRunIds(
  context: Context,
  agentIds: string[],
): Promise<Map<string, string | null>> {
  const rows = await querySql<{ id: string; runId: string | null }[]>(
    context.sql,
  )`/* readLastRuns */
    SELECT agent.id, coalesce(
      (SELECT max(id::text) FROM runs
        WHERE agent_id = agent.id AND ${sqlRunLive('runs', context.guild.clock())}),
      (SELECT id::text FROM runs WHERE agent_id = agent.id ORDER BY started_at DESC, runs.id DESC LIMIT 1)
    ) AS "runId"
    FROM unnest(${agentIds}::uuid[]) AS agent (id)`
  return new Map(rows.map(({ id, runId }) => [id, runId]))
}

builder.objectField('Agent', 'lastRun', (t) =>
  optionalLink(
    t,
    'Run',
    (agent, context) =>
      context.batch('Agent.lastRun', agent.id, (all) => readLastRunIds(context, all)),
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
