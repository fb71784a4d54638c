import type { Trips } from '../../support/trips.js'
import { against } from '../rounds.js'
import type { Step } from './steps.js'

const TARGET = 0.25

interface Latencies {
  p50Ms: number | null
  p99Ms: number | null
}

export interface Loop extends Latencies {
  /** Its mutations a second, divided by `floorRate`. */
  vsFloor: number
  /** The write floor's messages a second, in rounds that alternate with the loop's. */
  floorRate: number
  /** Whole loops per second, and so each step's rate too: the median of `rounds`. */
  rate: number
  rounds: number[]
  steps: Record<Step, Latencies & Trips>
}

export function printLoop(loop: Loop): void {
  const { rate, rounds, p50Ms, p99Ms, steps, vsFloor, floorRate } = loop
  console.log(`\nloop, ${rate} per second (${rounds.join(' ')}), p50 ${p50Ms} ms, p99 ${p99Ms} ms`)
  console.table(steps)
  console.log('Trips and statements include BEGIN and COMMIT, and leave out sealing.')
  console.log(`mutations ÷ the write floor's ${floorRate} a second  ${against(vsFloor, TARGET)}`)
}
