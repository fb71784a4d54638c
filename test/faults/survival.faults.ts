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
    FAULTS_ROUNDS: z.coerce.number().int().min(1).max(500).default(1),
  })
  .parse(process.env)

/** Two guilds suffer side by side, each with a seed of its own, so that one works while the other waits. */
const seeds = [seed, seed + 1]

const timeout = rounds * Object.keys(FAULTS).length * LONGEST_STEP

let soundHistory: History | undefined

async function survive(guildSeed: number): Promise<History> {
  const history = await runWithFaults(guildSeed, rounds)
  expect(check(history), `with seed ${guildSeed}`).toEqual([])

  // A history without one of these would pass that part of the check unexamined.
  for (const [name, records] of Object.entries(history.told)) expect(records, name).not.toEqual([])
  expect(history.told.messages.flatMap(({ woke }) => woke)).not.toEqual([])
  return history
}

test(`nothing is lost to faults, with the seeds ${seeds.join(' and ')}`, { timeout }, async () => {
  const histories = await Promise.all(seeds.map(survive))
  soundHistory = histories[0]
})

test.for(FORGERIES)('the checker notices $name', (forgery, { skip }) => {
  if (!soundHistory) return skip('the run left no sound history to doctor')
  const history = structuredClone(soundHistory)
  forgery.doctor(history)
  expect(check(history).map(({ rule }) => rule)).toContain(forgery.breaks)
})
