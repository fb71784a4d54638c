import { SECOND } from '../../src/platform/clock.js'
import { cpuSecondsOf } from './cpu.js'
import type { Done } from './load.js'
import { type Contender, type Stage, settle } from './stage.js'

export type Unit = 'per second' | 'per CPU second'

type Runner = (seconds: number) => Promise<Done>

/** The guild and the floor play in every comparison, and the peer in most. */
export type Runners = Partial<Record<Contender, Runner>>

interface Round extends Required<Done> {
  serverCpuSeconds: number
  postgresCpuSeconds: number
}

interface Figures {
  /** The median of `rounds`. */
  rate: number
  rounds: number[]
  /** Null where single operations are not timed. */
  p50Ms: number | null
  p99Ms: number | null
  /** For one operation. */
  serverCpuMs: number
  postgresCpuMs: number
}

export interface Comparison extends Partial<Record<Contender, Figures>> {
  unit: Unit
  vsPeer?: number
  vsFloor: number
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3))
}

export function against(ratio: number, target: number | undefined): string {
  if (target === undefined) return String(ratio)
  return `${ratio} (target ${target}: ${ratio >= target ? 'met' : 'missed'})`
}

export function percentile(values: number[], share: number): number | null {
  if (values.length === 0) return null
  const sorted = values.toSorted((one, other) => one - other)
  return rounded(sorted[Math.ceil(share * sorted.length) - 1])
}

export function median(values: number[]): number {
  const sorted = values.toSorted((one, other) => one - other)
  const middle = (sorted.length - 1) / 2
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2
}

function rateOf(round: Round, unit: Unit): number {
  const cpuSeconds = round.serverCpuSeconds + round.postgresCpuSeconds
  return round.operations / (unit === 'per second' ? round.seconds : cpuSeconds)
}

function figuresOf(rounds: Round[], unit: Unit): Figures {
  const rates = rounds.map((round) => rateOf(round, unit))
  const latencies = rounds.flatMap((round) => round.latencies)
  const cpuMs = (key: 'serverCpuSeconds' | 'postgresCpuSeconds'): number =>
    rounded(median(rounds.map((round) => (round[key] * SECOND) / round.operations)))
  return {
    rate: rounded(median(rates)),
    rounds: rates.map(rounded),
    p50Ms: percentile(latencies, 0.5),
    p99Ms: percentile(latencies, 0.99),
    serverCpuMs: cpuMs('serverCpuSeconds'),
    postgresCpuMs: cpuMs('postgresCpuSeconds'),
  }
}

async function playRound(stage: Stage, contender: Contender, runner: Runner): Promise<Round> {
  const { pid } = stage.servers[contender]
  const serverBefore = cpuSecondsOf(pid)
  const postgresBefore = cpuSecondsOf(stage.postgres.pid)
  const start = performance.now()
  const done = await runner(stage.options.seconds)
  return {
    seconds: (performance.now() - start) / SECOND,
    ...done,
    serverCpuSeconds: cpuSecondsOf(pid) - serverBefore,
    postgresCpuSeconds: cpuSecondsOf(stage.postgres.pid) - postgresBefore,
  }
}

/** Warms each up, then lets them take turns. Another one goes first in each round. */
export async function compare(stage: Stage, unit: Unit, runners: Runners): Promise<Comparison> {
  const warmUpSeconds = 2 * stage.options.seconds
  const players = Object.entries(runners) as [Contender, Runner][]
  for (const [, runner] of players) await runner(warmUpSeconds)
  await settle(stage)

  const played: Record<Contender, Round[]> = { guild: [], peer: [], floor: [] }
  for (let number = 0; number < stage.options.rounds; number++) {
    for (const turn of players.keys()) {
      const [contender, runner] = players[(number + turn) % players.length]
      const round = await playRound(stage, contender, runner)
      played[contender].push(round)
      console.error(`  round ${number + 1}, ${contender}: ${rounded(rateOf(round, unit))} ${unit}`)
    }
  }

  // Within each round, so that a slow minute of the machine's falls on both sides of a ratio.
  function guildAgainst(rival: Contender): number {
    const ratios = played.guild.map(
      (round, number) => rateOf(round, unit) / rateOf(played[rival][number], unit),
    )
    return rounded(median(ratios))
  }

  return {
    unit,
    vsPeer: runners.peer && guildAgainst('peer'),
    vsFloor: guildAgainst('floor'),
    guild: figuresOf(played.guild, unit),
    peer: runners.peer && figuresOf(played.peer, unit),
    floor: figuresOf(played.floor, unit),
  }
}
