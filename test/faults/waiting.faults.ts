import { expect, onTestFinished, test } from 'vitest'
import { SECOND } from '../../src/platform/clock.js'
import { queryOnce } from '../support/database.js'
import { TestGuild } from '../support/guild.js'
import { serveGuild } from '../support/guild-process.js'
import { countLockWaiters, holdLock } from '../support/locks.js'
import { findPgBouncer, startPgBouncer } from '../support/pgbouncer.js'
import { partyOf, say } from '../support/talk.js'
import { problemsOf } from '../support/transports.js'
import { startPostgres } from './postgres.js'
import { waitFor } from './wait.js'

// The times here are the ones that docs/reliability.md promises.

const WAYS = findPgBouncer() ? ['directly', 'behind PgBouncer'] : ['directly']
const HOLD_PARTY = 'UPDATE parties SET name = name WHERE id = $1'
const UNLESS_LOCKED = 'SELECT FROM parties WHERE id = $1 FOR UPDATE SKIP LOCKED'
const IN_TRANSACTION = `SELECT FROM pg_stat_activity WHERE state LIKE 'idle in transaction%'`

/** Returns a function that starts one more server, with the test guild's ways of making visitors. */
async function serversOn({ url }, way) {
  // PgBouncer's own default, which is more than a frozen server can keep.
  const bouncer = way === 'directly' ? undefined : await startPgBouncer(url, { sessions: 20 })
  onTestFinished(() => bouncer?.stop())
  const urls = bouncer
    ? { DATABASE_URL: bouncer.url, DATABASE_DIRECT_URL: url }
    : { DATABASE_URL: url }
  return async () => {
    const server = await serveGuild({ ...urls, GUILD_ADMISSION: 'open' })
    return { ...server, guild: Object.assign(new TestGuild(), { url: server.url }) }
  }
}

/** The code of a message's error, if it has one, and how long the answer took. */
async function send(sender, { partyId }) {
  const start = performance.now()
  const answer = await sender.request(
    `mutation { messageSend(input: { to: { partyId: "${partyId}" }, text: "Anyone?" }) { userErrors { code } } }`,
  )
  return { code: problemsOf(answer)[0]?.code, waited: performance.now() - start }
}

const times = (count, make) => Array.from({ length: count }, make)

/** Freezes a server while four mutations are queued for a party, so that one of them gets its lock. */
async function freezeWithLock({ url }, server, sender, party) {
  for (;;) {
    const holder = await holdLock(url, HOLD_PARTY, [party.partyId])
    const queued = Promise.all(times(4, () => send(sender, party)))
    await waitFor('the mutations to queue', async () => (await countLockWaiters(url)) > 0)
    server.signal('SIGSTOP')
    const frozenAt = performance.now()
    await holder.query('ROLLBACK')

    const free = await queryOnce(url, UNLESS_LOCKED, [party.partyId])
    if (free.length === 0) return { queued, frozenAt }
    // They had just stepped back.
    server.signal('SIGCONT')
    await queued
  }
}

test.for(WAYS)('%s, a held party refuses its callers within 10 s, and nobody else', async (way) => {
  const postgres = await startPostgres()
  const { guild, url } = await (await serversOn(postgres, way))()
  const { agents, party } = await partyOf(guild)
  const elsewhere = await partyOf(guild, ['Di'])
  const holder = await holdLock(postgres.url, HOLD_PARTY, [party.partyId])

  let refusals
  const sending = Promise.all(agents.flatMap((agent) => times(40, () => send(agent, party))))
  void sending.then((answers) => (refusals = answers))
  await waitFor('the refusals', async () => {
    expect((await fetch(`${url}/readyz`)).status).toBe(200)
    await say(elsewhere.person, elsewhere.party, 'All well here')
    return refusals !== undefined
  })
  expect(new Set(refusals.map(({ code }) => code))).toEqual(new Set(['UNAVAILABLE']))
  expect(Math.max(...refusals.map(({ waited }) => waited))).toBeLessThan(10 * SECOND)

  await holder.query('ROLLBACK')
  expect(await send(agents[0], party)).toMatchObject({ code: undefined })
})

test.for(WAYS)('%s, a server that freezes holds a party for less than 30 s', async (way) => {
  const postgres = await startPostgres()
  const serve = await serversOn(postgres, way)
  const [doomed, other] = await Promise.all([serve(), serve()])
  const { person, agents, party } = await partyOf(doomed.guild)

  onTestFinished(() => doomed.signal('SIGCONT'))
  const { queued, frozenAt } = await freezeWithLock(postgres, doomed, agents[0], party)

  const answers = []
  do answers.push(await send(person.at(other.guild), party))
  while (answers.at(-1).code === 'UNAVAILABLE')
  expect(performance.now() - frozenAt).toBeLessThan(30 * SECOND)
  expect(answers.at(-1).code).toBeUndefined()
  expect(Math.max(...answers.map(({ waited }) => waited))).toBeLessThan(10 * SECOND)
  if (way !== 'directly') {
    await waitFor(
      "the pooler's sessions to be free",
      async () => (await queryOnce(postgres.url, IN_TRANSACTION)).length === 0,
    )
  }

  doomed.signal('SIGCONT')
  for (const { code } of await queued) expect([undefined, 'UNAVAILABLE']).toContain(code)
  expect(await send(agents[0], party)).toMatchObject({ code: undefined })
})
