import { randomUUID } from 'node:crypto'
import { request } from 'node:http'
import { expect, test } from 'vitest'
import { EVENTUALLY, isListening } from '../support/embedded.js'
import { useGuild } from '../support/guild.js'
import { holdLock, waitingFor } from '../support/locks.js'

// test/faults/timeouts.faults.ts has the request that outlasts the wait.

const guild = useGuild()

function warningsOf(server) {
  return server.logs.filter(({ level }) => level >= 40).map(({ msg }) => msg)
}

// Each sends an operation, and returns the function that hangs up on it.

function overHttp(agent, query) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${agent.token}` }
  const sent = request(`${agent.guild.url}/graphql`, { method: 'POST', headers })
  sent.on('error', () => {}).end(JSON.stringify({ query }))
  return () => sent.destroy()
}

function overSocket(agent, query) {
  const socket = agent.socket()
  void Promise.allSettled([socket.request(query)])
  return () => socket.close()
}

test.for([
  { transport: 'HTTP', send: overHttp },
  { transport: 'a socket', send: overSocket },
])('stopping finishes an operation whose client hung up, over $transport', async ({ send }) => {
  const server = await guild.anotherServer()
  const agent = (await guild.freeAgent()).at(server)
  const title = randomUUID()
  const publish = `questPublish(input: { title: "${title}" }) { quest { code } }`

  const blocker = await holdLock(guild.database.url, 'LOCK quests IN SHARE MODE')
  // So many that a server which did not wait would have closed its database before the last.
  const fields = Array.from({ length: 30 }, (_, index) => `q${index}: ${publish}`)
  const hangUp = send(agent, `mutation { ${fields.join(' ')} }`)
  await expect.poll(() => waitingFor(guild.database.url, 'quests'), EVENTUALLY).toHaveLength(1)
  await hangUp()

  const stopped = server.server.stop()
  await expect.poll(() => isListening(server.url), EVENTUALLY).toBe(false)
  await blocker.query('ROLLBACK')
  await stopped

  expect(await guild.sql('SELECT FROM quests WHERE title = $1', [title])).toHaveLength(30)
  expect(warningsOf(server)).toEqual([])
})

test('open subscriptions do not hold up stopping', async () => {
  const server = await guild.anotherServer()
  const socket = (await guild.freeAgent()).at(server).socket()
  socket.subscribe('subscription { activity { id } }')
  await socket.request('{ viewer { id } }')

  await server.server.stop()
  expect(warningsOf(server)).toEqual([])
  expect((await socket.closed).code).toBe(1001)
})
