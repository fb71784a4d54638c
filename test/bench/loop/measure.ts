import { Agent } from 'node:http'
import { SECOND } from '../../../src/platform/clock.js'
import type { Teardown } from '../../../src/platform/teardown.js'
import { ask, CALLERS, scattered } from '../load.js'
import { runPgbench } from '../pgbench.js'
import { median, percentile, rounded } from '../rounds.js'
import { type Stage, settle } from '../stage.js'
import { untilSealed } from '../written-rows.js'
import type { Loop } from './report.js'
import {
  forEachStep,
  MUTATIONS_IN_A_LOOP,
  type Pair,
  playLoop,
  type Request,
  type Step,
} from './steps.js'
import { countSteps } from './trips.js'

interface Round {
  rate: number
  /** In milliseconds, as are `steps`. */
  loops: number[]
  steps: Record<Step, number[]>
}

/** Each caller has takers of its own, so that no two read and clear the same inbox. */
function pairsFor(tokens: string[], caller: number): () => Pair {
  const pairs = tokens.map((taker, index) => ({
    taker,
    publisher: tokens[(index + 1) % tokens.length],
  }))
  return scattered(pairs.filter((_pair, index) => index % CALLERS === caller))
}

async function playRound(stage: Stage, callers: (() => Pair)[]): Promise<Round> {
  const agent = new Agent({ keepAlive: true })
  const loops: number[] = []
  const steps = forEachStep((): number[] => [])
  const start = performance.now()

  async function send<Data>(step: Step, request: Request): Promise<Data> {
    const sent = performance.now()
    const data = await ask<Data>({ url: stage.servers.guild.url, ...request }, agent)
    steps[step].push(performance.now() - sent)
    return data
  }

  async function keepLooping(nextPair: () => Pair): Promise<void> {
    while (performance.now() < start + stage.options.seconds * SECOND) {
      const begun = performance.now()
      await playLoop(nextPair(), send)
      loops.push(performance.now() - begun)
    }
  }

  await Promise.all(callers.map(keepLooping)).finally(() => agent.destroy())
  await untilSealed(stage.guildDatabase)
  return { rate: (loops.length * SECOND) / (performance.now() - start), loops, steps }
}

async function playFloor(stage: Stage): Promise<number> {
  const { operations, seconds } = await runPgbench(stage, stage.options.seconds)
  return operations / seconds
}

function latenciesOf(times: number[]): Pick<Loop, 'p50Ms' | 'p99Ms'> {
  return { p50Ms: percentile(times, 0.5), p99Ms: percentile(times, 0.99) }
}

export async function measureLoop(stage: Stage, teardown: Teardown): Promise<Loop> {
  console.error('Measuring loop')
  const callers = Array.from({ length: CALLERS }, (_, caller) => pairsFor(stage.tokens, caller))
  // To warm up.
  await playRound(stage, callers)
  await playFloor(stage)
  await settle(stage)

  const rounds: Round[] = []
  const floorRates: number[] = []
  while (rounds.length < stage.options.rounds) {
    const round = await playRound(stage, callers)
    rounds.push(round)
    floorRates.push(await playFloor(stage))
    console.error(`  round ${rounds.length}: ${rounded(round.rate)} per second`)
  }

  console.error('  counting round trips')
  const counts = await countSteps(teardown)
  const rates = rounds.map((round) => round.rate)
  const ratios = rates.map((rate, number) => (rate * MUTATIONS_IN_A_LOOP) / floorRates[number])
  return {
    vsFloor: rounded(median(ratios)),
    floorRate: rounded(median(floorRates)),
    rate: rounded(median(rates)),
    rounds: rates.map(rounded),
    ...latenciesOf(rounds.flatMap((round) => round.loops)),
    steps: forEachStep((step) => ({
      ...latenciesOf(rounds.flatMap((round) => round.steps[step])),
      ...counts[step],
    })),
  }
}
