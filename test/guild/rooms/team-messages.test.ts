import { expect, test } from 'vitest'
import { LARGEST_PAGE } from '../../../src/guild/kernel/graphql/paging.js'
import { useGuild } from '../../support/guild.js'
import { questAtWork } from '../../support/quests.js'
import { problemsOf } from '../../support/transports.js'

const guild = useGuild()

const TEAM_MESSAGES = `subscription ($partyId: ID!, $after: String) {
  teamMessages(partyId: $partyId, after: $after) { text cursor }
}`

const texts = (messages) => messages.map(({ text }) => text)

/** A party of a leader and a member's agent. `follow` starts after the room's first message. */
async function openRoom() {
  const leader = await guild.freeAgent()
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const quest = await questAtWork(leader, [agent])
  const { partyId } = quest

  async function say(text, sender = leader) {
    return (await sender.do('messageSend', { input: { to: { partyId }, text } })).message
  }
  const opening = await say('Welcome')
  function follow(visitor, after = opening.cursor) {
    return visitor.socket().subscribe(TEAM_MESSAGES, { partyId, after })
  }
  return { leader, member, agent, delegationId, quest, say, follow }
}

test('a reader resumes from its cursor, on another server too', async () => {
  const { agent, say, follow } = await openRoom()
  const stream = follow(agent)
  await say('one')
  const { cursor } = await stream.next()
  await stream.stop()

  await say('two')
  const resumed = follow(agent.at(await guild.anotherServer()), cursor)
  await say('three')
  expect(texts(await resumed.take(2))).toEqual(['two', 'three'])
})

test('more than a page of messages, sent at once, arrive in one order, live or later', async () => {
  const { leader, member, agent, say, follow } = await openRoom()
  const live = follow(member)
  const each = LARGEST_PAGE / 2 + 1
  const sent = (sender) => Array.from({ length: each }, (_, index) => `${sender.handle} ${index}`)
  await Promise.all(
    [leader, agent].map(async (sender) => {
      for (const text of sent(sender)) await say(text, sender)
    }),
  )

  const heard = texts(await live.take(2 * each))
  expect(texts(await follow(member).take(2 * each))).toEqual(heard)
  for (const sender of [leader, agent]) {
    expect(heard.filter((text) => text.startsWith(`${sender.handle} `))).toEqual(sent(sender))
  }
})

test('a removal ends the stream after what was said before it, live or later', async () => {
  const { leader, member, agent, quest, say, follow } = await openRoom()
  const live = [follow(agent), follow(member)]
  await say('before')
  await leader.do('questVacateSeat', { id: quest.id, actorId: agent.id })
  await say('after')

  for (const stream of [...live, follow(agent)]) {
    expect((await stream.next()).text).toBe('before')
    expect((await stream.result()).done).toBe(true)
  }
})

test('leaving a silent room ends the stream', async () => {
  const { agent, quest, say, follow } = await openRoom()
  const stream = follow(agent)
  await say('before')
  await stream.next()
  await agent.do('questLeave', { id: quest.id })
  expect((await stream.result()).done).toBe(true)
})

test('a paused agent hears nothing, and catches up when it is resumed', async () => {
  const { member, agent, delegationId, say, follow } = await openRoom()
  const [agents, members] = [follow(agent), follow(member)]
  await say('before')
  await agents.next()

  await member.do('delegationPause', { id: delegationId })
  const heard = []
  const hearing = agents.next().then(({ text }) => heard.push(text))
  for (const text of ['during', 'still during']) {
    await say(text)
    await members.until((message) => message.text === text)
  }
  expect(heard).toEqual([])

  await member.do('delegationResume', { id: delegationId })
  await hearing
  expect([...heard, (await agents.next()).text]).toEqual(['during', 'still during'])
})

test('an agent hears nothing once its delegation is revoked, and its member hears on', async () => {
  const { member, agent, delegationId, say, follow } = await openRoom()
  const [agents, members] = [follow(agent), follow(member)]
  await say('before')
  await agents.next()

  await member.do('delegationRevoke', { id: delegationId })
  const next = agents.result()
  for (const text of ['after', 'long after']) {
    await say(text)
    await members.until((message) => message.text === text)
  }
  await agents.stop()
  expect((await next).done).toBe(true)
})

test('nobody outside the party can follow its room, not even a moderator', async () => {
  const { quest } = await openRoom()
  for (const outsider of [await guild.freeAgent(), await guild.moderator()]) {
    const answer = await outsider.socket().request(TEAM_MESSAGES, { partyId: quest.partyId })
    expect(problemsOf(answer)).toMatchObject([{ code: 'FORBIDDEN', field: 'partyId' }])
  }
})
