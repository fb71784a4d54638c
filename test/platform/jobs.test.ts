import { pino } from 'pino'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startJobs } from '../../src/platform/jobs.js'
import { createDatabase, queryOnce } from '../support/database.js'
import { relayTo } from '../support/database-relay.js'
import { EVENTUALLY } from '../support/embedded.js'

test.for(['succeeds', 'fails'])(
  'losing the database under a job that %s ends neither the process nor the queue',
  async (outcome) => {
    const database = await createDatabase()
    onTestFinished(() => database.drop())
    const relay = await relayTo(database.url)
    const logged = []
    const logger = pino({ level: 'warn' }, { write: (line) => logged.push(line) })
    const add = (name) => queryOnce(database.url, 'SELECT graphile_worker.add_job($1)', [name])

    const later = vi.fn(async () => {})
    async function interrupted() {
      await relay.cut()
      if (outcome === 'fails') throw new Error('The job failed')
    }
    onTestFinished(await startJobs(relay.url, { interrupted, later }, logger))

    await add('interrupted')
    await expect
      .poll(() => logged.join(), EVENTUALLY)
      .toContain('could not start running jobs again')
    await relay.restore()
    await add('later')
    await expect.poll(() => later, EVENTUALLY).toHaveBeenCalled()
  },
)
