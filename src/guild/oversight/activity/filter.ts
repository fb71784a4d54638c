import { z } from 'zod'
import type { Event, Prisma } from '../../../platform/database/models.js'
import { actorIdFor } from '../../authority/identity/actors.js'
import type { Context } from '../../kernel/graphql/context.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { questIdFor } from '../../work/quests/quests.js'

const filterArguments = z.object({
  kinds: omittable(z.array(z.string())),
  questId: omittable(reference),
  actorId: omittable(reference),
})

export interface ActivityFilter {
  kinds?: string[]
  questId?: string
  actorId?: string
}

export async function readFilter({ sql }: Context, args: object): Promise<ActivityFilter> {
  const { kinds, ...named } = parseArguments(filterArguments, args)
  const questId = await questIdFor(sql, named.questId, 'questId')
  const actorId = await actorIdFor(sql, named.actorId, 'actorId')
  return { kinds, questId, actorId }
}

export function matching({ kinds, questId, actorId }: ActivityFilter): Prisma.EventWhereInput {
  const involved = [{ actorId }, { onBehalfOfId: actorId }, { targetId: actorId }]
  return { kind: { in: kinds }, questId, OR: actorId ? involved : undefined }
}

export function matches({ kinds, questId, actorId }: ActivityFilter, event: Event): boolean {
  return (
    (!kinds || kinds.includes(event.kind)) &&
    (!questId || event.questId === questId) &&
    (!actorId || [event.actorId, event.onBehalfOfId, event.targetId].includes(actorId))
  )
}
