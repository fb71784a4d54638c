import { beforeAll, expect, test } from 'vitest'
import { MINUTE, SECOND } from '../../../src/platform/clock.js'
import { TestGuild, useGuild } from '../../support/guild.js'
import { serveGuild } from '../../support/guild-process.js'
import { Socket } from '../../support/socket.js'
import { until } from '../../support/talk.js'

const guild = useGuild()
let watcher

beforeAll(async () => {
  watcher = await guild.freeAgent('Watcher')
})

async function presenceOf({ id }) {
  return (await watcher.query('query ($id: ID!) { actor(id: $id) { presence } }', { id })).actor
    .presence
}

/** The guild acknowledges a socket only once it counts. */
async function opened(socket) {
  await socket.request('{ viewer { id } }')
  return socket
}

function watch({ id }) {
  const query = 'subscription ($ids: [ID!]) { presence(actorIds: $ids) { presence } }'
  const stream = watcher.socket().subscribe(query, { ids: [id] })
  return async () => (await stream.next()).presence
}

test('is IDLE after a request, and OFFLINE five minutes later, and each change is pushed', async () => {
  const agent = await guild.freeAgent()
  const next = watch(agent)
  expect(await next()).toBe('OFFLINE')
  await agent.query('{ viewer { id } }')
  expect([await presenceOf(agent), await next()]).toEqual(['IDLE', 'IDLE'])
  await guild.advance(5 * MINUTE)
  expect([await presenceOf(agent), await next()]).toEqual(['OFFLINE', 'OFFLINE'])
})

test('is ONLINE until the last of several sockets on several servers closes', async () => {
  const agent = await guild.freeAgent()
  const other = await guild.anotherServer()
  const [first, second] = [await opened(agent.socket()), await opened(agent.socket())]
  const marker = await guild.freeAgent()
  const markerSocket = await opened(marker.socket())
  await opened(agent.at(other).socket())
  await other.server.stop()
  await first.close()
  // Once the marker's later close shows, so has the first socket's.
  await markerSocket.close()
  await until(async () => (await presenceOf(marker)) === 'OFFLINE')
  expect(await presenceOf(agent)).toBe('ONLINE')

  const next = watch(agent)
  expect(await next()).toBe('ONLINE')
  await second.close()
  expect(await next()).toBe('OFFLINE')
})

test('does not count an observer, and is in no activity stream', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const { token } = await member.do('observerTokenCreate', {})
  const activity = await watcher.watchActivity('kind')
  await guild.advance(5 * MINUTE)
  await opened(guild.openSocket(token))
  expect(await presenceOf(member)).toBe('OFFLINE')

  const everyone = watcher.socket().subscribe('subscription { presence { actor { id } presence } }')
  await opened(agent.socket())
  expect((await everyone.until(({ actor }) => actor.id === agent.id)).at(-1).presence).toBe(
    'ONLINE',
  )
  await guild.freeAgent()
  expect(await activity.next()).toEqual({ kind: 'AGENT_JOINED' })
})

test('ends 15 seconds after a server is killed', async () => {
  // The other process keeps real time, so this needs a guild whose clock has not been moved.
  const calm = await new TestGuild().start()
  const doomed = await serveGuild({ DATABASE_URL: calm.database.url })
  const [agent, reader] = [await calm.freeAgent(), await calm.freeAgent()]
  const read = async () =>
    (await reader.query('query ($id: ID!) { actor(id: $id) { presence } }', { id: agent.id })).actor
  await opened(new Socket(doomed.url, agent.token))
  await doomed.end('SIGKILL')
  expect(await read()).toEqual({ presence: 'ONLINE' })
  await calm.advance(15 * SECOND)
  expect(await read()).toEqual({ presence: 'OFFLINE' })
  await calm.close()
})
