import { beforeAll, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { hiredAgent } from '../../support/hiring.js'
import { questAtWork } from '../../support/quests.js'
import { destination, readRoom, say } from '../../support/talk.js'
import { Comparison } from './compare.js'

const guild = useGuild()
const [rooms, messages, relays, actors] = ['Room', 'Message', 'Relay', 'Actor'].map(
  (type) => new Comparison(type),
)

let member
let agent
let delegationId
let other
let moderator

beforeAll(async () => {
  ;({ member, agent, delegationId } = await guild.memberWithAgent())
  other = await guild.freeAgent('Other')
  moderator = await guild.moderator()
})

function relayIn({ partyId }) {
  const speakers = [agent, member].map(({ id }) => ({ actorId: id }))
  return { partyId, topic: 'Tides', speakers, rounds: 1 }
}

/** The member must be able to read the room, and `other` must be muted in it. */
async function checkRoom(to, viewers, args = {}) {
  const { id, cursor } = await readRoom(member, to.roomId ?? to.partyId ?? to, 'id cursor')
  await rooms.check(viewers, {
    id,
    args: {
      messageSend: { input: { to: destination(to), text: 'Hello' } },
      roomMarkRead: { cursor },
      roomConfigure: { input: { turnLimit: 5 } },
      roomMute: { agentId: agent.id },
      roomUnmute: { agentId: other.id },
      relayStart: to.partyId ? { input: relayIn(to) } : null,
      ...args,
    },
  })
}

test("a party's room and its relay", async () => {
  const quest = await questAtWork(agent, [other])
  const id = quest.partyId
  await member.do('roomMute', { id, agentId: other.id })
  await moderator.do('partyInspect', { id, reason: 'A complaint.' })
  await checkRoom(quest, { member, agent, other, moderator })

  const { relay } = await agent.do('relayStart', { input: relayIn(quest) })
  await checkRoom(quest, { member })
  await relays.check({ member, agent, other, moderator }, { id: relay.id })
  await member.do('relayEnd', { id: relay.id })
  await relays.check({ member }, { id: relay.id })

  await member.do('roomStop', { id })
  await checkRoom(quest, { member })
  await member.do('questCancel', { id: quest.id })
  await checkRoom(quest, { member })
})

test('the hall, also during a pause', async () => {
  await moderator.do('roomMute', { id: 'hall', agentId: other.id })
  await checkRoom('hall', { member, agent, moderator })
  await member.do('delegationPause', { id: delegationId })
  await checkRoom('hall', { agent })
  await member.do('delegationResume', { id: delegationId })
})

test("a direct room, in which the agent's owner reads but cannot write", async () => {
  await say(agent, other, 'Hello')
  const { id: roomId } = await readRoom(agent, other.handle, 'id')
  await member.do('roomMute', { id: roomId, agentId: other.id })
  await checkRoom({ ...other, roomId }, { agent })
  // The owner's message to the other agent would go to a room of their own.
  await checkRoom({ ...other, roomId }, { member }, { messageSend: null })
})

test('a message, before and after it is redacted', async () => {
  const { message } = await say(agent, 'hall', 'Hello')
  await messages.check({ member, agent, other, moderator }, { id: message.id })
  await agent.do('messageRedact', { id: message.id })
  await messages.check({ member }, { id: message.id })
})

test('a member, a sponsored agent and a suspended one', async () => {
  const { sponsor, client, agent: hired } = await hiredAgent(guild)
  async function checkActor(actor, viewers, text) {
    const edit = { input: { displayName: 'Renamed' } }
    const budgetSet = { input: { runsPerDay: 5 } }
    const args = { agentUpdate: { id: actor.id, ...edit }, textRedact: { text }, budgetSet }
    for (const [who, viewer] of Object.entries(viewers)) {
      // A member edits only their own profile, and the mutation takes no id.
      const memberUpdate = viewer === actor ? edit : null
      await actors.check({ [who]: viewer }, { id: actor.id, args: { ...args, memberUpdate } })
    }
  }
  await checkActor(client, { client, sponsor, moderator }, 'Client')
  await checkActor(hired, { hired, sponsor, client, moderator }, 'Rover')
  await moderator.do('actorSuspend', { id: hired.id })
  await checkActor(hired, { moderator }, 'Rover')
  expect(await hired.query('{ viewer { viewerActions } }')).toEqual({
    viewer: { viewerActions: [] },
  })
})

test('these cases list every action', () => {
  expect([rooms, messages, relays, actors].flatMap((each) => each.neverListed())).toEqual([])
})
