import { z } from 'zod'
import * as models from '../../../platform/database/models.js'
import { notPassedOn } from '../../authority/delegations/holder.js'
import { sqlQuestInSight } from '../../authority/guests/sight.js'
import { actorIdFor } from '../../authority/identity/actors.js'
import { READS_CALLER } from '../../authority/identity/read-with-caller.js'
import { ReputationTier, tiersUpTo } from '../../authority/identity/tiers.js'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import type { Context } from '../../kernel/graphql/context.js'
import { lookup } from '../../kernel/graphql/entities.js'
import { BY_ID, type Page, windowOf } from '../../kernel/graphql/paging.js'
import { bySelection } from '../../kernel/graphql/selection.js'
import {
  LIMITS,
  labels,
  line,
  omittable,
  optional,
  parseArguments,
  reference,
} from '../../kernel/input.js'
import { labelTerm, queryTerms } from '../../kernel/search-terms.js'
import { planBoard, readBoard, WHOLE_QUESTS } from './board.js'
import { findQuest } from './quests.js'
import { AWAITS_RULING, MODERATOR_WAIT_DAYS, stalledAt } from './rulings.js'
import { QuestStatus } from './types.js'

const QuestConnection = connectionOf('Quest')

const questFilter = z.object({
  status: omittable(z.array(z.enum(models.QuestStatus))),
  search: optional(line(LIMITS.title)),
  tag: optional(line(LIMITS.name)),
  skills: omittable(labels),
  hasFreeSeat: omittable(z.boolean()),
  forTier: omittable(z.enum(models.ReputationTier)),
  stalled: omittable(z.boolean()),
  awaitingRuling: omittable(z.boolean()),
  shared: omittable(z.boolean()),
  publisherId: omittable(reference),
  holderId: omittable(reference),
})

const { Prisma } = models
type Condition = models.Prisma.Sql

/**
 * A search first looks through this many quests next to its cursor, and only then uses the index.
 */
const NEAREST = 1000

async function hasSeatOf(context: Context, actorId: string): Promise<Condition> {
  const memberIds = (await notPassedOn(context, actorId)).flatMap((each) => each.onBehalfOfId ?? [])
  // The subquery is made an array, so that the planner starts from the actor's seats and not from
  // the quests.
  return Prisma.sql`id = ANY (ARRAY(
    SELECT quest_id FROM seats
    WHERE (holder_id = ${actorId}::uuid OR on_behalf_of_id = ${actorId}::uuid) AND (
      on_behalf_of_id IS NULL OR on_behalf_of_id = ANY (${[actorId, ...memberIds]}::uuid[])
      OR (SELECT ended_at FROM quests WHERE id = quest_id) IS NOT NULL)))`
}

/**
 * An OPEN quest has no roles, and so demands no tier. Without the OFFSET, the planner would gather
 * every free seat of the guild first.
 */
function hasFreeSeat(tiers?: models.ReputationTier[]): Condition {
  const admitted = tiers
    ? Prisma.sql`(SELECT min_tier FROM quest_roles WHERE id = role_id) = ANY (${tiers}::reputation_tier[])`
    : Prisma.sql`true`
  return Prisma.sql`status = 'OPEN' OR status = 'FORMING_PARTY' AND EXISTS (
    SELECT FROM seats WHERE quest_id = quest.id AND holder_id IS NULL AND NOT closed AND ${admitted}
    OFFSET 0)`
}

function whether(wanted: boolean | undefined, condition: Condition): Condition[] {
  if (wanted === undefined) return []
  return [wanted ? condition : Prisma.sql`(${condition}) IS NOT TRUE`]
}

/**
 * For a single state, `=` lets the index supply the order too. That state is one of the enum's own
 * values, and is written out so that each has a prepared plan of its own.
 */
function inStates(states: models.QuestStatus[]): Condition {
  const [state, ...others] = states
  if (state && others.length === 0) return Prisma.raw(`status = '${models.QuestStatus[state]}'`)
  return Prisma.sql`status = ANY (${states}::quest_status[])`
}

export async function listQuests(
  context: Context,
  args: object,
  plan = WHOLE_QUESTS,
): Promise<Page<models.Quest>> {
  const { sql } = context
  const filter = parseArguments(questFilter, args)
  const window = windowOf(BY_ID, args)
  const publisherId = await actorIdFor(sql, filter.publisherId, 'publisherId')
  const holderId = await actorIdFor(sql, filter.holderId, 'holderId')

  const terms = queryTerms(filter.search ?? '')
  if (filter.tag) terms.push(labelTerm('tag', filter.tag))
  for (const skill of filter.skills ?? []) terms.push(labelTerm('skill', skill))

  const conditions = [
    ...whether(filter.hasFreeSeat, hasFreeSeat()),
    ...whether(filter.shared, Prisma.sql`shared`),
    ...whether(filter.stalled, stalledAt(context.guild.clock())),
    ...whether(filter.awaitingRuling, AWAITS_RULING),
  ]
  if (filter.forTier) conditions.push(hasFreeSeat(tiersUpTo(filter.forTier)))
  if (filter.status) conditions.push(inStates(filter.status))
  if (terms.length > 0) conditions.push(Prisma.sql`search_terms @> ${terms}::text[]`)
  if (publisherId) {
    conditions.push(Prisma.sql`${publisherId}::uuid IN (publisher_id, on_behalf_of_id)`)
  }
  if (context.forGuest) conditions.push(sqlQuestInSight('quest', context.me?.id))
  if (holderId) conditions.push(await hasSeatOf(context, holderId))

  const { order } = window
  // With a value among the conditions, the best plan depends on how rare that value is.
  if (conditions.every(({ values }) => values.length === 0)) {
    const rows = window.preparedQuery('quests AS quest', conditions)
    const options = { prepare: 'while there is room', sharesTrip: true } as const
    return window.toPage(await readBoard(context, plan, { rows, order, ...options }))
  }

  function readFrom(source: Condition): Promise<models.Quest[]> {
    const rows = Prisma.sql`SELECT * FROM ${source} AS quest ${window.clauses(conditions)}`
    return readBoard(context, plan, { rows, order })
  }

  // The planner takes terms that occur together, as in a Chinese word, to be rare, and then sorts
  // every match. Looking near the cursor first avoids that.
  if (terms.length > 1) {
    const near = await readFrom(Prisma.sql`(SELECT * FROM quests ${window.clauses([], NEAREST)})`)
    if (window.isFilledBy(near)) return window.toPage(near)
  }
  return window.toPage(await readFrom(Prisma.raw('quests')))
}

lookup('quest', 'Quest', 'Its id or code.', ({ sql }, id) => findQuest(sql, id))

const planAsked = bySelection(planBoard)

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
      skills: t.arg.stringList({
        description:
          'Only those whose roles, between them, ask for all of these, in any letter case.',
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
      awaitingRuling: t.arg.boolean({
        description: 'Only those on which a ruling has been asked for, or only the rest.',
      }),
      shared: t.arg.boolean({ description: 'Only those shared with peers, or only the rest.' }),
      publisherId: t.arg.id({ description: 'Only those published by or for this actor.' }),
      holderId: t.arg.id({ description: 'Only those with a seat held by or for this actor.' }),
      ...pageArgs(t.arg),
    },
    extensions: READS_CALLER,
    resolve: (_root, args, context, info) => listQuests(context, args, planAsked(info)),
  }),
)
