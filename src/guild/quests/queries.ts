import { z } from 'zod'
import * as models from '../../platform/database/models.js'
import { labelTerm, queryTerms } from '../../platform/search-terms.js'
import {
  LIMITS,
  labels,
  line,
  omittable,
  optional,
  parseArguments,
  reference,
} from '../core/input.js'
import { notPassedOn } from '../delegations/holder.js'
import { builder } from '../graphql/builder.js'
import { connectionOf, pageArgs } from '../graphql/connections.js'
import type { Context } from '../graphql/context.js'
import { lookup } from '../graphql/entities.js'
import { BY_ID, type Page, windowOf } from '../graphql/paging.js'
import { actorIdFor } from '../identity/actors.js'
import { ReputationTier } from '../reputation/enums.js'
import { tiersUpTo } from '../reputation/rules.js'
import { withFreeSeat } from './demands.js'
import { findQuest } from './quests.js'
import { MODERATOR_WAIT_DAYS, stalledAt } from './rulings.js'
import { QuestStatus } from './types.js'

const QuestConnection = connectionOf('Quest')

const questFilter = z.object({
  status: omittable(z.array(z.enum(models.QuestStatus))),
  search: optional(line(LIMITS.title)),
  tag: optional(line(LIMITS.name)),
  skill: optional(line(LIMITS.name)),
  skills: omittable(labels),
  hasFreeSeat: omittable(z.boolean()),
  forTier: omittable(z.enum(models.ReputationTier)),
  stalled: omittable(z.boolean()),
  publisherId: omittable(reference),
  holderId: omittable(reference),
})

async function seatsOf(context: Context, actorId: string): Promise<models.Prisma.SeatWhereInput> {
  const kept = [{ quest: { endedAt: { not: null } } }, ...(await notPassedOn(context, actorId))]
  return { OR: [{ holderId: actorId, OR: kept }, { onBehalfOfId: actorId }] }
}

function whether(
  wanted: boolean | undefined,
  condition: models.Prisma.QuestWhereInput,
): models.Prisma.QuestWhereInput[] {
  if (wanted === undefined) return []
  return [wanted ? condition : { NOT: condition }]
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
  for (const skill of filter.skills ?? []) terms.push(labelTerm('skill', skill))

  const conditions = [
    ...whether(filter.hasFreeSeat, withFreeSeat()),
    ...whether(filter.stalled, stalledAt(context.guild.clock())),
  ]
  if (filter.forTier) conditions.push(withFreeSeat({ minTier: { in: tiersUpTo(filter.forTier) } }))

  const where: models.Prisma.QuestWhereInput = { status: { in: filter.status }, AND: conditions }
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
      skills: t.arg.stringList({
        description: 'Only those whose roles, between them, ask for all of these.',
      }),
      hasFreeSeat: t.arg.boolean({
        description: 'Only those that can be joined now, or that cannot.',
      }),
      forTier: t.arg({
        type: ReputationTier,
        description: 'Only those with a free seat that this tier may take.',
      }),
      stalled: t.arg.boolean({
        description: `Only those whose delivery has waited ${MODERATOR_WAIT_DAYS} days, on which a moderator can rule; or only the rest.`,
      }),
      publisherId: t.arg.id({ description: 'Only those published by or for this actor.' }),
      holderId: t.arg.id({ description: 'Only those with a seat held by or for this actor.' }),
      ...pageArgs(t.arg),
    },
    resolve: (_root, args, context) => listQuests(context, args),
  }),
)
