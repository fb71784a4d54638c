import { SECOND } from '../../platform/clock.js'
import type { Run } from '../../platform/database/models.js'
import { readRows } from '../../platform/database/rows.js'
import { anyId } from '../../platform/database/statements.js'
import { isRunLive } from '../authority/identity/run-tokens.js'
import type { InboxKind } from '../inbox/kinds.js'
import { builder, enumType } from '../kernel/graphql/builder.js'
import { Context } from '../kernel/graphql/context.js'
import { find, findAll, link, loadsBy, optionalLink } from '../kernel/graphql/entities.js'
import { servesFromCopy } from '../kernel/graphql/from-copy.js'
import { toReward } from '../kernel/graphql/reward.js'
import type { HeldRight } from '../kernel/rights.js'
import type { RunWithAgent } from './access.js'
import {
  holds,
  isOwnRun,
  rightToRetry,
  rightToStop,
  showsDetails,
  sqlRunsInSight,
} from './access.js'
import { RUN_END_CAUSES } from './causes.js'
import { RUN, readParkedRunIds } from './run-store.js'
import { isPausing, LONGEST_RUN_HOURS, runAt, SILENCE_SECONDS } from './runs.js'
import { TRANSCRIPT_DAYS } from './transcript.js'

export const RunStatusType = enumType('RunStatus', 'Where a run stands.', {
  RUNNING: 'It is under way.',
  SUCCEEDED: 'It dealt with its items.',
  FAILED: 'It did not do its work. `cause` says why.',
  STOPPED: 'It was ended from outside. `cause` says by what.',
  LOST: `It sent no report for ${SILENCE_SECONDS} seconds, or lasted ${LONGEST_RUN_HOURS} hours.`,
})

const RunEndCauseType = enumType(
  'RunEndCause',
  'Why a run did not succeed. Expect new values.',
  RUN_END_CAUSES,
)

loadsBy(
  'Run',
  (context, ids) => readRows(context.sql, RUN)`/* readRunsInSight */
    SELECT ${RUN.json} FROM runs AS run WHERE id = ${anyId(ids)} AND ${sqlRunsInSight(context)}`,
)

servesFromCopy('Run', (me, run) => me.withheld.length === 0 && isOwnRun(me, undefined, run))

/** Resolves a field that only those with the run's details may read. */
function detail<Value>(
  read: (run: Run) => Value,
): (run: Run, args: object, context: Context) => Promise<Value | null> {
  return async (run, _args, context) => ((await showsDetails(context, run)) ? read(run) : null)
}

async function isParked(run: Run, context: Context): Promise<boolean> {
  const parked = await context.batch('Run.isParked', run.id, async (ids) => {
    const runIds = await readParkedRunIds(context.sql, ids)
    return new Map(runIds.map((id) => [id, true]))
  })
  return parked ?? false
}

async function holdsRight(
  context: Context,
  run: Run,
  rightTo: (subject: RunWithAgent) => HeldRight,
): Promise<boolean> {
  const { me } = context
  const agent = await find(context, 'Agent', run.agentId)
  return me !== null && agent !== null && holds(rightTo({ run, agent }), me)
}

builder.objectType('Run', {
  description:
    "One waking of an agent. Its party and moderators see its state. Its details are for the agent, the agent's owner or sponsor, and the member that it worked for.",
  interfaces: ['Node'],
  fields: (t) => ({
    status: t.field({
      type: RunStatusType,
      description: 'Where it stands.',
      resolve: (run, _args, { guild }) => runAt(run, guild.clock()).status,
    }),
    cause: t.field({
      type: RunEndCauseType,
      nullable: true,
      description: 'Why it did not succeed.',
      resolve: (run, _args, { guild }) => runAt(run, guild.clock()).cause,
    }),
    agent: link(t, 'Agent', (run) => run.agentId, 'Who was woken.'),
    onBehalfOf: optionalLink(t, 'Member', (run) => run.onBehalfOfId, 'For whom it worked.'),
    room: optionalLink(t, 'Room', (run) => run.roomId, 'The room of its items.'),
    party: optionalLink(t, 'Party', (run) => run.partyId, 'The party that it worked in.'),
    quest: optionalLink(t, 'Quest', (run) => run.questId, 'The quest that it worked on.'),
    task: optionalLink(t, 'Task', (run) => run.taskIds[0], 'The first of its `tasks`.'),
    tasks: t.field({
      type: ['Task'],
      description:
        'The tasks of its items, those that the agent had under way in its party, and those that it started.',
      resolve: (run, _args, context) => findAll(context, 'Task', run.taskIds),
    }),
    items: t.field({
      type: ['InboxItem'],
      description: 'What it claimed, oldest first. Only the agent reads them.',
      resolve: (run, _args, context) => findAll(context, 'InboxItem', run.itemIds),
    }),
    startedAt: t.expose('startedAt', { type: 'DateTime', description: 'When it began.' }),
    endedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When it ended. For a lost run, that is its last report.',
      resolve: (run, _args, { guild }) => runAt(run, guild.clock()).endedAt,
    }),
    seconds: t.int({
      description: 'How long it ran, or has run so far.',
      resolve(run, _args, { guild }) {
        const now = guild.clock()
        const end = runAt(run, now).endedAt ?? now
        return Math.max(0, Math.round((end.getTime() - run.startedAt.getTime()) / SECOND))
      },
    }),
    drivesModel: t.exposeBoolean('drivesModel', {
      description: 'Whether its listener said that a model does the work.',
    }),
    attempt: t.exposeInt('attempt', { description: 'One more than the failures of its items.' }),
    isParked: t.boolean({
      description: 'Whether items that it left wait for `runRetry`.',
      resolve: (run, _args, context) => isParked(run, context),
    }),
    retryAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'Until when the next try waits, if it still does.',
      resolve: (run, _args, { guild }) => (isPausing(run, guild.clock()) ? run.retryAt : null),
    }),
    viewerCanStop: t.boolean({
      description: 'Whether you can send `runStop` now.',
      resolve: (run, _args, context) =>
        isRunLive(run, context.guild.clock()) &&
        !context.me?.run &&
        holdsRight(context, run, rightToStop),
    }),
    viewerCanRetry: t.boolean({
      description: 'Whether you can send `runRetry` now.',
      async resolve(run, _args, context) {
        if (!(await holdsRight(context, run, rightToRetry))) return false
        return isPausing(run, context.guild.clock()) || isParked(run, context)
      },
    }),
    reason: t.string({
      nullable: true,
      description: `The error that it reported, for ${TRANSCRIPT_DAYS} days. It is a detail, which those who were told of the failure read too.`,
      async resolve(run, _args, context) {
        const wasTold = run.toldIds.includes(context.me?.id ?? '')
        return wasTold || (await showsDetails(context, run)) ? run.reason : null
      },
    }),
    showsDetails: t.boolean({
      description: 'Whether you may read its details. If not, they are null or empty.',
      resolve: (run, _args, context) => showsDetails(context, run),
    }),
    program: t.string({
      nullable: true,
      description: 'What ran, as its listener named it. A detail.',
      resolve: detail((run) => run.program),
    }),
    cost: t.field({
      type: 'Reward',
      nullable: true,
      description: 'What it cost by its own report. Null where it reported none. A detail.',
      resolve: detail((run) => toReward(run.costAmount, run.costCurrency)),
    }),
    inputTokens: t.int({
      nullable: true,
      description: 'How many tokens its model read, by its own report. A detail.',
      resolve: detail((run) => run.inputTokens),
    }),
    outputTokens: t.int({
      nullable: true,
      description: 'How many tokens its model wrote, by its own report. A detail.',
      resolve: detail((run) => run.outputTokens),
    }),
  }),
})

const NOTICES_OF_RUNS: string[] = ['RUN_PARKED', 'RUNS_WAITING'] satisfies InboxKind[]

builder.objectField('InboxItem', 'run', (t) =>
  optionalLink(
    t,
    'Run',
    (item) => (NOTICES_OF_RUNS.includes(item.kind) ? item.subjectId : null),
    'The run that it tells of.',
  ),
)
