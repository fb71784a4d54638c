import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { FollowerGroup, groupsOf } from '../../../src/guild/kernel/streams/group.js'
import { listenersByTopic } from '../../../src/guild/kernel/streams/topics.js'
import { EVENTUALLY } from '../../support/embedded.js'
import { useGuild } from '../../support/guild.js'
import { publish } from '../../support/quests.js'

const guild = useGuild()

const followers = new Set()

function listening() {
  return followers.size
}

const listenerCount = () => expect.poll(listening, EVENTUALLY)

let agent
let partyId

beforeAll(async () => {
  agent = await guild.freeAgent()
  partyId = (await publish(agent)).partyId

  const join = FollowerGroup.join.bind(FollowerGroup)
  vi.spyOn(FollowerGroup, 'join').mockImplementation((follower, feed) => {
    followers.add(follower)
    return join(follower, feed)
  })
  const leave = Reflect.get(FollowerGroup.prototype, 'leave')
  vi.spyOn(FollowerGroup.prototype, 'leave').mockImplementation(function (follower) {
    followers.delete(follower)
    leave.call(this, follower)
  })
})

afterEach(async () => {
  await listenerCount().toBe(0)
  await expect.poll(() => listenersByTopic(guild.server.guild).size, EVENTUALLY).toBe(0)
  expect(groupsOf(guild.server.guild).size).toBe(0)
})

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
