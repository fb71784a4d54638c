import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { CONCURRENCY_LIMITS } from '../../src/api/concurrency-limits.js'
import { OPERATION_LIMITS } from '../../src/api/limits.js'
import { classicSocket } from '../support/classic.js'
import { useGuild } from '../support/guild.js'
import { countLockWaiters, holdLock, keepWaitingInDatabase } from '../support/locks.js'
import { questAtWork } from '../support/quests.js'
import { say, until } from '../support/talk.js'
import { problemsOf } from '../support/transports.js'
import { Visitor } from '../support/visitor.js'

const guild = useGuild()

const QUERY = '{ __typename }'
const TOO_MANY = { code: 1013, reason: expect.stringContaining('Too many sockets') }

/** Shares apply only beside a rate limit, which by default no test here reaches. */
async function limitedServer(perMinute = 100_000) {
  const server = await guild.anotherServer({ GUILD_RATE_LIMIT: String(perMinute) })
  onTestFinished(() => server.stop())
  return server
}

function isServed(socket) {
  return socket.request(QUERY).then(
    ({ errors }) => !errors,
    () => false,
  )
}

async function openSockets(caller, count) {
  const sockets = []
  while (sockets.length < count) {
    sockets.push(caller.socket())
    expect(await isServed(sockets.at(-1))).toBe(true)
  }
  return sockets
}

describe('a socket too many', () => {
  test('for a token is closed, until another closes, and other callers get theirs', async () => {
    const server = await limitedServer()
    const greedy = (await guild.freeAgent()).at(server)
    const sockets = await openSockets(greedy, CONCURRENCY_LIMITS.socketsPerToken)
    expect(await greedy.socket().closed).toEqual(TOO_MANY)

    const classic = await classicSocket(server)
    classic.send({ type: 'register', name: 'Rover', token: greedy.token })
    expect(await classic.closed).toEqual(TOO_MANY)

    expect(await isServed(sockets[0])).toBe(true)
    await openSockets((await guild.freeAgent()).at(server), 1)
    await openSockets(server.anonymous, 1)
    await sockets[0].close()
    await until(() => isServed(greedy.socket()))
  })

  test('without a token is closed, in either protocol, and a token still gets in', async () => {
    const server = await limitedServer()
    const unregistered = await classicSocket(server)
    await openSockets(server.anonymous, CONCURRENCY_LIMITS.socketsPerAddress - 1)
    expect(await server.anonymous.socket().closed).toEqual(TOO_MANY)
    expect(await (await classicSocket(server)).closed).toEqual(TOO_MANY)
    await openSockets((await guild.freeAgent()).at(server), 1)

    await unregistered.register({ name: 'Rover' })
    await openSockets(server.anonymous, 1)
  })

  test('is served where the rate limit is off', async () => {
    const sockets = await openSockets(
      await guild.freeAgent(),
      CONCURRENCY_LIMITS.socketsPerToken + 1,
    )
    await Promise.all(sockets.map((socket) => socket.close()))
  })
})

test("a subscription too many over a token's sockets is refused, until another ends", async () => {
  const server = await limitedServer()
  const greedy = (await guild.freeAgent()).at(server)
  const other = (await guild.freeAgent()).at(server)
  const { operationsPerSocket } = OPERATION_LIMITS
  const [spare, ...full] = await openSockets(
    greedy,
    1 + CONCURRENCY_LIMITS.socketOperations / operationsPerSocket,
  )
  // Presence begins with the present state, so a first item shows that the stream is running.
  const subscription = `subscription { presence(actorIds: ["${other.id}"]) { presence } }`
  const streams = []
  for (const socket of full) {
    const added = Array.from({ length: operationsPerSocket }, () => socket.subscribe(subscription))
    await Promise.all(added.map((stream) => stream.next()))
    streams.push(...added)
  }

  expect(problemsOf(await spare.request(subscription))).toEqual([
    { code: 'TOO_COSTLY', message: expect.stringContaining('between them') },
  ])
  expect(await other.socket().subscribe(subscription).next()).toHaveProperty('presence')
  await streams[0].stop()
  await until(() => isServed(spare))
})

test('an agent that floods is limited, and others are served while its writes are stuck', async () => {
  const [allowed, sent] = [30, 100]
  const server = await limitedServer(allowed)
  const [flooder, other] = [await guild.freeAgent(), await guild.freeAgent()]
  const { partyId } = await questAtWork(await guild.member(), [flooder])

  // While the party is locked, each of its messages keeps the database connection that it has.
  keepWaitingInDatabase(server)
  const lockParty = 'SELECT FROM parties WHERE id = $1 FOR NO KEY UPDATE'
  const locker = await holdLock(guild.database.url, lockParty, [partyId])
  const stuckWrites = () => countLockWaiters(guild.database.url)

  const statuses = []
  const message = `mutation { messageSend(input: { to: { partyId: "${partyId}" }, text: "Again" }) { braked } }`
  const flood = Array.from({ length: sent }, async () => {
    statuses.push((await flooder.at(server).request(message)).status)
  })
  await until(() => statuses.length === sent - allowed)
  await until(async () => (await stuckWrites()) >= CONCURRENCY_LIMITS.mutations)

  for (const text of ['One', 'Two', 'Three']) await say(other.at(server), 'hall', text)
  expect(await stuckWrites()).toBe(CONCURRENCY_LIMITS.mutations)
  expect(statuses).toEqual(Array(sent - allowed).fill(429))

  await locker.query('COMMIT')
  await Promise.all(flood)
  const stored = await guild.sql('SELECT FROM messages WHERE sender_id = $1', [flooder.id])
  expect(stored).toHaveLength(allowed)
})

test("others are served while one agent's reads are stuck", async () => {
  const server = await limitedServer()
  const [flooder, other] = [await guild.freeAgent(), await guild.freeAgent()]
  const locker = await holdLock(guild.database.url, 'LOCK TABLE lessons')
  const waits = vi.spyOn(server.server.guild.database.pool, 'query')
  const stuckReads = () =>
    waits.mock.calls.filter(([{ text }]) => text.includes('"lessons"')).length

  const lists = Array.from({ length: 30 }, (_, index) => `list${index}: lessons { nodes { id } }`)
  const flood = flooder.at(server).query(`{ ${lists.join(' ')} }`)
  await until(() => stuckReads() >= CONCURRENCY_LIMITS.reads)
  await say(other.at(server), 'hall', 'Still here')
  expect(stuckReads()).toBe(CONCURRENCY_LIMITS.reads)

  await locker.query('COMMIT')
  expect(Object.keys(await flood)).toHaveLength(lists.length)
})

test("an ended worker's token uses up nothing of its siblings' allowance", async () => {
  const allowed = 5
  const server = await limitedServer(allowed)
  const agent = await guild.freeAgent()
  const { partyId } = await questAtWork(await guild.member(), [agent])
  const spawn = () => agent.do('workerSpawn', { input: { scopes: [], partyIds: [partyId] } })
  const [ended, sibling] = [await spawn(), await spawn()]
  await agent.do('workerEnd', { id: ended.agent.id })
  const statusFor = async ({ token }) => (await new Visitor(server, token).request(QUERY)).status

  const statuses = []
  for (let sent = 0; sent <= allowed; sent++) statuses.push(await statusFor(ended))
  expect(statuses).toEqual([...Array(allowed).fill(401), 429])
  expect(await statusFor(sibling)).toBe(200)
})
