import type { ArgBuilder, InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import type { Event, Prisma } from '../../platform/database/models.js'
import { follow } from '../../platform/events/follow.js'
import { omittable, parseArguments, reference } from '../core/input.js'
import { Refusal } from '../core/refusal.js'
import { builder, type Types } from '../graphql/builder.js'
import { connectionOf, pageArgs } from '../graphql/connections.js'
import type { Context } from '../graphql/context.js'
import { BY_POSITION, fromCursor, type Page, windowOf } from '../graphql/paging.js'
import { actorIdFor } from '../identity/actors.js'
import { questIdFor } from '../quests/quests.js'
import { eventsVisibleTo, maySee, sees } from './audience.js'
import { ActivityKind } from './types.js'

const ActivityConnection = connectionOf('Activity')

const filterArguments = z.object({
  kinds: omittable(z.array(z.string())),
  questId: omittable(reference),
  actorId: omittable(reference),
})

function filterArgs(arg: ArgBuilder<Types>): InputFieldMap {
  return {
    kinds: arg({ type: [ActivityKind], description: 'Only these kinds.' }),
    questId: arg.id({ description: 'Only what concerns this quest.' }),
    actorId: arg.id({ description: 'Only what was done by, for or to this actor.' }),
  }
}

interface Filter {
  where: Prisma.EventWhereInput
  matches(event: Event): boolean
}

async function readFilter({ sql }: Context, args: object): Promise<Filter> {
  const { kinds, ...named } = parseArguments(filterArguments, args)
  const questId = await questIdFor(sql, named.questId, 'questId')
  const actorId = await actorIdFor(sql, named.actorId, 'actorId')
  const involved = [{ actorId }, { onBehalfOfId: actorId }, { targetId: actorId }]
  return {
    where: { kind: { in: kinds }, questId, OR: actorId ? involved : undefined },
    matches: (event) =>
      (!kinds || kinds.includes(event.kind)) &&
      (!questId || event.questId === questId) &&
      (!actorId || [event.actorId, event.onBehalfOfId, event.targetId].includes(actorId)),
  }
}

export async function listActivities(context: Context, args: object): Promise<Page<Event>> {
  const window = windowOf(BY_POSITION, args)
  const filter = await readFilter(context, args)
  // So that a caller finds the events of a mutation that has just returned.
  await context.guild.log.flush()
  const where = { AND: [filter.where, await eventsVisibleTo(context)] }
  return window.toPage(await context.sql.event.findMany(window.slice(where)))
}

async function streamActivity(
  context: Context,
  args: { after?: string | null },
): Promise<AsyncIterable<Event>> {
  const { log } = context.guild
  const filter = await readFilter(context, args)
  await log.flush()
  let position = args.after == null ? log.head() : fromCursor(BY_POSITION, args.after, 'after')
  if (position > log.head()) {
    throw new Refusal('INVALID_INPUT', "after is beyond the end of this guild's log.", 'after')
  }

  return follow(log, {
    wakesOn: () => true,
    async *drain() {
      while (position < log.head()) {
        const events = await log.read(position)
        const candidates = events.filter((event) => filter.matches(event) && maySee(context, event))
        // Rights are read after the events, so that none can be newer than a revocation.
        if (candidates.length > 0 && !(await context.stillSignedIn())) return 'wait'
        const visible = await Promise.all(candidates.map((event) => sees(context, event)))
        yield* candidates.filter((_event, index) => visible[index])
        position = events.at(-1)?.position ?? log.head()
      }
      return 'wait'
    },
  })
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
    resolve: (event) => event,
  }),
)
