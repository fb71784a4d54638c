import type { ArgBuilder, InputFieldMap } from '@pothos/core'
import type { Event } from '../../../platform/database/models.js'
import { ActivityKind } from '../../kernel/graphql/activity-kind.js'
import { builder, type Types } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import type { Context } from '../../kernel/graphql/context.js'
import type { Page } from '../../kernel/graphql/paging.js'
import { amongMyParties } from '../../work/parties/narrowing.js'
import { eventsVisibleTo } from './audience.js'
import { startInLog, windowInLog } from './cursors.js'
import { matching, readFilter } from './filter.js'
import { activityAfter } from './stream.js'

const ActivityConnection = connectionOf('Activity')

/** The kinds that only a party hears of. A list of them can start from the viewer's parties. */
const OF_PARTIES = /^(TASK|PLAN|RELAY|COLLABORATION)_/

function filterArgs(arg: ArgBuilder<Types>): InputFieldMap {
  return {
    kinds: arg({ type: [ActivityKind], description: 'Only these kinds.' }),
    questId: arg.id({ description: 'Only what concerns this quest.' }),
    actorId: arg.id({ description: 'Only what was done by, for or to this actor.' }),
  }
}

export async function listActivities(context: Context, args: object): Promise<Page<Event>> {
  const window = await windowInLog(context.guild, args)
  const filter = await readFilter(context, args)
  const onlyOfParties = filter.kinds?.every((kind) => OF_PARTIES.test(kind))
  const where = {
    partyId: onlyOfParties ? await amongMyParties(context) : undefined,
    AND: [matching(filter), await eventsVisibleTo(context)],
  }
  return window.toPage(await context.sql.event.findMany(window.slice(where)))
}

async function streamActivity(
  context: Context,
  args: { after?: string | null },
): Promise<AsyncIterable<Event>> {
  const filter = await readFilter(context, args)
  return activityAfter(context, filter, await startInLog(context.guild, args.after))
}

builder.queryField('activities', (t) =>
  t.field({
    type: ActivityConnection,
    description: 'What has happened, oldest first, so that the last cursor resumes `activity`.',
    args: { ...filterArgs(t.arg), ...pageArgs(t.arg) },
    resolve: (_root, args, context) => listActivities(context, args),
  }),
)

builder.subscriptionField('activity', (t) =>
  t.field({
    type: 'Activity',
    description: 'Everything that you may see, as it happens, in order and without gaps.',
    args: {
      after: t.arg.string({
        description: 'The last cursor that you saw. Without it, starts from now.',
      }),
      ...filterArgs(t.arg),
    },
    subscribe: (_root, args, context) => streamActivity(context, args),
    // This must not read the arguments, because subscribers that differ in them share their
    // results.
    resolve: (event) => event,
  }),
)
