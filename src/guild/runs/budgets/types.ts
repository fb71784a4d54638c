import type { AgentBudget } from '../../../platform/database/models.js'
import { keeperOf } from '../../authority/identity/actors.js'
import type { AgentRow, Caller } from '../../kernel/caller.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import type { Context } from '../../kernel/graphql/context.js'
import { optionalLink } from '../../kernel/graphql/entities.js'
import { toReward } from '../../kernel/graphql/reward.js'
import { readBudgets, readDayUse, readMonthUse, UNUSED_DAY } from './budget-store.js'
import {
  budgetOfDefaults,
  costGauges,
  countedToday,
  type DayUse,
  DEFAULT_MINUTES_PER_DAY,
  DEFAULT_RUNS_PER_DAY,
  dayGauges,
  type Gauge,
  type MonthUse,
} from './gauges.js'
import { hasBudget } from './set.js'

const BudgetLimit = enumType('BudgetLimit', 'One of the limits of a budget.', {
  RUNS: 'Runs in a day.',
  MINUTES: 'Minutes in a day.',
  COST: 'Reported cost in a month.',
})

async function dayOf({ agentId }: AgentBudget, context: Context): Promise<DayUse> {
  const { sql, guild } = context
  const day = await context.batch('Budget.day', agentId, (ids) =>
    readDayUse(sql, ids, guild.clock()),
  )
  return day ?? UNUSED_DAY
}

async function monthOf({ agentId }: AgentBudget, context: Context): Promise<MonthUse[]> {
  const { sql, guild } = context
  const month = await context.batch('Budget.month', agentId, (ids) =>
    readMonthUse(sql, ids, guild.clock()),
  )
  return month ?? []
}

async function gaugesOf(budget: AgentBudget, context: Context): Promise<Gauge[]> {
  const now = context.guild.clock()
  const [day, month] = await Promise.all([
    dayOf(budget, context),
    budget.costAmount ? monthOf(budget, context) : [],
  ])
  return [...dayGauges(budget, true, day, now), ...costGauges(budget, month, now)]
}

const Budget = builder.objectRef<AgentBudget>('Budget').implement({
  description:
    "The limits on an agent's runs, and what it has used. Days and months are UTC. A limit that was set counts every run, and a default only those that drive a model.",
  fields: (t) => ({
    runsPerDay: t.int({
      description: 'How many runs may start in a day.',
      resolve: (budget) => budget.runsPerDay ?? DEFAULT_RUNS_PER_DAY,
    }),
    minutesPerDay: t.int({
      description: 'How many minutes its runs may last together in a day.',
      resolve: (budget) => budget.minutesPerDay ?? DEFAULT_MINUTES_PER_DAY,
    }),
    costPerMonth: t.field({
      type: 'Reward',
      nullable: true,
      description: 'How much cost its runs may report in a month. Null if there is no limit.',
      resolve: (budget) => toReward(budget.costAmount, budget.costCurrency),
    }),
    isRunsDefault: t.boolean({
      description: 'Whether `runsPerDay` is the default.',
      resolve: (budget) => budget.runsPerDay === null,
    }),
    isMinutesDefault: t.boolean({
      description: 'Whether `minutesPerDay` is the default.',
      resolve: (budget) => budget.minutesPerDay === null,
    }),
    runsToday: t.int({
      description: 'The runs that started today, and that `runsPerDay` counts.',
      resolve: async (budget, _args, context) =>
        countedToday(budget, await dayOf(budget, context)).runs,
    }),
    minutesToday: t.int({
      description:
        'The whole minutes since midnight that `minutesPerDay` counts, those of live runs included.',
      resolve: async (budget, _args, context) =>
        countedToday(budget, await dayOf(budget, context)).minutes,
    }),
    costThisMonth: t.field({
      type: ['Reward'],
      description:
        'What the runs that started this month have reported, for each currency. It is empty, and not zero, if none has.',
      async resolve(budget, _args, context) {
        const month = await monthOf(budget, context)
        return month.flatMap(({ amount, currency }) => (currency ? { amount, currency } : []))
      },
    }),
    runsWithoutCostThisMonth: t.int({
      description: 'How many of them have reported no cost, which is then unknown.',
      async resolve(budget, _args, context) {
        return (await monthOf(budget, context)).find(({ currency }) => !currency)?.runs ?? 0
      },
    }),
    reached: t.field({
      type: [BudgetLimit],
      description: 'The limits that keep runs from starting now.',
      async resolve(budget, _args, context) {
        const gauges = await gaugesOf(budget, context)
        return gauges.filter(({ level }) => level === 'reached').map(({ limit }) => limit)
      },
    }),
    otherCurrency: t.string({
      nullable: true,
      description:
        'A currency other than that of `costPerMonth`, in which a run since that was set has reported. COST is then reached, until the limit is set again.',
      async resolve(budget, _args, context) {
        return (await gaugesOf(budget, context)).find(({ limit }) => limit === 'COST')
          ?.otherCurrency
      },
    }),
  }),
})

function seesBudget(me: Caller, agent: AgentRow): boolean {
  const keeperId = keeperOf(agent)
  // A token that someone else obtained for the agent must learn nothing of its work for others.
  if (me.id === agent.id) return me.withheld.length === 0
  return keeperId ? me.id === keeperId : me.isModerator
}

builder.objectField('Agent', 'budget', (t) =>
  t.field({
    type: Budget,
    nullable: true,
    description:
      'Seen by the agent and its owner or sponsor, or by moderators if it has neither. Null for a worker or a guest.',
    async resolve(agent, _args, context) {
      const { me, sql } = context
      if (!me || !hasBudget(agent) || !seesBudget(me, agent)) return null
      const budget = await context.batch('Agent.budget', agent.id, (ids) => readBudgets(sql, ids))
      return budget ?? budgetOfDefaults(agent.id)
    },
  }),
)

builder.objectField('InboxItem', 'agent', (t) =>
  optionalLink(
    t,
    'Agent',
    (item) => (item.kind === 'BUDGET_WARNING' ? item.subjectId : null),
    'For a BUDGET_WARNING, the agent whose budget it concerns.',
  ),
)
