import type { Counts } from './counting-proxy.js'
import type { Step } from './steps.js'

interface Latencies {
  p50Ms: number | null
  p99Ms: number | null
}

export interface Loop extends Latencies {
  /** Whole loops per second, and so each step's rate too: the median of `rounds`. */
  rate: number
  rounds: number[]
  steps: Record<Step, Latencies & Counts>
}

export function printLoop({ rate, rounds, p50Ms, p99Ms, steps }: Loop): void {
  console.log(`\nloop, ${rate} per second (${rounds.join(' ')}), p50 ${p50Ms} ms, p99 ${p99Ms} ms`)
  console.table(steps)
  console.log('Statements include sealing, BEGIN and COMMIT.')
}
