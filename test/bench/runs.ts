import assert from 'node:assert/strict'
import { Agent } from 'node:http'
import { SECOND } from '../../src/platform/clock.js'
import { cpuSecondsOf } from './cpu.js'
import { ask, type Call } from './load.js'
import { median, percentile, rounded } from './rounds.js'
import type { Talk } from './seed.js'
import { type Stage, settle } from './stage.js'
import { callsTo, writeCall } from './write.js'
import { untilSealed } from './written-rows.js'

const RUNS = 100
const ENTRIES_OF_REPORT = 10
const TARGET = 0.5

/** How many reports a run sends for each of a round's seconds. Its transcript has room for 500. */
const PACES = { together: 8, alone: 2 }

type Pace = keyof typeof PACES

const START = 'mutation { runStart { run { id } token } }'
const COMPLETE = 'mutation ($id: ID!) { runComplete(id: $id) { run { status } } }'
const REPORT = `mutation ($id: ID!, $entries: [RunEntryInput!], $before: Int, $usage: RunUsageInput) {
  runReport(id: $id, entries: $entries, entriesBefore: $before, usage: $usage) {
    run { status }
    userErrors { code message }
  }
}`

/** What one operation took. */
interface Cost {
  perSecond: number
  p50Ms: number | null
  p99Ms: number | null
  serverCpuMs: number
  postgresCpuMs: number
}

interface PaceFigures {
  runReport: Cost
  messageSend: Cost
  /** A report's CPU time as a share of a message's. It is the median of `rounds`. */
  vsMessage: number
  rounds: number[]
}

export type RunFigures = Record<Pace, PaceFigures> & { runs: number }

/** Makes a caller's request with this number. */
type Caller = (number: number) => Call

/** Has every caller send as many requests: all of them at once, or else one request at a time. */
async function costOf(stage: Stage, pace: Pace, callers: Caller[]): Promise<Cost> {
  const each = PACES[pace] * stage.options.seconds
  const agent = new Agent({ keepAlive: true })
  const latencies: number[] = []
  async function sendAll(group: Caller[]): Promise<void> {
    for (let number = 0; number < each; number++) {
      for (const caller of group) {
        const sentAt = performance.now()
        await ask(caller(number), agent)
        latencies.push(performance.now() - sentAt)
      }
    }
  }

  const pids = [stage.servers.guild.pid, stage.postgres.pid]
  const before = pids.map(cpuSecondsOf)
  const start = performance.now()
  const groups = pace === 'together' ? callers.map((caller) => [caller]) : [callers]
  await Promise.all(groups.map(sendAll)).finally(() => agent.destroy())
  await untilSealed(stage.guildDatabase)
  const perSecond = (latencies.length * SECOND) / (performance.now() - start)
  const [serverCpuMs, postgresCpuMs] = pids.map(
    (pid, index) => ((cpuSecondsOf(pid) - before[index]) * SECOND) / latencies.length,
  )
  const [p50Ms, p99Ms] = [0.5, 0.99].map((share) => percentile(latencies, share))
  return { perSecond, p50Ms, p99Ms, serverCpuMs, postgresCpuMs }
}

function reportOf(id: string, number: number): object {
  const before = number * ENTRIES_OF_REPORT
  const entries = Array.from({ length: ENTRIES_OF_REPORT }, (_, index) => ({
    text: `${before + index}: Surveyed the next stretch of the northern road`.padEnd(
      100,
      ' and on',
    ),
  }))
  const cost = { amount: ((number + 1) / 100).toFixed(2), currency: 'USD' }
  return { id, entries, before, usage: { cost } }
}

/** Each round has new runs, since a full transcript would make reports cheaper. */
async function costOfReports(stage: Stage, pace: Pace, talks: Talk[]): Promise<Cost> {
  const { url } = stage.servers.guild
  const runs: { id: string; token: string }[] = []
  for (const talk of talks) {
    await ask(writeCall(stage, 'guild', talk))
    const token = talk.listenerToken
    const start = { url, token, query: START, variables: {} }
    const { runStart } = await ask<{ runStart: { run: { id: string } } }>(start)
    runs.push({ id: runStart.run.id, token })
  }
  await untilSealed(stage.guildDatabase)

  const callers = runs.map<Caller>(({ id, token }) => (number) => {
    return { url, token, query: REPORT, variables: reportOf(id, number) }
  })
  const cost = await costOf(stage, pace, callers)

  const reports = PACES[pace] * stage.options.seconds
  const { rows } = await stage.guildDatabase.pool.query(
    `SELECT DISTINCT status, (cost_amount * 100)::int AS cents,
       (SELECT count(*)::int FROM run_entries WHERE run_id = runs.id) AS entries
     FROM runs WHERE id = ANY ($1)`,
    [runs.map(({ id }) => id)],
  )
  assert.deepEqual(rows, [
    { status: 'RUNNING', cents: reports, entries: reports * ENTRIES_OF_REPORT },
  ])
  for (const { id, token } of runs) await ask({ url, token, query: COMPLETE, variables: { id } })
  await untilSealed(stage.guildDatabase)
  return cost
}

async function costOfMessages(stage: Stage, pace: Pace, count: number): Promise<Cost> {
  const { message } = stage.guildDatabase.prisma
  const nextCall = callsTo(stage, 'guild')
  const before = await message.count()
  const cost = await costOf(
    stage,
    pace,
    Array<Caller>(count).fill(() => nextCall()),
  )
  assert.equal((await message.count()) - before, count * PACES[pace] * stage.options.seconds)
  return cost
}

function medianOf(costs: Cost[]): Cost {
  const names = Object.keys(costs[0]) as (keyof Cost)[]
  const medians = names.map((name) => [name, rounded(median(costs.map((cost) => cost[name] ?? 0)))])
  return Object.fromEntries(medians)
}

function cpuOf({ serverCpuMs, postgresCpuMs }: Cost): number {
  return serverCpuMs + postgresCpuMs
}

async function compareAt(stage: Stage, pace: Pace, talks: Talk[]): Promise<PaceFigures> {
  const reports: Cost[] = []
  const messages: Cost[] = []
  const turns = [
    async () => reports.push(await costOfReports(stage, pace, talks)),
    async () => messages.push(await costOfMessages(stage, pace, talks.length)),
  ]
  for (let round = 0; round < stage.options.rounds; round++) {
    for (const turn of round % 2 === 0 ? turns : turns.toReversed()) await turn()
  }
  const ratios = reports.map((cost, round) => cpuOf(cost) / cpuOf(messages[round]))
  return {
    runReport: medianOf(reports),
    messageSend: medianOf(messages),
    vsMessage: rounded(median(ratios)),
    rounds: ratios.map(rounded),
  }
}

export async function measureRuns(stage: Stage): Promise<RunFigures> {
  console.error('Measuring runs')
  const byListener = new Map(stage.talks.map((talk) => [talk.listenerToken, talk]))
  const talks = [...byListener.values()].slice(0, RUNS)
  await stage.guildDatabase.pool.query(`
    INSERT INTO agent_budgets (agent_id, cost_amount, cost_currency, cost_set_at)
    SELECT id, 200, 'USD', now() FROM agents`)
  await costOfReports(stage, 'together', talks)
  await costOfMessages(stage, 'together', talks.length)
  await settle(stage)
  const together = await compareAt(stage, 'together', talks)
  return { runs: talks.length, together, alone: await compareAt(stage, 'alone', talks) }
}

export function printRuns({ runs, ...paces }: RunFigures): void {
  for (const [pace, { runReport, messageSend, vsMessage }] of Object.entries(paces)) {
    console.log(`\n${runs} runs that report, ${pace}`)
    console.table({ runReport, messageSend })
    const verdict = vsMessage < TARGET ? 'met' : 'missed'
    console.log(`report ÷ message, in CPU time  ${vsMessage} (target under ${TARGET}: ${verdict})`)
  }
}
