import { z } from 'zod'
import type { AgentBudget } from '../../../platform/database/models.js'
import { actorSlices, agentNamed } from '../../authority/identity/actor-store.js'
import { at, keeperOf } from '../../authority/identity/actors.js'
import { agentRevisionRead, reviseAgent } from '../../authority/identity/revise.js'
import { type AgentRow, isGuest } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { toReward } from '../../kernel/graphql/reward.js'
import { inputObject, integer, optional, reference, reward } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { type HeldRight, inPerson } from '../../kernel/rights.js'
import type { CallerStep, Step } from '../../kernel/step.js'
import { monthUseSlice, storedBudgetOf } from './budget-store.js'
import { currencyOfLimit } from './currency.js'
import { budgetOfDefaults, DEFAULT_MINUTES_PER_DAY, DEFAULT_RUNS_PER_DAY } from './gauges.js'
import { warnOfNewLimits } from './limits.js'

const HIGHEST_LIMIT = 1_000_000

function perDay(what: string, usual: number): z.ZodOptional<z.ZodType<number | null>> {
  return optional(integer(0, HIGHEST_LIMIT)).describe(
    `${what} in a UTC day, from 0 to ${HIGHEST_LIMIT}. The default of ${usual} counts only runs that drive a model.`,
  )
}

const budgetInput = inputObject(
  'BudgetInput',
  'Limits on all the runs of an agent. One that is left out stays, and null goes back to the default.',
  {
    runsPerDay: perDay('How many runs may start', DEFAULT_RUNS_PER_DAY),
    minutesPerDay: perDay('How many minutes its runs may last together', DEFAULT_MINUTES_PER_DAY),
    costPerMonth: optional(reward).describe(
      'How much cost its runs may report in a UTC month, in the currency that they report, such as USD. Any other currency is over it. By default there is no limit.',
    ),
  },
).refine(
  (limits) => Object.values(limits).some((limit) => limit !== undefined),
  'must have runsPerDay, minutesPerDay or costPerMonth',
)

/** Only an agent of this guild starts runs here, and its workers start none. */
export function hasBudget(agent: AgentRow): boolean {
  return !agent.worker && !isGuest(agent)
}

function agentToLimit(step: CallerStep, { agentId }: { agentId: string }): AgentRow {
  const agent = agentNamed(step, agentId, 'agentId')
  step.commandLog.about({ type: 'actor', id: agent.id, code: at(agent) }, { targetId: agent.id })
  if (hasBudget(agent)) return agent
  const message = `${at(agent)} is a ${agent.worker ? 'worker' : 'guest'}, and starts no runs here. Name an agent of this guild.`
  throw new Refusal('INVALID_INPUT', message, 'agentId')
}

/** The runs are paid for by whoever keeps the agent, so a moderator decides only if nobody does. */
function asPayer(agent: AgentRow): HeldRight {
  const keeperId = keeperOf(agent)
  const message = keeperId
    ? `Only the owner or sponsor of ${at(agent)} can set its budget. Ask them.`
    : `${at(agent)} has no owner or sponsor, so only a moderator can set its budget. Ask one.`
  return {
    holdings: keeperId ? [inPerson(keeperId)] : [],
    moderators: !keeperId,
    otherwise: new Refusal('FORBIDDEN', message),
  }
}

function store(step: Step, agentId: string, limits: z.output<typeof budgetInput>): AgentBudget {
  const { copy, now } = step
  const { runsPerDay, minutesPerDay, costPerMonth } = limits
  const budget =
    storedBudgetOf(step, agentId) ?? copy.insert('AgentBudget', budgetOfDefaults(agentId))
  const reported = costPerMonth ? (copy.read(monthUseSlice(agentId)) ?? []) : []
  const inUse = [budget.costCurrency, ...reported.map(({ currency }) => currency)]
  copy.update('AgentBudget', budget, {
    runsPerDay,
    minutesPerDay,
    costAmount: costPerMonth && costPerMonth.amount,
    costCurrency: costPerMonth && currencyOfLimit(costPerMonth.currency, inUse),
    costSetAt: costPerMonth && now,
  })
  return budget
}

export const budgetSet = command({
  name: 'budgetSet',
  description:
    "As an agent's owner or sponsor, or as a moderator if it has neither, limits its runs. At a limit no run starts, and its items wait. Raising the limit lets them start.",
  by: 'member',
  changesRights: false,
  input: z.object({
    agentId: reference.describe("The agent's id or handle."),
    input: budgetInput.describe('The limits to change.'),
    revision: agentRevisionRead,
  }),
  load: ({ agentId }) => actorSlices(agentId),
  subject: agentToLimit,
  right: asPayer,
  decide(act, { input, revision }, agent) {
    const { caller, commandLog } = act
    // This locks the agent, so the budget that is read next is the latest.
    reviseAgent(act, agent, revision)
    const budget = store(act, agent.id, input)
    const { runsPerDay, minutesPerDay, costAmount, costCurrency } = budget
    const costPerMonth = toReward(costAmount, costCurrency)
    const limits = [
      `${runsPerDay ?? `the default of ${DEFAULT_RUNS_PER_DAY}`} runs a day`,
      `${minutesPerDay ?? `the default of ${DEFAULT_MINUTES_PER_DAY}`} minutes a day`,
      costPerMonth ? `${costPerMonth.amount} ${costPerMonth.currency} a month` : 'any cost',
    ]
    commandLog.emit({
      kind: 'BUDGET_SET',
      summary: `${at(caller)} allows ${at(agent)} ${limits[0]}, ${limits[1]} and ${limits[2]}.`,
      to: [caller.id, agent.id],
      data: { runsPerDay, minutesPerDay, costPerMonth },
    })
    act.changed.add(agent.id)
    warnOfNewLimits(act, budget)
    return { agent: agent.id }
  },
  payload: { agent: returns.entity('Agent', 'The agent, whose `budget` has the limits.') },
})
