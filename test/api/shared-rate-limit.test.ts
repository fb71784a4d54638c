import { beforeAll, expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../src/platform/clock.js'
import { SharedLimiter } from '../../src/platform/shared-limiter.js'
import { relayTo } from '../support/database-relay.js'
import { EVENTUALLY } from '../support/embedded.js'
import { useGuild } from '../support/guild.js'
import { Visitor } from '../support/visitor.js'

const guild = useGuild()
guild.logsStatements = true

const QUERY = '{ __typename }'

let servers

beforeAll(async () => {
  const limited = () => guild.anotherServer({ GUILD_RATE_LIMIT: '4' })
  servers = [await limited(), await limited()]
})

async function statusesAt(caller, route) {
  const statuses = []
  for (const server of route) statuses.push((await caller.at(server).request(QUERY)).status)
  return statuses
}

/** A server's limiter, on a clock that stands still, so that no minute ends during a test. */
function limiterAt(server, perMinute, now) {
  const { database, logger } = server.server.guild
  return new SharedLimiter(perMinute, { sql: database.prisma, logger, clock: () => now })
}

async function allowedOf(count, limiter, key) {
  const waits = await Promise.all(Array.from({ length: count }, () => limiter.spend(key, 1)))
  return waits.filter((wait) => wait === 0).length
}

function draws() {
  return guild.logs.filter(({ sql }) => sql?.includes('drawAllowance')).length
}

test('a token has one allowance across servers, and a new one the next minute', async () => {
  const agent = await guild.freeAgent()
  const route = [...servers, ...servers, ...servers]
  expect(await statusesAt(agent, route)).toEqual([200, 200, 200, 200, 429, 429])
  await guild.advance(MINUTE)
  expect(await statusesAt(agent, route)).toEqual([200, 200, 200, 200, 429, 429])
})

test('rotating a token buys no new allowance', async () => {
  const [server] = servers
  async function rotated(caller) {
    const { data } = await caller.at(server).request('mutation { credentialRotate { token } }')
    return new Visitor(server, data.credentialRotate.token)
  }

  const early = await guild.freeAgent()
  expect(await statusesAt(early, servers)).toEqual([200, 200])
  expect(await statusesAt(await rotated(early), servers)).toEqual([200, 429])

  // The request that ends the old token is counted before what that token spent meanwhile.
  const late = await guild.freeAgent()
  const successor = await rotated(late)
  expect(await statusesAt(late, [...servers, ...servers])).toEqual([200, 200, 200, 429])
  expect(await statusesAt(successor, servers)).toEqual([200, 429])

  await guild.advance(MINUTE)
  expect(await statusesAt(successor, [...servers, ...servers])).toEqual([200, 200, 200, 200])
})

test('a burst at three servers at once gets the allowance and no more', async () => {
  const now = guild.now()
  const limiters = [guild, ...servers].map((server) => limiterAt(server, 601, now))
  const allowed = await Promise.all(limiters.map((limiter) => allowedOf(700, limiter, 'burst')))
  expect(allowed[0] + allowed[1] + allowed[2]).toBe(601)
})

test('one statement serves many requests, and a flood costs none', async () => {
  const limiter = limiterAt(guild, 600, guild.now())
  const before = draws()
  for (let sent = 0; sent < 600; sent++) expect(await limiter.spend('steady', 1)).toBe(0)
  expect(draws() - before).toBe(50)

  expect(await allowedOf(1000, limiter, 'steady')).toBe(0)
  expect(await limiter.spend('steady', 1)).toBe(MINUTE)
  expect(draws() - before).toBe(50)
})

test('a caller who moves to another server loses less than one share', async () => {
  const now = guild.now()
  const [left, reached] = servers.map((server) => limiterAt(server, 600, now))
  expect(await allowedOf(1, left, 'mover')).toBe(1)
  expect(await allowedOf(600, reached, 'mover')).toBe(588)
  expect(await allowedOf(600, left, 'mover')).toBe(11)
})

test('without its database a server counts alone', async () => {
  guild.expectsFaults = true
  const relay = await relayTo(guild.database.url)
  const server = await guild.anotherServer({ DATABASE_URL: relay.url, GUILD_RATE_LIMIT: '2' })
  await relay.cut()
  const statuses = await statusesAt(server.anonymous, [server, server, server])
  await relay.restore()
  await server.stop()
  expect(statuses).toEqual([200, 200, 429])
})

test('the counts of past minutes are cleaned up', async () => {
  await statusesAt(guild.anonymous, servers)
  expect(await guild.sql('TABLE rate_limits')).not.toEqual([])
  await guild.advance(HOUR)
  await expect.poll(() => guild.sql('TABLE rate_limits'), EVENTUALLY).toEqual([])
})
