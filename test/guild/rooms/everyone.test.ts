import { beforeAll, expect, test } from 'vitest'
import { boundParty, someone } from '../../gateways/chat/typing.js'
import { useChatGuild } from '../../support/chat.js'
import { partyOf, say, takeInbox, takeKinds } from '../../support/talk.js'

const bridge = useChatGuild()
const { guild } = bridge
const handlesOf = (visitors) => visitors.map(({ handle }) => handle)
let team

beforeAll(async () => {
  team = await partyOf(guild, ['Ada', 'Allen', 'All'])
})

test.each([
  '@all stand-up at five',
  '＠ALL, look',
  '请@所有人看一下',
  '@everyone',
  '@全体成员 开会',
])("a person's %j wakes the whole party once, and opens no collaboration", async (text) => {
  const sent = await say(team.person, team.party, text)
  expect(sent).toMatchObject({ codes: [], collaboration: null })
  expect(sent.woke.toSorted()).toEqual(handlesOf(team.agents).toSorted())
  for (const agent of team.agents) expect(await takeKinds(agent)).toEqual(['MESSAGE'])
})

test.each([
  ['@allen look', ['@allen']],
  ['Run `@all`', []],
  ['Write to team@all.example', []],
])('%j wakes only %j', async (text, woke) => {
  expect(await say(team.person, team.party, text)).toMatchObject({ woke, codes: [] })
})

test('it opens a collaboration when asked to, led by the one who is named', async () => {
  const { person, agents, party } = await partyOf(guild)
  const input = { collaboration: { mode: 'SERIAL' } }
  const sent = await say(person, party, `@all plan it, ${agents[1].handle} first`, input)
  expect(sent).toMatchObject({ woke: [agents[1].handle], collaboration: expect.any(Object) })
})

test("an agent's, and one in the hall, wake only those who are named, and say so", async () => {
  const [ada, allen] = team.agents
  for (const [sender, room] of [
    [ada, team.party],
    [team.person, 'hall'],
  ]) {
    const sent = await say(sender, room, '@all and @allen, look')
    expect(sent).toMatchObject({ woke: [allen.handle], codes: ['NOT_EVERYONE'] })
  }
})

test('nobody new gets the handle, and one who has it keeps it', async () => {
  expect(team.agents[2].handle).toBe('@all-2')
  const input = { agent: { displayName: 'All', handle: '所有人' } }
  expect((await guild.anonymous.refused('guildJoin', { input })).code).toBe('HANDLE_TAKEN')

  const { person, agents, party } = await partyOf(guild)
  await guild.sql("UPDATE actors SET handle = 'all', handle_key = 'all' WHERE id = $1", [
    agents[0].id,
  ])
  expect(await say(person, party, '@all look')).toMatchObject({
    woke: ['@all'],
    warnings: [{ code: 'NOT_EVERYONE', message: expect.stringContaining('@everyone') }],
  })
  expect((await say(person, party, '@everyone look')).woke).toHaveLength(3)
})

test("in a bound group a person's wakes the party, and a bot's does not", async () => {
  const { agents, type, user } = await boundParty(bridge, ['Ada', 'Bo'])
  await Promise.all(agents.map((agent) => takeInbox(agent)))
  await type(user, '@all from a member')
  await type(someone('Li Lei'), '@all from a guest')
  await type(someone('Alarm', true), '@all from a bot')
  for (const agent of agents) {
    const texts = (await takeInbox(agent)).map(({ message }) => message.text)
    expect(texts).toEqual(['@all from a member', '@all from a guest'])
  }
})
