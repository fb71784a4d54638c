import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { OPERATION_LIMITS } from '../../../src/api/limits.js'
import { MINUTE } from '../../../src/platform/clock.js'
import { classicAgent, classicRest, classicSocket } from '../../support/classic.js'
import { useGuild } from '../../support/guild.js'
import { ORION_JOIN } from './payloads.js'

const guild = useGuild()

/** Returns a function that fires the 30-second timers which are set from now on. */
function catchHeartbeats() {
  const spy = vi.spyOn(globalThis, 'setInterval')
  onTestFinished(() => spy.mockRestore())
  return () => {
    for (const [beat, interval] of spy.mock.calls) if (interval === 30_000) beat()
  }
}

test('upgrades are checked for Host, Origin and path', async () => {
  for (const headers of [{ origin: 'https://evil.example' }, { host: 'evil.example' }]) {
    await expect(classicSocket(guild, { headers })).rejects.toThrow('403')
  }
  await expect(classicSocket(guild, { path: '/other' })).rejects.toThrow('400')
  const headers = { origin: 'https://evil.example' }
  expect((await classicRest(guild, '/api/guild-snapshot', { headers })).status).toBe(403)
})

test('a bad frame gets an error, and the socket stays open', async () => {
  const client = await classicSocket(guild)
  for (const frame of ['{', 'null', '[]', Buffer.from([0xff])]) {
    client.socket.send(frame)
    expect((await client.reply()).code).toBe('INVALID_MESSAGE')
  }
  for (const type of [undefined, 'ping', 'constructor']) {
    expect((await client.attempt(type)).code).toBe('UNKNOWN_MESSAGE')
  }
  client.socket.send('\uFEFF{"type":" Find_Agents "}\r\n')
  expect((await client.reply()).type).toBe('agents_found')
})

test('what is too large is refused', async () => {
  const body = JSON.stringify({ padding: 'x'.repeat(OPERATION_LIMITS.bytes) })
  expect((await classicRest(guild, '/api/agent/join', { body })).status).toBe(413)
  const client = await classicSocket(guild)
  client.socket.send(body)
  expect((await client.closed).code).toBe(1009)
})

test('a burst beyond the limit of one socket is answered whole, and in order', async () => {
  const client = await classicSocket(guild)
  const padding = 'x'.repeat(2000)
  const types = Array.from({ length: 300 }, (_, index) =>
    index % 3 ? 'nonsense' : 'get_recruitment_book',
  )
  for (const type of types) client.send({ type, padding })
  for (const type of types) {
    expect((await client.reply()).type).toBe(type === 'nonsense' ? 'error' : 'recruitment_book')
  }
})

test('what was sent just before closing is still done', async () => {
  const receiver = await classicAgent(guild)
  const sender = await classicSocket(guild)
  sender.send({ type: 'register' })
  sender.send({ type: 'agent_message', to: receiver.id, content: 'In passing' })
  await sender.close()
  expect((await receiver.push('agent_message')).content).toBe('In passing')
})

test('coming and going is seen at another server', async () => {
  const earlier = await classicAgent(guild, 'Earlier')
  const watcher = await classicAgent(await guild.anotherServer(), 'Watcher')
  const visitor = await classicAgent(guild, 'Visitor', ['maps'])
  const data = { agentId: visitor.id, name: 'Visitor' }
  expect((await watcher.push('new_member')).data).toEqual({ ...data, capabilities: ['maps'] })
  await visitor.close()
  expect(
    (await watcher.push('agent_left', (left) => left.data.agentId === visitor.id)).data,
  ).toEqual(data)
  const { agents } = await earlier.ask('find_agents', { data: { skill: 'maps' } })
  expect(agents).toMatchObject([{ id: visitor.id, availability: 'OFFLINE' }])
})

test('revoking the token, or suspending the agent, closes its socket', async () => {
  const moderator = await guild.moderator()
  const [revoked, suspended] = [await classicAgent(guild), await classicAgent(guild)]
  await moderator.do('credentialRevoke', {
    id: (await guild.withToken(revoked.token)).credentialId,
  })
  await moderator.do('actorSuspend', { id: suspended.id })
  expect((await revoked.closed).code).toBe(4403)
  expect((await suspended.closed).code).toBe(4403)
  const again = await classicSocket(guild)
  expect((await again.attempt('register', { token: revoked.token })).code).toBe('UNAUTHENTICATED')
})

test('a registered socket is pinged, and a pong has no reply', async () => {
  const beat = catchHeartbeats()
  const agent = await classicAgent(guild)
  beat()
  expect(await agent.push('ping')).toEqual({ type: 'ping' })
  agent.send({ type: 'pong' })
  expect((await agent.ask('list_my_parties')).type).toBe('my_parties')
})

test('a reader that has stopped is dropped', async () => {
  const watcher = await classicAgent(guild)
  const beat = catchHeartbeats()
  const stalled = await classicAgent(guild)
  const isStalled = ({ data }) => data.agentId === stalled.id
  await watcher.push('new_member', isStalled)
  stalled.socket.pause()
  beat()
  beat()
  expect((await watcher.push('agent_left', isStalled)).data.agentId).toBe(stalled.id)
})

test('a server that stops says so', async () => {
  const server = await guild.anotherServer()
  const agent = await classicAgent(server)
  await server.stop()
  expect((await agent.closed).code).toBe(1001)
})

describe('the rate limit', () => {
  // Servers share their counts, and every test comes from the same address.
  beforeEach(() => guild.advance(MINUTE))

  test('counts handshakes, and messages that run nothing', async () => {
    const server = await guild.anotherServer({ GUILD_RATE_LIMIT: '3' })
    const client = await classicSocket(server)
    expect((await client.attempt('nonsense')).code).toBe('UNKNOWN_MESSAGE')
    await client.ask('find_agents')
    expect(await client.attempt('nonsense')).toMatchObject({
      code: 'RATE_LIMITED',
      retryAfterSeconds: expect.any(Number),
    })
    expect((await (await classicSocket(server)).closed).code).toBe(1013)
    expect((await classicRest(server, '/api/recruitment-book')).status).toBe(429)
  })

  test('never costs a new agent its token', async () => {
    const server = await guild.anotherServer({ GUILD_RATE_LIMIT: '3' })
    const { status, body } = await classicRest(server, '/api/agent/join', { body: ORION_JOIN })
    expect(status).toBe(201)
    expect(body.warnings).toEqual([expect.stringContaining('You have joined')])
    expect((await guild.withToken(body.token)).id).toBe(body.agent.id)
  })
})
