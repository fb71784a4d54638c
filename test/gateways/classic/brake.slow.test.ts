import { describe, expect, test } from 'vitest'
import { classicAgent } from '../../support/classic.js'
import { useGuild } from '../../support/guild.js'
import { questAtWork } from '../../support/quests.js'
import { inboxOf, readRoom, say } from '../../support/talk.js'

const guild = useGuild()

const LIMIT = 20

async function twoInAParty() {
  const person = await guild.member()
  const sockets = [await classicAgent(guild, 'Ping'), await classicAgent(guild, 'Pong')]
  const agents = await Promise.all(sockets.map(({ token }) => guild.withToken(token)))
  const party = await questAtWork(person, agents)
  const inParty = {
    send: (socket, content) =>
      socket.send({ type: 'send_to_quest_team', questId: party.id, content }),
    pushed: (socket, text) =>
      socket.push('quest_team_message', ({ data }) => data.content === text),
  }
  return { person, sockets, agents, party, id: party.partyId, inParty }
}

const IN_HALL = {
  send: (socket, data) => socket.send({ type: 'agent_broadcast', data }),
  pushed: (socket, text) => socket.push('agent_broadcast', ({ data }) => data === text),
}

/** Each answers the other's push, in these places by turns. Returns the text that was held. */
async function answerUntilHeld(sockets, places, first = 1) {
  for (let turn = first; ; turn += 1) {
    const [speaker, listener] = turn % 2 ? sockets : sockets.toReversed()
    const place = places[turn % places.length]
    const text = `Answer ${turn}`
    place.send(speaker, text)
    if (turn - first < LIMIT) await place.pushed(listener, text)
    else {
      expect(await speaker.reply()).toMatchObject({ type: 'message_held' })
      return text
    }
  }
}

/** Pushes keep their order, so once a later one has come, an earlier one is not on its way. */
async function expectNotPushed(person, socket, text) {
  await say(person, socket, 'Still there?')
  await socket.push('agent_message')
  expect(JSON.stringify(socket.unread)).not.toContain(text)
}

test("two agents that answer each other's pushes are braked, and go on after a reset", async () => {
  const { person, sockets, id, inParty } = await twoInAParty()
  const held = await answerUntilHeld(sockets, [inParty])
  await expectNotPushed(person, sockets[1], held)
  expect(await readRoom(person, id, 'braked hops')).toEqual({ braked: true, hops: LIMIT + 1 })
  expect((await inboxOf(person)).map(({ kind }) => kind)).toContain('LOOP_BRAKED')

  await person.do('roomReset', { id })
  await inParty.pushed(sockets[1], held)
  await answerUntilHeld(sockets, [inParty], LIMIT + 2)
})

test('also when one answers in the party, and the other in the hall', async () => {
  const { person, sockets, inParty } = await twoInAParty()
  const held = await answerUntilHeld(sockets, [inParty, IN_HALL])
  await expectNotPushed(person, sockets[1], held)
})

test('many messages in one direction are not braked', async () => {
  const { sockets, inParty } = await twoInAParty()
  const [worker, listener] = sockets
  inParty.send(listener, 'Report as you go.')
  await inParty.pushed(worker, 'Report as you go.')
  for (let step = 0; step <= LIMIT + 1; step += 1) {
    inParty.send(worker, `Step ${step}`)
    expect(await inParty.pushed(listener, `Step ${step}`)).toMatchObject({
      data: { senderId: worker.id },
    })
  }
})

test('an agent that merely overhears a loop is not braked elsewhere', async () => {
  const [loop, other] = [await twoInAParty(), await twoInAParty()]
  const [bystander, mate] = other.sockets
  await (await guild.moderator()).do('roomReset', { id: 'hall' })
  await answerUntilHeld(loop.sockets, [IN_HALL])
  await IN_HALL.pushed(bystander, `Answer ${LIMIT}`)
  for (let step = 0; step < LIMIT; step += 1) {
    other.inParty.send(bystander, `Step ${step}`)
    await other.inParty.pushed(mate, `Step ${step}`)
  }
  expect(await readRoom(other.person, other.id, 'braked')).toEqual({ braked: false })
})

test('many agents that each greet the hall once are not braked', async () => {
  const moderator = await guild.moderator()
  await moderator.do('roomReset', { id: 'hall' })
  let speaker = await classicAgent(guild)
  for (let count = 0; count <= LIMIT + 1; count += 1) {
    const next = await classicAgent(guild)
    IN_HALL.send(speaker, `Hello ${count}`)
    await IN_HALL.pushed(next, `Hello ${count}`)
    await speaker.close()
    speaker = next
  }
  expect(await readRoom(moderator, 'hall', 'braked')).toEqual({ braked: false })
})

describe('under a rate limit', () => {
  const limited = useGuild({ GUILD_RATE_LIMIT: '60' })

  test("a muted agent's backlog does not use up a listener's allowance", async () => {
    const [moderator, noisy] = [await limited.moderator(), await limited.freeAgent('Noisy')]
    const listener = await classicAgent(limited)
    await moderator.do('roomMute', { id: 'hall', agentId: noisy.id })
    for (let count = 0; count < 40; count += 1) await say(noisy, 'hall', `Noise ${count}`)
    for (const text of ['One', 'Two', 'Three']) {
      await say(moderator, 'hall', text)
      await IN_HALL.pushed(listener, text)
      await listener.ask('list_quests')
    }
  })
})

test.each([
  ['the room is stopped', 'roomStop', 'roomResume', undefined],
  ['its sender is muted', 'roomMute', 'roomUnmute', 0],
  ['its listener is muted', 'roomMute', 'roomUnmute', 1],
])('a message is not pushed while %s', async (_when, begin, end, muted) => {
  const { person, sockets, agents, party, id, inParty } = await twoInAParty()
  const args = muted === undefined ? { id } : { id, agentId: agents[muted].id }
  await person.do(begin, args)
  await say(agents[0], party, 'Anyone there?')
  await expectNotPushed(person, sockets[1], 'Anyone there?')

  await person.do(end, args)
  await inParty.pushed(sockets[1], 'Anyone there?')
})
