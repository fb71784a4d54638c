import type { AgentBudget, InboxItem } from '../../../platform/database/models.js'
import { actorById, moderatorIds } from '../../authority/identity/actor-store.js'
import { at, keeperOf } from '../../authority/identity/actors.js'
import { tellPeople } from '../../inbox/items.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { Step } from '../../kernel/step.js'
import type { BudgetLimit, Gauge } from './gauges.js'

// A warning's cause names its limit, its period and its level. An inbox keeps one item for each
// cause, so each warning is given once.

type Topic = BudgetLimit | 'CURRENCY'

/** How the causes of warnings begin, for as long as their limit stays as it is. */
function causesOf(budget: AgentBudget): Record<Topic, string> {
  const cause = (terms: string): string => `budget ${budget.agentId} (${terms})`
  return {
    RUNS: cause(`runs ${budget.runsPerDay}`),
    MINUTES: cause(`minutes ${budget.minutesPerDay}`),
    COST: cause(`cost ${budget.costAmount?.toFixed()} ${budget.costCurrency}`),
    CURRENCY: cause(`currency ${budget.costSetAt?.toISOString()}`),
  }
}

export function isOfPresentLimit(budget: AgentBudget, warning: InboxItem): boolean {
  return Object.values(causesOf(budget)).some((cause) => warning.cause.startsWith(cause))
}

function tellKeeper(step: Step, agent: ActorRow, cause: string, summary: string): void {
  const keeperId = keeperOf(agent)
  const peopleIds = keeperId ? [keeperId] : moderatorIds(step)
  tellPeople(step, peopleIds, { kind: 'BUDGET_WARNING', subjectId: agent.id, cause, summary })
}

/** Says why no run starts, and what ends the wait. */
export function whyHeld(agent: ActorRow, { words, otherCurrency, until }: Gauge): string {
  const next = `${until.toISOString().slice(0, 10)} 00:00 UTC`
  const remedy = otherCurrency ? 'the limit is set again' : `${next}, or until the limit is raised`
  return `${at(agent)} ${words}. No further run starts until ${remedy}, and its items wait.`
}

function warningOf(agent: ActorRow, gauge: Gauge): string {
  const mutation = `budgetSet(agentId: "${at(agent)}")`
  if (gauge.level === 'high') {
    return `${at(agent)} ${gauge.words}, and no run starts once it has used all. Raise the limit with ${mutation}.`
  }
  const advice = gauge.otherCurrency ? 'Set it in that currency' : 'Raise it'
  return `${whyHeld(agent, gauge)} ${advice} with ${mutation}.`
}

/** Tells whoever keeps the agent of each limit that is nearly or wholly used. */
export function warnOf(step: Step, budget: AgentBudget, gauges: Gauge[]): void {
  const agent = actorById(step, budget.agentId)
  const causes = causesOf(budget)
  for (const gauge of gauges) {
    if (gauge.level === 'low') continue
    const topic = gauge.otherCurrency ? 'CURRENCY' : gauge.limit
    tellKeeper(
      step,
      agent,
      `${causes[topic]} ${gauge.period} ${gauge.level}`,
      warningOf(agent, gauge),
    )
  }
}

/** A limit on cost never holds an agent that reports none, so its keeper must not rely on it. */
export function warnOfUnknownCost(step: Step, budget: AgentBudget): void {
  const agent = actorById(step, budget.agentId)
  const month = step.now.toISOString().slice(0, 7)
  const summary = `A run of ${at(agent)} reported no cost, so its limit on cost does not count that run. Limit its runs or minutes with budgetSet(agentId: "${at(agent)}").`
  tellKeeper(step, agent, `${causesOf(budget).COST} ${month} unknown`, summary)
}
