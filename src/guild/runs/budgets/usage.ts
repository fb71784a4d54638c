import { z } from 'zod'
import { requireAgent } from '../../authority/identity/actors.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { optionalLink } from '../../kernel/graphql/entities.js'
import { instant, line, omittable, parseArguments, reference } from '../../kernel/input.js'
import { questIdFor } from '../../work/quests/quests.js'
import { sqlRunsWithDetails } from '../access.js'
import { readUsage, type Usage } from './usage-store.js'

const RunUsageGrouping = enumType('RunUsageGrouping', 'What usage is summed by.', {
  AGENT: 'The agent, the busiest first.',
  QUEST: 'The quest, the busiest first. The runs outside any quest have one row together.',
  DAY: 'The day on which a run started, oldest first. A day without runs is left out.',
})

const RunUsage = builder.objectRef<Usage>('RunUsage').implement({
  description: 'What some runs have used together, by their own reports.',
  fields: (t) => ({
    agent: optionalLink(
      t,
      'Agent',
      ({ by, key }) => (by === 'AGENT' ? key : null),
      'Their agent, if they are summed by that.',
    ),
    quest: optionalLink(
      t,
      'Quest',
      ({ by, key }) => (by === 'QUEST' ? key : null),
      'Their quest, if they are summed by that and have one.',
    ),
    day: t.string({
      nullable: true,
      description: 'Their day, such as 2030-12-31, if they are summed by that.',
      resolve: ({ by, key }) => (by === 'DAY' ? key : null),
    }),
    runs: t.exposeInt('runs', { description: 'How many they are.' }),
    seconds: t.exposeInt('seconds', { description: 'How long they lasted, live ones until now.' }),
    costs: t.expose('costs', {
      type: ['Reward'],
      description: 'What they reported, for each currency. It is empty, and not zero, if none did.',
    }),
    runsWithoutCost: t.exposeInt('runsWithoutCost', {
      description: 'How many reported no cost, which is then unknown.',
    }),
  }),
})

/** An abbreviation is refused, since CST is the time of Chicago to Intl, and of Beijing to many. */
function isTimeZone(name: string): boolean {
  if (!name.includes('/')) return /^(UTC|GMT)$/i.test(name)
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone: name }))
  } catch {
    return false
  }
}

const timeZone = line(100)
  .overwrite((name) => name.normalize('NFKC').replaceAll(' ', '_'))
  .refine(isTimeZone, 'must be the name of a time zone, such as Asia/Shanghai or UTC')

const usageArguments = z
  .object({
    agentId: omittable(reference),
    questId: omittable(reference),
    since: omittable(instant),
    until: omittable(instant),
    timeZone: omittable(timeZone),
  })
  .refine(({ since, until }) => !since || !until || since <= until, {
    path: ['until'],
    error: 'must not be earlier than since',
  })

builder.queryField('runUsage', (t) =>
  t.field({
    type: [RunUsage],
    description:
      'The time and reported cost of the runs whose details you see. A run counts whole at the moment that it started.',
    extensions: { expectedItems: 30 },
    args: {
      by: t.arg({ type: RunUsageGrouping, required: true, description: 'What to sum by.' }),
      agentId: t.arg.id({ description: "Only this agent's, by id or handle." }),
      questId: t.arg.id({ description: "Only this quest's, by id or code." }),
      since: t.arg({ type: 'DateTime', description: 'Only those that started then or later.' }),
      until: t.arg({ type: 'DateTime', description: 'Only those that started earlier.' }),
      timeZone: t.arg.string({
        description: 'Whose days to sum by, such as Asia/Shanghai. UTC by default.',
      }),
    },
    async resolve(_root, args, context) {
      const { sql, guild } = context
      const { timeZone = 'UTC', since, until, ...named } = parseArguments(usageArguments, args)
      const agent = named.agentId ? await requireAgent(sql, named.agentId, 'agentId') : undefined
      const questId = await questIdFor(sql, named.questId, 'questId')
      const query = { by: args.by, agentId: agent?.id, questId, since, until, timeZone }
      return readUsage(sql, query, sqlRunsWithDetails(context), guild.clock())
    },
  }),
)
