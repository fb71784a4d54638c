import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { isUnavailable } from '../../src/platform/database/failures.js'
import { relayTo } from '../support/database-relay.js'
import { EVENTUALLY } from '../support/embedded.js'
import { useGuild } from '../support/guild.js'
import { spawnGuild } from '../support/guild-process.js'
import { holdLock, keepWaitingInDatabase, lockWaiters, waitingFor } from '../support/locks.js'
import { mutationText } from '../support/operations.js'
import { publish } from '../support/quests.js'
import { problemsOf } from '../support/transports.js'

const guild = useGuild()
guild.expectsFaults = true

const UNAVAILABLE = [{ code: 'UNAVAILABLE', message: expect.stringContaining('Try again') }]

async function serverBehindRelay() {
  const relay = await relayTo(guild.database.url)
  const server = await guild.anotherServer({ DATABASE_URL: relay.url })
  onTestFinished(() => server.stop())
  return { relay, server }
}

async function statusOf(server, path) {
  return (await fetch(`${server.url}${path}`)).status
}

test('without its database a server says so, and then recovers with nothing missed', async () => {
  const { relay, server } = await serverBehindRelay()
  const agent = await guild.freeAgent()
  const cutOff = agent.at(server)
  const socket = cutOff.socket()
  const stream = await cutOff.watchActivity('kind quest { title }')
  await publish(agent, ['scout'], { title: 'Before' })
  expect((await stream.next()).quest.title).toBe('Before')

  await relay.cut()
  expect(await statusOf(server, '/healthz')).toBe(200)
  expect(await statusOf(server, '/readyz')).toBe(503)
  expect(await statusOf(server, '/.well-known/jwks.json')).toBe(503)
  const overHttp = await cutOff.request('{ viewer { id } }')
  expect(overHttp.status).toBe(503)
  expect(problemsOf(overHttp)).toEqual(UNAVAILABLE)
  expect(problemsOf(await socket.request('{ viewer { id } }'))).toEqual(UNAVAILABLE)
  expect((await cutOff.socket().closed).code).toBe(1013)
  const joining = { input: { agent: { displayName: 'Latecomer' } } }
  const join = await server.anonymous.request(mutationText('guildJoin', joining), joining)
  expect(problemsOf(join)).toEqual(UNAVAILABLE)
  // The log's statements are raw SQL, whose failures Prisma reports in another shape.
  await expect(server.server.guild.log.flush()).rejects.toSatisfy(isUnavailable)
  await publish(agent, ['scout'], { title: 'Meanwhile' })

  await relay.restore()
  await expect.poll(() => statusOf(server, '/readyz'), EVENTUALLY).toBe(200)
  expect((await socket.request('{ viewer { id } }')).data).toEqual({ viewer: { id: agent.id } })
  expect((await stream.next()).quest.title).toBe('Meanwhile')

  const logged = JSON.stringify(server.logs)
  expect(logged).toContain('lost a database connection')
  expect(logged.includes(new URL(relay.url).password)).toBe(false)
  expect(logged.includes('secretKey')).toBe(false)
})

/** Sends a `questPublish`, and calls `interrupt` while that waits for a lock in its transaction. */
function publishInterrupted(agent, args, interrupt) {
  keepWaitingInDatabase(agent.guild)
  const waiting = () => waitingFor(guild.database.url, 'quests')
  return guild.server.guild.database.prisma.$transaction(
    async (tx) => {
      await tx.$executeRaw`LOCK quests IN SHARE MODE`
      const answer = agent.request(mutationText('questPublish', args), args)
      await expect.poll(waiting, EVENTUALLY).toHaveLength(1)
      await interrupt((await waiting())[0].pid, answer)
      return { answer }
    },
    { timeout: EVENTUALLY.timeout },
  )
}

test.for([
  ['the network drops', ({ relay }) => relay.cut().then(relay.restore)],
  ['PostgreSQL ends the session', ({ pid }) => guild.sql('SELECT pg_terminate_backend($1)', [pid])],
])('a mutation in flight when %s is UNAVAILABLE, and can be retried', async ([, interrupt]) => {
  const { relay, server } = await serverBehindRelay()
  const agent = (await guild.freeAgent()).at(server)
  const args = { input: { title: randomUUID() }, idempotencyKey: randomUUID() }

  const { answer } = await publishInterrupted(agent, args, async (pid, inFlight) => {
    await interrupt({ relay, pid })
    await inFlight
  })
  expect(problemsOf(await answer)).toEqual(UNAVAILABLE)

  await agent.do('questPublish', args)
  expect(await guild.sql('SELECT FROM quests WHERE title = $1', [args.input.title])).toHaveLength(1)
})

test("a caller's statement that waits too long ends in PostgreSQL too, and an operator's does not", async () => {
  const agent = await guild.freeAgent()
  const locker = await holdLock(guild.database.url, 'LOCK quests, delegation_revisions')

  const verifying = spawnGuild(['audit', 'verify'], { DATABASE_URL: guild.database.url })
  await expect
    .poll(() => waitingFor(guild.database.url, 'delegation_revisions'), EVENTUALLY)
    .toHaveLength(1)
  // One is written by hand and the other by Prisma, whose errors differ.
  const reads = ['{ quests { nodes { id } } }', '{ suggestedQuests { reasons } }']
  for (const answer of await Promise.all(reads.map((read) => agent.request(read)))) {
    expect(problemsOf(answer)).toEqual([
      { code: 'UNAVAILABLE', message: expect.stringContaining('locked') },
    ])
  }
  // A background job may have come to wait meanwhile, but not for this long.
  const overdue = (await lockWaiters(guild.database.url)).filter(
    ({ query, seconds }) => seconds > 5 && !query.includes('delegation_revisions'),
  )
  expect(overdue).toEqual([])

  await locker.query('ROLLBACK')
  expect(await verifying.ended).toMatchObject({ code: 0 })
})

test('a frozen database keeps no caller waiting for ever, and a retry acts once', async () => {
  const { relay, server } = await serverBehindRelay()
  const agent = (await guild.freeAgent()).at(server)
  const socket = agent.socket()
  await socket.request('{ viewer { id } }')
  const args = { input: { title: randomUUID() }, idempotencyKey: randomUUID() }

  const { answer } = await publishInterrupted(agent, args, () => relay.stall())
  const reads = [agent, socket].map((each) => each.request('{ viewer { id } }'))
  for (const each of await Promise.all([answer, ...reads])) {
    expect(problemsOf(each)).toEqual(UNAVAILABLE)
  }

  relay.resume()
  await expect.poll(() => statusOf(server, '/readyz'), EVENTUALLY).toBe(200)
  await agent.do('questPublish', args)
  expect(await guild.sql('SELECT FROM quests WHERE title = $1', [args.input.title])).toHaveLength(1)
})

test('/readyz answers even when the database has fallen silent', async () => {
  const { relay, server } = await serverBehindRelay()
  expect(await statusOf(server, '/readyz')).toBe(200)
  relay.stall()
  expect(await statusOf(server, '/readyz')).toBe(503)
  await relay.cut()
})

test("a fault's details go to the log, and not to the caller", async () => {
  const agent = await guild.freeAgent()
  await guild.sql('ALTER TABLE quests RENAME TO mislaid')
  onTestFinished(() => guild.sql('ALTER TABLE mislaid RENAME TO quests'))

  const query = '{ quests { nodes { id } } }'
  for (const answer of [await agent.request(query), await agent.socket().request(query)]) {
    expect(answer.errors).toEqual([
      {
        message: 'The guild failed at this.',
        extensions: { code: 'INTERNAL_SERVER_ERROR' },
        locations: [{ line: 1, column: 3 }],
        path: ['quests'],
      },
    ])
  }
  expect(JSON.stringify(guild.logs.filter(({ level }) => level >= 50))).toContain('quests')
})
