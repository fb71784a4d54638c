import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { EVENTUALLY } from '../../support/embedded.js'
import { useGuild } from '../../support/guild.js'
import { publish } from '../../support/quests.js'

const guild = useGuild()

const listeners = new Set()
const listenerCount = () => expect.poll(() => listeners.size, EVENTUALLY)

let agent
let partyId

beforeAll(async () => {
  agent = await guild.freeAgent()
  partyId = (await publish(agent)).partyId

  const { log } = guild.server.guild
  const onBatch = log.onBatch.bind(log)
  vi.spyOn(log, 'onBatch').mockImplementation((listener) => {
    const stop = onBatch(listener)
    listeners.add(listener)
    return () => {
      listeners.delete(listener)
      stop()
    }
  })
})

afterEach(() => listenerCount().toBe(0))

describe.for([
  ['activity', () => 'subscription { activity { id } }'],
  ['teamMessages', () => `subscription { teamMessages(partyId: "${partyId}") { id } }`],
])('an idle %s subscription stops listening to the log', ([, query]) => {
  test('when its client completes it', async () => {
    const socket = agent.socket()
    const [first, second] = [socket.subscribe(query()), socket.subscribe(query())]
    await listenerCount().toBe(2)
    await first.stop()
    await listenerCount().toBe(1)
    await second.stop()
  })

  test('when its client disconnects', async () => {
    const socket = agent.socket()
    socket.subscribe(query())
    await listenerCount().toBe(1)
    await socket.close()
  })

  test('when it is completed while it is still being set up', async () => {
    const socket = agent.socket()
    await socket.request('{ __typename }')
    for (let count = 0; count < 10; count++) {
      const stream = socket.subscribe(query())
      await socket.request('{ __typename }')
      await stream.stop()
    }
    socket.subscribe(query())
    await listenerCount().toBe(1)
    await socket.close()
  })
})
