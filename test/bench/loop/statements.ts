import { setTimeout as sleep } from 'node:timers/promises'
import { startThrowawayDatabase } from '../../../src/platform/database/embedded/start.js'
import type { Teardown } from '../../../src/platform/teardown.js'
import { ask } from '../load.js'
import { median } from '../rounds.js'
import { openDatabase, readTalks, seedGuild, sizesAt } from '../seed.js'
import { startGuild } from '../stage.js'
import { untilSealed } from '../written-rows.js'
import { type Counts, startCountingProxy } from './counting-proxy.js'
import { forEachStep, playLoop, type Request, type Step } from './steps.js'

const LOOPS = 7
/** Time for the server to read back what it has sealed. */
const AFTERMATH_MS = 30

/**
 * Plays one step at a time, and counts until its events are sealed. It has a small guild of its own,
 * since another server on the database would do some of the sealing.
 */
export async function countStatements(teardown: Teardown): Promise<Record<Step, Counts>> {
  const embedded = await startThrowawayDatabase()
  teardown.add(() => embedded.release())
  const database = openDatabase(await seedGuild(embedded.url, sizesAt(0.01)))
  teardown.add(() => database.close())
  const proxy = await startCountingProxy(database.url, teardown)
  const { url } = await startGuild(teardown, proxy.url)
  const tokens = [...new Set((await readTalks(database)).map((talk) => talk.token))]

  const counted = forEachStep((): Counts[] => [])
  async function send<Data>(step: Step, request: Request): Promise<Data> {
    proxy.take()
    const data = await ask<Data>({ url, ...request })
    await untilSealed(database)
    await sleep(AFTERMATH_MS)
    counted[step].push(proxy.take())
    return data
  }
  for (let loop = 0; loop < LOOPS; loop++) {
    await playLoop({ publisher: tokens[loop], taker: tokens[LOOPS + loop] }, send)
  }

  // The median leaves out what the server's timers happened to send during a step.
  return forEachStep((step) => ({
    statements: median(counted[step].map((each) => each.statements)),
    transactionControl: median(counted[step].map((each) => each.transactionControl)),
  }))
}
