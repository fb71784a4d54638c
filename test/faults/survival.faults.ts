import { expect, test } from 'vitest'
import { z } from 'zod'
import { check } from './checker.js'
import { FAULTS } from './faults.js'
import { FORGERIES } from './forgeries.js'
import type { History } from './history.js'
import { runWithFaults } from './run.js'
import { LONGEST_STEP } from './wait.js'

const { FAULTS_SEED: seed, FAULTS_ROUNDS: rounds } = z
  .object({
    FAULTS_SEED: z.coerce.number().int().default(1),
    FAULTS_ROUNDS: z.coerce.number().int().min(1).max(500).default(2),
  })
  .parse(process.env)

const timeout = rounds * Object.keys(FAULTS).length * LONGEST_STEP

let soundHistory: History | undefined

test(`nothing is lost in ${rounds} rounds of faults, with seed ${seed}`, { timeout }, async () => {
  const history = await runWithFaults(seed, rounds)
  expect(check(history)).toEqual([])

  // A history without one of these would pass that part of the check unexamined.
  for (const [name, records] of Object.entries(history.told)) {
    console.log(`${name}: ${records.length}`)
    expect(records, name).not.toEqual([])
  }
  expect(history.told.messages.flatMap(({ woke }) => woke)).not.toEqual([])
  soundHistory = history
})

test.for(FORGERIES)('the checker notices $name', (forgery, { skip }) => {
  if (!soundHistory) return skip('the run left no sound history to doctor')
  const history = structuredClone(soundHistory)
  forgery.doctor(history)
  expect(check(history).map(({ rule }) => rule)).toContain(forgery.breaks)
})
