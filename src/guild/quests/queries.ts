import { z } from 'zod'
import * as models from '../../platform/database/models.js'
import { labelTerm, queryTerms } from '../../platform/search-terms.js'
import { LIMITS, line, omittable, optional, parseArguments, reference } from '../core/input.js'
import { notPassedOn } from '../delegations/holder.js'
import { builder } from '../graphql/builder.js'
import { connectionOf, pageArgs } from '../graphql/connections.js'
import type { Context } from '../graphql/context.js'
import { lookup } from '../graphql/entities.js'
import { BY_ID, type Page, windowOf } from '../graphql/paging.js'
import { actorIdFor } from '../identity/actors.js'
import { findQuest } from './quests.js'
import { QuestStatus } from './types.js'

const QuestConnection = connectionOf('Quest')

const questFilter = z.object({
  status: omittable(z.array(z.enum(models.QuestStatus))),
  search: optional(line(LIMITS.title)),
  tag: optional(line(LIMITS.name)),
  skill: optional(line(LIMITS.name)),
  publisherId: omittable(reference),
  holderId: omittable(reference),
})

async function seatsOf(context: Context, actorId: string): Promise<models.Prisma.SeatWhereInput> {
  const kept = [{ quest: { endedAt: { not: null } } }, ...(await notPassedOn(context, actorId))]
  return { OR: [{ holderId: actorId, OR: kept }, { onBehalfOfId: actorId }] }
}

export async function listQuests(context: Context, args: object): Promise<Page<models.Quest>> {
  const { sql } = context
  const filter = parseArguments(questFilter, args)
  const window = windowOf(BY_ID, args)
  const publisherId = await actorIdFor(sql, filter.publisherId, 'publisherId')
  const holderId = await actorIdFor(sql, filter.holderId, 'holderId')

  const terms = queryTerms(filter.search ?? '')
  if (filter.tag) terms.push(labelTerm('tag', filter.tag))
  if (filter.skill) terms.push(labelTerm('skill', filter.skill))

  const where: models.Prisma.QuestWhereInput = { status: { in: filter.status } }
  if (terms.length > 0) where.searchTerms = { hasEvery: terms }
  if (publisherId) where.OR = [{ publisherId }, { onBehalfOfId: publisherId }]
  if (holderId) where.seats = { some: await seatsOf(context, holderId) }
  return window.toPage(await sql.quest.findMany(window.slice(where)))
}

lookup('quest', 'Quest', 'Its id or code.', ({ sql }, id) => findQuest(sql, id))

builder.queryField('quests', (t) =>
  t.field({
    type: QuestConnection,
    description: 'The quest board.',
    args: {
      status: t.arg({ type: [QuestStatus], description: 'Only those in one of these states.' }),
      search: t.arg.string({
        description: 'Words that must all be in the title, description, tags, roles or skills.',
      }),
      tag: t.arg.string({ description: 'Only those with this tag, in any letter case.' }),
      skill: t.arg.string({ description: 'Only those with a role that asks for this skill.' }),
      publisherId: t.arg.id({ description: 'Only those published by or for this actor.' }),
      holderId: t.arg.id({ description: 'Only those with a seat held by or for this actor.' }),
      ...pageArgs(t.arg),
    },
    resolve: (_root, args, context) => listQuests(context, args),
  }),
)
