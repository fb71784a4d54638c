import { get } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { HOUR, MINUTE } from '../../src/platform/clock.js'
import { connect } from '../../src/platform/database/connect.js'
import { relayTo } from '../support/database-relay.js'
import { EVENTUALLY } from '../support/embedded.js'
import { useGuild } from '../support/guild.js'
import { say, takeInbox } from '../support/talk.js'
import { Visitor } from '../support/visitor.js'

const guild = useGuild()

/** Each series, labels included, with its value. */
async function scrape(server) {
  const response = await fetch(`${server.url}/metrics`)
  expect(response.headers.get('content-type')).toContain('text/plain')
  const samples = (await response.text()).matchAll(/^(guild_\S+) (\S+)$/gm)
  return Object.fromEntries(Array.from(samples, ([, series, value]) => [series, Number(value)]))
}

function timed(transport, field) {
  return `guild_operation_duration_seconds_count{transport="${transport}",field="${field}"}`
}

test('operations are timed by transport and field, at the server that ran them', async () => {
  const [server, idle] = [await guild.anotherServer(), await guild.anotherServer()]
  const agent = (await guild.freeAgent()).at(server)
  await agent.query('{ viewer { id } }')
  await agent.query('{ viewer { id } __typename }')
  await agent.socket().request('{ viewer { id } }')
  await agent.do('questPublish', { input: { title: 'Scout' } })
  await fetch(`${server.url}/api/guild-snapshot`)

  const metrics = await scrape(server)
  expect(metrics).toMatchObject({
    [timed('http', 'query.viewer')]: 1,
    [timed('http', 'query.*')]: 1,
    [timed('socket', 'query.viewer')]: 1,
    [timed('http', 'mutation.questPublish')]: 1,
  })
  expect(Object.keys(metrics).join()).toContain('transport="gateway"')
  expect(Object.keys(await scrape(idle)).join()).not.toContain('guild_operation')
})

test("refusals are counted by code, and no label holds a caller's text", async () => {
  const server = await guild.anotherServer()
  const agent = (await guild.freeAgent()).at(server)
  for (const sender of [agent, agent.socket()]) {
    await sender.request('query Marsh { marsh: viewer { id } }')
    await sender.request('{ marsh }')
  }
  await agent.refused('questAccept', { id: 'QUEST-2026-999' })
  const stranger = new Visitor(server, 'marsh')
  await stranger.request('{ __typename }')
  await stranger.socket().closed

  const metrics = await scrape(server)
  expect(metrics).toMatchObject({
    'guild_refusals_total{code="GRAPHQL_VALIDATION_FAILED"}': 2,
    'guild_refusals_total{code="NOT_FOUND"}': 1,
    'guild_refusals_total{code="UNAUTHENTICATED"}': 2,
  })
  expect(Object.keys(metrics).join()).not.toMatch(/marsh/i)
})

test('sockets are counted while they are open, and so are the connections of the pool', async () => {
  const server = await guild.anotherServer()
  const socket = server.anonymous.socket()
  await socket.request('{ __typename }')
  const metrics = await scrape(server)
  expect(metrics.guild_sockets).toBe(1)
  const pooled = (state) => metrics[`guild_pool_connections{state="${state}"}`]
  expect(pooled('idle') + pooled('busy')).toBeGreaterThan(0)

  await socket.close()
  await expect.poll(() => scrape(server), EVENTUALLY).toMatchObject({ guild_sockets: 0 })
})

test('the inbox age is that of the oldest item that waits', async () => {
  const [sender, recipient] = [await guild.freeAgent(), await guild.freeAgent()]
  await say(sender, recipient, 'Map the marsh.')
  await guild.advance(HOUR, { fireTimers: false })
  await say(sender, recipient, 'And the hills.')
  expect((await scrape(guild)).guild_inbox_age_seconds).toBeGreaterThanOrEqual(3600)

  await takeInbox(recipient)
  expect((await scrape(guild)).guild_inbox_age_seconds).toBe(0)
})

test("the sealer's lag grows while it is held up", async () => {
  const { log } = guild.server.guild
  const blocker = await connect(guild.database.url)
  onTestFinished(() => blocker.end())
  await blocker.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtextextended('sealer', 0))`)
  await guild.freeAgent()
  await guild.advance(MINUTE, { fireTimers: false })
  expect((await scrape(guild)).guild_sealer_lag_seconds).toBeGreaterThanOrEqual(60)

  await blocker.query('ROLLBACK')
  await log.flush()
  expect(await scrape(guild)).toMatchObject({ guild_sealer_lag_seconds: 0, guild_unread_events: 0 })
})

test('without its database a server still answers, and leaves out what it cannot know', async () => {
  guild.expectsFaults = true
  const relay = await relayTo(guild.database.url)
  const server = await guild.anotherServer({ DATABASE_URL: relay.url })
  expect(await scrape(server)).toMatchObject({ guild_database_up: 1, guild_inbox_age_seconds: 0 })

  await relay.cut()
  const metrics = await scrape(server)
  await relay.restore()
  await server.stop()
  expect(metrics).toMatchObject({ guild_database_up: 0, guild_sockets: 0 })
  expect(metrics).not.toHaveProperty('guild_inbox_age_seconds')
})

describe('who may scrape', () => {
  const TOKEN = 'a-token-of-some-length'

  /** Not fetch, which would not send another Host. */
  function statusAt(server, headers = {}) {
    return new Promise((resolve, reject) => {
      const answered = (response) => resolve(response.resume().statusCode)
      get(`${server.url}/metrics`, { headers }, answered).on('error', reject)
    })
  }

  test('without a token, only the machine of a guild that nobody else reaches', async () => {
    expect(await statusAt(guild)).toBe(200)
    expect(await statusAt(guild, { 'x-forwarded-for': '203.0.113.7' })).toBe(403)
    expect(await statusAt(guild, { host: 'elsewhere.example' })).toBe(403)
    const published = await guild.anotherServer({ GUILD_PUBLIC_URL: 'https://guild.example' })
    expect(await statusAt(published)).toBe(403)
  })

  test('with one, whoever sends it, under any name', async () => {
    const server = await guild.anotherServer({ GUILD_METRICS_TOKEN: TOKEN })
    const { token } = await guild.moderator()
    expect(await statusAt(server)).toBe(401)
    expect(await statusAt(server, { authorization: `Bearer ${token}` })).toBe(401)
    expect(await statusAt(server, { authorization: `Bearer ${TOKEN}`, host: 'replica' })).toBe(200)
  })
})
