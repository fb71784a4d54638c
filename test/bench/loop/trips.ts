import { startServer } from '../../../src/api/server.js'
import { readSettings } from '../../../src/cli/settings.js'
import { GATEWAYS } from '../../../src/gateways/index.js'
import { startThrowawayDatabase } from '../../../src/platform/database/embedded/start.js'
import { makeLogger } from '../../../src/platform/logger.js'
import type { Teardown } from '../../../src/platform/teardown.js'
import { countTrips, type Trips } from '../../support/trips.js'
import { ask } from '../load.js'
import { median } from '../rounds.js'
import { readTalks, seedGuild, sizesAt } from '../seed.js'
import { forEachStep, playLoop, type Request, type Step } from './steps.js'

const LOOPS = 7

/** Plays one step at a time, on a small guild in this process, where its sockets can be watched. */
export async function countSteps(teardown: Teardown): Promise<Record<Step, Trips>> {
  const embedded = await startThrowawayDatabase()
  teardown.add(() => embedded.release())
  const DATABASE_URL = await seedGuild(embedded.url, sizesAt(0.01))
  const settings = readSettings({ DATABASE_URL, PORT: '0', GUILD_RATE_LIMIT: '0' })
  const server = await startServer(settings, { logger: makeLogger('error'), gateways: GATEWAYS })
  teardown.add(() => server.stop())
  const { guild } = server
  const url = `${server.url}/graphql`
  const tokens = [...new Set((await readTalks(guild.database)).map((talk) => talk.token))]

  const counted = forEachStep((): Trips[] => [])
  async function send<Data>(step: Step, request: Request): Promise<Data> {
    const { answer, ...counts } = await countTrips(guild, () => ask<Data>({ url, ...request }))
    counted[step].push(counts)
    return answer
  }
  for (let loop = 0; loop < LOOPS; loop++) {
    await playLoop({ publisher: tokens[0], taker: tokens[1] }, send)
  }

  // The median leaves out what happens only now and then, such as opening a connection.
  return forEachStep((step) => ({
    trips: median(counted[step].map((each) => each.trips)),
    statements: median(counted[step].map((each) => each.statements)),
  }))
}
