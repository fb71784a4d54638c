import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { LARGEST_BACKLOG } from '../../src/api/backpressure.js'
import { useGuild } from '../support/guild.js'
import { partyOf, readRoom, say, until } from '../support/talk.js'

const guild = useGuild()

const MEGABYTE = 1_000_000

/** Of a megabyte each: several times what a loopback connection buffers. */
const FRAMES = 40

/** A graphql-ws connection that has stopped reading, with the server's end of it. */
async function stalledSocket(token) {
  const upgrades = vi.spyOn(WebSocketServer.prototype, 'handleUpgrade')
  onTestFinished(() => upgrades.mockRestore())
  const near = new WebSocket(`${guild.url}/graphql`, 'graphql-transport-ws')
  onTestFinished(() => near.terminate())
  const send = (frame) => near.send(JSON.stringify(frame))
  await once(near, 'open')
  const far = [...(upgrades.mock.contexts[0] as WebSocketServer).clients].at(-1)

  send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } })
  await once(near, 'message')
  near.pause()

  async function readOn(count) {
    const frames = []
    near.on('message', (data: Buffer) => frames.push(JSON.parse(data.toString())))
    near.resume()
    await until(() => frames.length === count)
    return frames
  }
  return { near, far, send, readOn }
}

test('a subscriber that stops reading has one item waiting, holds nobody up, and misses nothing', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const { cursor } = await readRoom(person, party.partyId, 'cursor')
  const following = (selection) =>
    `subscription { teamMessages(partyId: "${party.partyId}", after: "${cursor}") { id ${selection} } }`
  const ids = []
  while (ids.length < FRAMES) ids.push((await say(person, party, '.'.repeat(19_000))).message.id)

  const { far, send, readOn } = await stalledSocket(agents[0].token)
  const copies = Array.from({ length: 50 }, (_, index) => `copy${index}: text`)
  send({ type: 'subscribe', id: '1', payload: { query: following(copies.join(' ')) } })
  await until(() => far.bufferedAmount > 0)

  ids.push((await say(person, party, 'Are you there?')).message.id)
  const heard = await person.socket().subscribe(following('')).take(ids.length)
  expect(heard.map(({ id }) => id)).toEqual(ids)
  expect(far.bufferedAmount).toBeLessThan(MEGABYTE)

  const frames = await readOn(ids.length)
  expect(frames.map(({ payload }) => payload.data.teamMessages.id)).toEqual(ids)
})

test('a client that asks without reading is not listened to, until it has caught up', async () => {
  const { far, send, readOn } = await stalledSocket((await guild.freeAgent()).token)
  // A pong repeats its ping's payload, and no rate limit counts either.
  const payload = { padding: 'x'.repeat(MEGABYTE) }
  for (let count = 0; count < FRAMES; count++) send({ type: 'ping', payload })

  await until(() => far.isPaused)
  expect(far.bufferedAmount).toBeLessThan(LARGEST_BACKLOG + 3 * MEGABYTE)
  expect((await readOn(FRAMES)).map(({ type }) => type)).toEqual(Array(FRAMES).fill('pong'))
})

test('WebSocket pings are answered, except to a client with a backlog', async () => {
  const { near, far } = await stalledSocket((await guild.freeAgent()).token)
  const pongs = []
  near.on('pong', (data) => pongs.push(data.toString()))
  const written = new Promise((resolve) => far.send('x'.repeat(FRAMES * MEGABYTE), resolve))
  near.ping('behind')
  await once(far, 'ping')

  near.resume()
  await written
  near.ping('caught up')
  await once(near, 'pong')
  expect(pongs).toEqual(['caught up'])
})
