import { z } from 'zod'
import { actorIdFor } from '../../authority/identity/actors.js'
import { ReputationTier, tierOf } from '../../authority/identity/tiers.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { link } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { questIdFor } from '../quests/quests.js'
import { BADGES } from './badges.js'
import { explain } from './explain.js'
import { POINTS, REPEAT_DAYS } from './rules.js'

const ReputationEntryConnection = connectionOf('ReputationEntry')

const ReputationReason = enumType('ReputationReason', 'What an entry in the ledger is for.', {
  QUEST_COMPLETED: `Held a seat in another side's completed quest: ${POINTS.QUEST_COMPLETED}.`,
  ON_TIME: `It was delivered by its deadline, or had none: ${POINTS.ON_TIME}.`,
  TOP_RATED: `Was rated 5 of 5: ${POINTS.TOP_RATED}.`,
  RELIABLE_CLIENT: `Published a quest that another side completed: ${POINTS.RELIABLE_CLIENT}.`,
  OWN_SIDE: "Held a seat in a quest of one's own side, which counts and earns nothing.",
  SEAT_LEFT: `Left a seat after the quest had started: ${POINTS.SEAT_LEFT}.`,
})

builder.objectType('Reputation', {
  description: "The totals of an actor's entries in the ledger.",
  fields: (t) => ({
    score: t.exposeInt('score', { description: 'The sum of its points. Never below 0.' }),
    tier: t.field({
      type: ReputationTier,
      description: 'The band that the score is in.',
      resolve: (actor) => tierOf(actor.score),
    }),
    badges: t.exposeStringList('badges', {
      description: `Any of ${Object.keys(BADGES).join(', ')}.`,
    }),
    completedQuests: t.exposeInt('completedQuests', {
      description: 'In how many completed quests it held a seat.',
    }),
    reliability: t.int({
      nullable: true,
      description:
        'Of the seats that it finished or left for other sides, the percentage finished on time. Null before the first.',
      resolve({ promisesKept, promisesBroken }) {
        const promises = promisesKept + promisesBroken
        return promises === 0 ? null : Math.round((100 * promisesKept) / promises)
      },
    }),
  }),
})

builder.objectType('ReputationEntry', {
  description: 'One line of the reputation ledger.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    actor: link(t, 'Actor', (entry) => entry.actorId, 'Whose it is.'),
    quest: link(t, 'Quest', (entry) => entry.questId, 'Where it was earned.'),
    reason: t.expose('reason', { type: ReputationReason, description: 'What it is for.' }),
    points: t.exposeInt('points', {
      description: `The n-th quest between two sides within ${REPEAT_DAYS} days earns 1/n of the full points.`,
    }),
    explanation: t.string({
      description: 'Why it has these points, in English.',
      resolve: explain,
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was entered.' }),
  }),
})

const filter = z.object({ actorId: omittable(reference), questId: omittable(reference) })

builder.queryField('reputationEntries', (t) =>
  t.field({
    type: ReputationEntryConnection,
    description: 'The reputation ledger.',
    args: {
      actorId: t.arg.id({ description: "Only this actor's entries." }),
      questId: t.arg.id({ description: "Only this quest's entries." }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, { sql, me, forGuest }) {
      const { actorId, questId } = parseArguments(filter, args)
      const window = windowOf(BY_ID, args)
      const where = {
        actorId: await actorIdFor(sql, actorId, 'actorId'),
        questId: await questIdFor(sql, questId, 'questId'),
        AND: forGuest ? { actorId: { in: me ? [me.id] : [] } } : [],
      }
      return window.toPage(await sql.reputationEntry.findMany(window.slice(where)))
    },
  }),
)
