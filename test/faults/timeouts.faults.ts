// Each of these tests sits out one of the server's own timeouts, in real time.

import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import { expect, test } from 'vitest'
import { EVENTUALLY } from '../support/embedded.js'
import { useGuild } from '../support/guild.js'
import { spawnGuild } from '../support/guild-process.js'
import { holdLock, lockWaiters, waitingFor } from '../support/locks.js'
import { publishInterrupted, serverBehindRelay, statusOf, UNAVAILABLE } from '../support/outage.js'
import { problemsOf } from '../support/transports.js'

const guild = useGuild()
guild.expectsFaults = true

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
  const { relay, server } = await serverBehindRelay(guild)
  const agent = (await guild.freeAgent()).at(server)
  const socket = agent.socket()
  await socket.request('{ viewer { id } }')
  const args = { input: { title: randomUUID() }, idempotencyKey: randomUUID() }

  const { answer } = await publishInterrupted(guild, agent, args, () => relay.stall())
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
  const { relay, server } = await serverBehindRelay(guild)
  expect(await statusOf(server, '/readyz')).toBe(200)
  relay.stall()
  expect(await statusOf(server, '/readyz')).toBe(503)
  await relay.cut()
})

test("a request that outlasts a stopping server's wait is cut off, and the log says so", async () => {
  const server = await guild.anotherServer()
  const headers = { 'content-type': 'application/json', expect: '100-continue' }
  const withoutBody = request(`${server.url}/graphql`, { method: 'POST', headers })
  await once(withoutBody, 'continue')
  const cutOff = once(withoutBody, 'error')

  await server.server.stop()
  const warnings = server.logs.filter(({ level }) => level >= 40).map(({ msg }) => msg)
  expect(warnings).toEqual(['stopping without waiting longer for unfinished requests'])
  expect(await cutOff).toMatchObject([{ code: 'ECONNRESET' }])
})
