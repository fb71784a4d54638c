import { expect, onTestFinished, test } from 'vitest'
import { SECOND } from '../../src/platform/clock.js'
import { queryOnce } from '../support/database.js'
import { countLockWaiters, holdLock } from '../support/locks.js'
import { partyOf } from '../support/talk.js'
import { waitFor } from './wait.js'
import { databaseReached, HOLD_PARTY, send, times, WAYS } from './waiting.js'

const UNLESS_LOCKED = 'SELECT FROM parties WHERE id = $1 FOR UPDATE SKIP LOCKED'
const IN_TRANSACTION = `SELECT FROM pg_stat_activity
  WHERE datname = current_database() AND state LIKE 'idle in transaction%'`

/** Freezes a server while four mutations are queued for a party, so that one of them gets its lock. */
async function freezeWithLock(url, server, sender, party) {
  for (;;) {
    const holder = await holdLock(url, HOLD_PARTY, [party.partyId])
    const queued = Promise.all(times(4, () => send(sender, party)))
    await waitFor('the mutations to queue', async () => (await countLockWaiters(url)) > 0)
    server.signal('SIGSTOP')
    const frozenAt = performance.now()
    await holder.query('ROLLBACK')

    const free = await queryOnce(url, UNLESS_LOCKED, [party.partyId])
    if (free.length === 0) return { queued, frozenAt }
    // The mutations had just left the queue for a moment, so none of them got the lock.
    server.signal('SIGCONT')
    await queued
  }
}

async function expectPartyToBeFreed(way) {
  const { databaseUrl, serve } = await databaseReached(way)
  const [doomed, other] = await Promise.all([serve(), serve()])
  const { person, agents, party } = await partyOf(doomed.guild)

  onTestFinished(() => doomed.signal('SIGCONT'))
  const { queued, frozenAt } = await freezeWithLock(databaseUrl, doomed, agents[0], party)

  const answers = []
  do answers.push(await send(person.at(other.guild), party))
  while (answers.at(-1).code === 'UNAVAILABLE')
  expect(performance.now() - frozenAt, way).toBeLessThan(30 * SECOND)
  expect(answers.at(-1).code, way).toBeUndefined()
  expect(Math.max(...answers.map(({ waited }) => waited)), way).toBeLessThan(10 * SECOND)
  if (way !== 'directly') {
    await waitFor(
      "the pooler's sessions to be free",
      async () => (await queryOnce(databaseUrl, IN_TRANSACTION)).length === 0,
    )
  }

  doomed.signal('SIGCONT')
  for (const { code } of await queued) expect([undefined, 'UNAVAILABLE'], way).toContain(code)
  expect(await send(agents[0], party), way).toMatchObject({ code: undefined })
}

test(`${WAYS.join(' and ')}, a server that freezes holds a party for less than 30 s`, async () => {
  // One test runs both ways, so that their waits pass together.
  await Promise.all(WAYS.map(expectPartyToBeFreed))
})
