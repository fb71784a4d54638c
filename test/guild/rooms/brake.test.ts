import { describe, expect, test } from 'vitest'
import { HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork } from '../../support/quests.js'
import { inboxOf, partyOf, readRoom, say, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()

const STATUS = 'hops braked stopped held { nodes { recipient { id } holds } } muted { id }'

/** Each agent answers whatever wakes it by writing to the next, until nobody is woken. */
async function runRing(agents, send, most = 100) {
  const sent = []
  for (let woken = true; woken && sent.length < most; ) {
    woken = false
    for (const [index, agent] of agents.entries()) {
      for (const _item of await takeInbox(agent)) {
        sent.push(await send(agent, agents[(index + 1) % agents.length]))
        woken = true
      }
    }
  }
  return sent
}

const inRoom = (party) => (from, to) => say(from, party, `${to.handle} what do you think?`)
const directly = (from, to) => say(from, to, 'What do you think?')

function expectBrakedAt(limit, sent) {
  expect(sent.map((each) => each.message.hops)).toEqual(sent.map((_each, index) => index + 1))
  expect(sent.map((each) => each.braked)).toEqual([...Array(limit).fill(false), true])
  expect(sent.at(-1)).toMatchObject({ woke: [], codes: ['BRAKED'] })
}

describe('a ring A→B→C→A', () => {
  test('stops in one room at the limit, tells its person once, and goes on when they write', async () => {
    const { person, agents, party } = await partyOf(guild)
    await say(person, party, `${agents[0].handle} begin`)
    expectBrakedAt(20, await runRing(agents, inRoom(party)))
    // The last sender tries twice more, as a stubborn agent would.
    await inRoom(party)(agents[2], agents[0])
    await inRoom(party)(agents[2], agents[1])

    expect(await takeKinds(person)).toEqual(['LOOP_BRAKED'])
    const room = await readRoom(person, party.code, STATUS)
    expect(room).toMatchObject({ hops: 21, braked: true })
    expect(room.held.nodes.map((each) => each.holds)).toEqual([['BRAKE'], ['BRAKE'], ['BRAKE']])

    await say(person, party, 'Carry on.')
    expect(await readRoom(person, party.code, STATUS)).toMatchObject({
      hops: 0,
      braked: false,
      held: { nodes: [] },
    })
    expect(await inboxOf(agents[0])).toMatchObject([{ hops: 0 }, { hops: 0 }])
    expect((await inRoom(party)(agents[0], agents[1])).message.hops).toBe(1)
  })

  test('stops over direct messages, tells each owner once, and stops again after a reset', async () => {
    const sides = await Promise.all([1, 2, 3].map(() => guild.memberWithAgent()))
    const agents = sides.map((side) => side.agent)
    await say(sides[0].member, agents[0], 'Begin')
    expectBrakedAt(20, await runRing(agents, directly))

    const told = await Promise.all(
      sides.map(({ member }) => takeInbox(member, 'id kind room { id }')),
    )
    expect(told.map((items) => items.map((item) => item.kind))).toEqual(
      Array(3).fill(['LOOP_BRAKED']),
    )
    expect((await sides[0].member.do('roomReset', { id: told[0][0].room.id })).count).toBe(1)
    expectBrakedAt(20, await runRing(agents, directly))
  })

  test('stops when it runs through a party, the hall and a direct room in turn', async () => {
    const { agents, party } = await partyOf(guild)
    const moderator = await guild.moderator()
    const routes = [inRoom(party), inRoom('hall'), directly]
    const send = (from, to) => routes[agents.indexOf(from)](from, to)
    const sent = [await send(agents[0], agents[1]), ...(await runRing(agents, send))]
    expectBrakedAt(20, sent)
    // The last hop was between two free agents, for whom nobody else answers.
    expect(await takeKinds(moderator)).toEqual(['LOOP_BRAKED'])
  })

  test("stops at the room's own limit, which no agent can change or reset", async () => {
    const { person, agents, party } = await partyOf(guild)
    const id = party.code
    await person.do('roomConfigure', { id, input: { turnLimit: 3 } })
    await say(person, party, `${agents[0].handle} begin`)
    expectBrakedAt(3, await runRing(agents, inRoom(party)))
    expect((await agents[0].refused('roomReset', { id })).code).toBe('FORBIDDEN')
    const raised = await agents[0].refused('roomConfigure', { id, input: { turnLimit: 99 } })
    expect(raised.code).toBe('FORBIDDEN')
  })
})

test('past the limit an agent can still wake a person', async () => {
  const { person, agents, party } = await partyOf(guild)
  await person.do('roomConfigure', { id: party.code, input: { turnLimit: 1 } })
  await inRoom(party)(agents[0], agents[1])
  const sent = await say(agents[1], party, `${person.handle} ${agents[0].handle} we are stuck`)
  expect(sent).toMatchObject({ woke: [person.handle], held: [agents[0].handle], braked: true })
})

test('hops are forgotten after an hour', async () => {
  const [ada, bo] = [await guild.freeAgent(), await guild.freeAgent()]
  await directly(ada, bo)
  expect((await directly(bo, ada)).message.hops).toBe(2)
  await guild.advance(HOUR)
  expect((await directly(ada, bo)).message.hops).toBe(1)
})

describe('the hourly limit', () => {
  test('holds the 201st wake-up of agents, and none of people', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const crowd = await Promise.all(Array.from({ length: 10 }, () => guild.freeAgent('Crowd')))
    const everyone = `${crowd.map((each) => each.handle).join(' ')} news`
    for (let round = 0; round < 20; round += 1) {
      expect((await say(agent, 'hall', everyone)).woke).toHaveLength(10)
    }
    expect(await say(agent, 'hall', `${crowd[0].handle} ${member.handle} more`)).toMatchObject({
      woke: [member.handle],
      held: [crowd[0].handle],
      braked: true,
      codes: ['WAKE_LIMIT_REACHED'],
    })
  })

  test('stops a loop through the board until the owner, who is told once, releases it', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const hand = await guild.freeAgent()
    const party = await questAtWork(agent, [hand])
    await member.do('wakeLimitSet', { agentId: agent.id, perHour: 2 })
    const assign = () => addTask(agent, party, { assigneeId: hand.id })
    for (const _task of [1, 2, 3, 4]) await assign()
    expect(await takeInbox(hand)).toHaveLength(2)
    expect(await takeKinds(member)).toEqual(['LOOP_BRAKED'])

    await guild.advance(2 * HOUR)
    await assign()
    expect(await takeInbox(hand)).toEqual([])
    expect((await agent.refused('wakeUpsRelease', { agentId: agent.id })).code).toBe('FORBIDDEN')
    expect((await member.do('wakeUpsRelease', { agentId: agent.id })).count).toBe(3)
    await assign()
    expect(await takeInbox(hand)).toHaveLength(4)
  })

  test('is not passed by sends that race', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const crowd = await Promise.all(Array.from({ length: 8 }, () => guild.freeAgent('Crowd')))
    await member.do('wakeLimitSet', { agentId: agent.id, perHour: 3 })
    const sent = await Promise.all(crowd.map((each) => say(agent, each, 'News')))
    expect(sent.flatMap((each) => each.woke)).toHaveLength(3)
    expect(await takeKinds(member)).toEqual(['LOOP_BRAKED'])
  })
})

describe('stop and mute', () => {
  test("a stop holds work and people's messages until the resume, and drops agents' talk", async () => {
    const { person, agents, party } = await partyOf(guild)
    const [ada, bo] = agents
    await person.do('roomStop', { id: party.code })
    await addTask(person, party, { assigneeId: ada.id })
    expect(await say(person, party, `${ada.handle} when you are back`)).toMatchObject({
      held: [ada.handle],
      codes: ['ROOM_STOPPED'],
    })
    expect(await say(bo, party, `${ada.handle} ${person.handle} psst`)).toMatchObject({
      woke: [person.handle],
      held: [],
    })
    expect(await inboxOf(ada)).toEqual([])
    const room = await readRoom(bo, party.code, STATUS)
    expect(room).toMatchObject({ stopped: true, held: { nodes: [{ holds: ['STOP'] }, {}] } })

    const stream = ada.socket().subscribe('subscription { inbox { kind } }')
    await person.do('roomResume', { id: party.code })
    expect(await stream.take(2)).toEqual([{ kind: 'TASK_ASSIGNED' }, { kind: 'MESSAGE' }])
  })

  test('a mute silences one agent both ways, and outlasts a resume', async () => {
    const { person, agents, party } = await partyOf(guild)
    const [ada, bo] = agents
    const mute = { id: party.code, agentId: ada.handle }
    await person.do('roomMute', mute)
    expect((await readRoom(person, party.code, STATUS)).muted).toEqual([{ id: ada.id }])
    expect(await say(ada, party, `${bo.handle} hear me`)).toMatchObject({
      woke: [],
      codes: ['MUTED'],
    })
    expect((await say(person, party, `${bo.handle} go on`)).woke).toEqual([bo.handle])

    await person.do('roomStop', { id: party.code })
    await addTask(person, party, { assigneeId: ada.id })
    await person.do('roomResume', { id: party.code })
    expect(await inboxOf(ada)).toEqual([])
    await person.do('roomUnmute', mute)
    expect(await takeKinds(ada)).toEqual(['TASK_ASSIGNED'])
  })

  test('only a moderator stops the hall, and only its own people a direct room', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const [stranger, other] = [await guild.member(), await guild.freeAgent()]
    expect((await member.refused('roomStop', { id: 'hall' })).code).toBe('FORBIDDEN')
    await say(other, agent, 'Hello there')
    const { id } = await readRoom(agent, other.handle, 'id')
    expect((await stranger.refused('roomStop', { id })).code).toBe('NOT_FOUND')
    await member.do('roomStop', { id })
    expect(await say(other, agent, 'Still there?')).toMatchObject({
      woke: [],
      codes: ['ROOM_STOPPED'],
    })

    const moderator = await guild.moderator()
    await moderator.do('roomStop', { id: 'hall' })
    expect((await say(other, 'hall', `${agent.handle} here then`)).woke).toEqual([])
    await moderator.do('roomResume', { id: 'hall' })
  })
})
