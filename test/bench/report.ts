import { availableParallelism, cpus, totalmem } from 'node:os'
import type { CrowdFigures } from './crowd.js'
import { PEER_VERSION } from './install-peer.js'
import { CALLERS } from './load.js'
import { type Loop, printLoop } from './loop/report.js'
import { WORKS, type Work } from './options.js'
import { against, type Comparison } from './rounds.js'
import { printRuns, type RunFigures } from './runs.js'
import { CONTENDERS, type Stage } from './stage.js'
import type { WakeFigures } from './wake.js'

export type Results = Partial<Record<Work, Comparison>> & {
  wake?: WakeFigures
  loop?: Loop
  crowd?: CrowdFigures
  runs?: RunFigures
}

const TARGETS: Record<Work, { vsPeer?: number; vsFloor: number }> = {
  read: { vsPeer: 1.3, vsFloor: 0.5 },
  write: { vsPeer: 1, vsFloor: 0.35 },
  fanout: { vsFloor: 0.85 },
  roomFanout: { vsFloor: 0.6 },
}

function setupOf({ options, sizes, postgres }: Stage): Record<string, string | number> {
  const { rounds, seconds, subscribers } = options
  return {
    cpu: cpus()[0].model,
    cores: availableParallelism(),
    memoryGiB: Math.round(totalmem() / 2 ** 30),
    node: process.versions.node,
    postgres: postgres.version,
    postgraphile: PEER_VERSION,
    ...sizes,
    rounds,
    seconds,
    callers: CALLERS,
    subscribers,
  }
}

function printComparison(work: Work, comparison: Comparison): void {
  console.log(`\n${work}, ${comparison.unit}`)
  const rows = CONTENDERS.flatMap((name) => {
    const figures = comparison[name]
    return figures ? [[name, { ...figures, rounds: figures.rounds.join(' ') }]] : []
  })
  console.table(Object.fromEntries(rows))
  if (comparison.vsPeer !== undefined) {
    console.log(`guild ÷ peer   ${against(comparison.vsPeer, TARGETS[work].vsPeer)}`)
  }
  console.log(`guild ÷ floor  ${against(comparison.vsFloor, TARGETS[work].vsFloor)}`)
}

export function report(stage: Stage, results: Results): void {
  const setup = setupOf(stage)
  if (stage.options.json) {
    console.log(JSON.stringify({ ...results, setup }, null, 2))
    return
  }
  for (const [name, value] of Object.entries(setup)) console.log(`${name}: ${value}`)
  for (const work of WORKS) {
    const comparison = results[work]
    if (comparison) printComparison(work, comparison)
  }
  if (results.wake) {
    const { subscribers, ...latencies } = results.wake
    console.log(`\nwake, among ${subscribers} subscribers`)
    console.table(latencies)
  }
  if (results.crowd) console.table({ crowd: results.crowd })
  if (results.loop) printLoop(results.loop)
  if (results.runs) printRuns(results.runs)
}
