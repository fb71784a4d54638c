import { setImmediate as nextTurn } from 'node:timers/promises'
import pg from 'pg'
import { pino } from 'pino'
import { expect, onTestFinished, test, vi } from 'vitest'
import { HOUR, later, MINUTE } from '../../src/platform/clock.js'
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

    const next = vi.fn(async () => {})
    async function interrupted() {
      await relay.cut()
      if (outcome === 'fails') throw new Error('The job failed')
    }
    onTestFinished(await startJobs(relay.url, { interrupted, next }, logger))

    await add('interrupted')
    await expect
      .poll(() => logged.join(), EVENTUALLY)
      .toContain('could not start running jobs again')
    await relay.restore()
    await add('next')
    await expect.poll(() => next, EVENTUALLY).toHaveBeenCalled()
  },
)

test('losing the connection that listens, while the queue stops, does not end the process', async () => {
  const database = await createDatabase()
  onTestFinished(() => database.drop())
  const unheard = vi.fn()
  process.on('unhandledRejection', unheard)
  onTestFinished(() => void process.off('unhandledRejection', unheard))

  // The LISTEN gets no answer, and fails together with the UNLISTEN that stopping sends after it.
  let lose
  const lost = new Promise((_resolve, reject) => {
    lose = () => reject(new Error('Connection terminated unexpectedly'))
  })
  const query = Reflect.get(pg.Client.prototype, 'query')
  // oxlint-disable-next-line typescript/no-misused-promises -- only its last overload returns nothing
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (...args) {
    const [text] = args
    if (typeof text !== 'string' || !text.includes('LISTEN "jobs')) return query.apply(this, args)
    if (text.startsWith('UNLISTEN')) lose()
    return lost
  })
  onTestFinished(() => spy.mockRestore())

  const stop = await startJobs(database.url, { note: async () => {} }, pino({ level: 'silent' }))
  await expect
    .poll(() => spy.mock.results.some(({ value }) => value === lost), EVENTUALLY)
    .toBe(true)
  await stop()
  await nextTurn()
  expect(unheard).not.toHaveBeenCalled()
})

test("a job waits for this machine's clock when the database's is ahead", async () => {
  const database = await createDatabase()
  onTestFinished(() => database.drop())
  const now = later(new Date(), -HOUR)
  vi.setSystemTime(now)
  onTestFinished(() => void vi.useRealTimers())

  const ran = []
  const handlers = { note: async ({ name }) => void ran.push(name) }
  onTestFinished(await startJobs(database.url, handlers, pino({ level: 'silent' })))
  const add = (name, runAt, priority) =>
    queryOnce(
      database.url,
      `SELECT graphile_worker.add_job('note', $1, run_at => $2, priority => $3)`,
      [{ name }, runAt, priority],
    )

  // The timer has the higher priority, so it would be taken first if it were thought due.
  await add('timer', later(now, MINUTE), 0)
  await add('marker', now, 1)
  await expect.poll(() => ran, EVENTUALLY).toContain('marker')
  expect(ran).toEqual(['marker'])

  vi.setSystemTime(later(now, MINUTE))
  await expect.poll(() => ran, EVENTUALLY).toEqual(['marker', 'timer'])
})
