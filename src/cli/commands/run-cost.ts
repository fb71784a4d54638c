import { queries } from '../../client/generated/operations.js'
import type { RewardFields, RunUsageQuery } from '../../client/generated/types.js'
import { badUsage } from '../failure.js'
import { pastMoment } from '../input/moment.js'
import { parsed } from '../input/options.js'
import { oneOf } from '../input/values.js'
import { paragraphs, table } from '../terminal/layout.js'
import {
  at,
  constantsInWords,
  costInWords,
  secondsInWords,
  timeInWords,
} from '../terminal/words.js'
import { clientCommand, type Parent, signedIn } from './session.js'

type Usage = RunUsageQuery['runUsage'][number]
type Sums = Pick<Usage, 'runs' | 'seconds' | 'costs' | 'runsWithoutCost'>

const GROUPINGS = ['AGENT', 'QUEST', 'DAY'] as const

const DECIMALS = 8

/** Amounts are added as whole numbers of their smallest unit, because floats would round them. */
function sumOf(amounts: string[]): string {
  let units = 0n
  for (const amount of amounts) {
    const [whole = '', fraction = ''] = amount.split('.')
    units += BigInt(whole + fraction.padEnd(DECIMALS, '0'))
  }
  const digits = String(units).padStart(DECIMALS + 1, '0')
  return `${digits.slice(0, -DECIMALS)}.${digits.slice(-DECIMALS)}`.replace(/\.?0*$/, '')
}

export function totalOf(rows: Sums[]): Sums {
  const count = (name: Exclude<keyof Sums, 'costs'>): number =>
    rows.reduce((sum, row) => sum + row[name], 0)
  const all = rows.flatMap(({ costs }) => costs)
  const currencies = new Set(all.map(({ currency }) => currency))
  const costs = Array.from(currencies, (currency): RewardFields => {
    const amounts = all.filter((cost) => cost.currency === currency).map(({ amount }) => amount)
    return { amount: sumOf(amounts), currency }
  })
  const runsWithoutCost = count('runsWithoutCost')
  return { runs: count('runs'), seconds: count('seconds'), costs, runsWithoutCost }
}

function nameOf({ agent, quest, day }: Usage): string {
  return day ?? (at(agent) || quest?.code) ?? 'no quest'
}

function usageTable(heading: string, rows: Usage[], total: Sums): string {
  const named = rows.map((row) => ({ ...row, name: nameOf(row) }))
  const lines = rows.length > 1 ? [...named, { ...total, name: 'Total' }] : named
  const columns = {
    [heading]: (row: Sums & { name: string }) => row.name,
    RUNS: (row: Sums) => row.runs,
    TIME: (row: Sums) => secondsInWords(row.seconds),
    COST: (row: Sums) => costInWords(row.costs, row.runsWithoutCost),
  }
  // A cost that was cut to the terminal's width could lose the part that says "unknown".
  return table(lines, columns, Infinity)
}

/** A night fits in a day. A table of days, or a quest's whole cost, needs longer. */
function usualStart(by: string, questId: string | undefined): string | undefined {
  if (questId !== undefined) return undefined
  if (by !== 'DAY') return pastMoment('24h', 'start')
  const start = new Date()
  start.setHours(0, 0, 0, 0)
  start.setDate(start.getDate() - 29)
  return start.toISOString()
}

export function addRunCost(group: Parent): void {
  clientCommand(group, 'cost', "what your agents' runs cost, and how long they took")
    .option('--by <group>', constantsInWords(GROUPINGS), parsed(oneOf(GROUPINGS)))
    .option(
      '--since <time>',
      'such as 12h, 18:00, yesterday or 2030-12-31 (default: 24h; by day, 30 days; for a quest, always)',
      parsed((text) => pastMoment(text, 'start')),
    )
    .option(
      '--until <time>',
      'in the same forms (default: now)',
      parsed((text) => pastMoment(text, 'end')),
    )
    .option('--agent <handle>', "only this agent's")
    .option('--quest <quest>', 'only those in this quest')
    .action(
      signedIn(async ({ guild, output }, { by = 'AGENT', until, agent, quest, ...given }) => {
        if (until && !given.since) throw badUsage('--until needs --since.')
        const since = given.since ?? usualStart(by, quest)
        const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
        const filter = { agentId: agent, questId: quest, since, until }
        const rows = await guild.query(queries.runUsage, { by, timeZone, ...filter })

        const total = totalOf(rows)
        const from = since ? ` from ${timeInWords(since)}` : ''
        const period = `${from} until ${timeInWords(until) || 'now'}`
        const words =
          rows.length === 0
            ? `No run whose cost you may see started${period}.`
            : paragraphs(
                `Runs that started${period}. Costs are as the agents reported them.`,
                usageTable(by, rows, total),
              )
        output.result({ since: since ?? null, until: until ?? null, rows, total }, words)
      }),
    )
}
