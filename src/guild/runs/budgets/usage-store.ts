import type { Sql } from '../../../platform/database/client.js'
import { Prisma } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import { ExactDecimal } from '../../kernel/exact-decimal.js'
import { grouped } from '../../kernel/graphql/context.js'
import type { Reward } from '../../kernel/input.js'
import { sqlSecondsOfRun } from './budget-store.js'

export type Grouping = 'AGENT' | 'QUEST' | 'DAY'

export interface UsageFilter {
  agentId?: string
  questId?: string
  since?: Date
  until?: Date
}

export interface Usage {
  by: Grouping
  /** The agent's or quest's id, or the day. It is empty for the runs outside any quest. */
  key: string
  runs: number
  seconds: number
  costs: Reward[]
  runsWithoutCost: number
}

/** The runs with one key that reported in one currency, or reported no cost. */
interface Part {
  key: string
  currency: string | null
  amount: string | null
  runs: number
  seconds: number
}

/**
 * Every time zone begins its days on a quarter of an hour. So PostgreSQL sums by quarters, and they
 * are given their days here, since its list of zones need not have the one that a browser names.
 */
const KEYS: Record<Grouping, Prisma.Sql> = {
  AGENT: Prisma.sql`run.agent_id::text`,
  QUEST: Prisma.sql`coalesce(run.quest_id::text, '')`,
  DAY: Prisma.sql`(floor(extract(epoch FROM run.started_at) / 900) * 900000)::text`,
}

function conditionsOf({ agentId, questId, since, until }: UsageFilter): Prisma.Sql[] {
  return [
    agentId && Prisma.sql`run.agent_id = ${agentId}::uuid`,
    questId && Prisma.sql`run.quest_id = ${questId}::uuid`,
    since && Prisma.sql`run.started_at >= ${since}`,
    until && Prisma.sql`run.started_at < ${until}`,
  ].filter((condition) => condition instanceof Prisma.Sql)
}

/** Returns the function that gives a part its day, such as 2030-12-31. */
function dayIn(timeZone: string): (part: Part) => string {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  })
  return ({ key }) => {
    const [month, day, year] = format.format(Number(key)).split('/')
    return `${year}-${month}-${day}`
  }
}

function totalOf(parts: Part[], field: 'runs' | 'seconds'): number {
  return parts.reduce((sum, part) => sum + part[field], 0)
}

function usageOf(by: Grouping, key: string, parts: Part[]): Usage {
  const known = parts.filter(({ currency }) => currency !== null)
  const costs = [...grouped(known, (part) => part.currency ?? '')].map(([currency, same]) => ({
    currency,
    amount: ExactDecimal.sum(...same.map(({ amount }) => amount ?? 0)).toFixed(),
  }))
  const runs = totalOf(parts, 'runs')
  const seconds = Math.floor(totalOf(parts, 'seconds'))
  return { by, key, runs, seconds, costs, runsWithoutCost: runs - totalOf(known, 'runs') }
}

/** Sums the runs that match `inSight`, which is a condition on the alias `run`. */
export async function readUsage(
  sql: Sql,
  { by, timeZone, ...filter }: UsageFilter & { by: Grouping; timeZone: string },
  inSight: Prisma.Sql,
  now: Date,
): Promise<Usage[]> {
  const parts = await querySql<Part[]>(sql)`
    SELECT ${KEYS[by]} AS key, cost_currency AS currency, sum(cost_amount) AS amount,
      count(*)::int AS runs,
      sum(${sqlSecondsOfRun(now)})::float8 AS seconds
    FROM runs AS run
    WHERE ${Prisma.join([inSight, ...conditionsOf(filter)], ' AND ')}
    GROUP BY 1, 2 ORDER BY 2`
  const byKey = grouped(parts, by === 'DAY' ? dayIn(timeZone) : (part) => part.key)
  const usage = [...byKey].map(([key, own]) => usageOf(by, key, own))
  const inOrder = usage.toSorted((one, other) => (one.key < other.key ? -1 : 1))
  return by === 'DAY' ? inOrder : inOrder.toSorted((one, other) => other.seconds - one.seconds)
}
