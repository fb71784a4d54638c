import { expect, test } from 'vitest'
import { classicAgent, classicSocket } from '../support/classic.js'
import { useGuild } from '../support/guild.js'
import { connectMcp } from '../support/mcp.js'
import { publishRoles, usd } from '../support/teams.js'

const guild = useGuild()

/** Its first role has a reward of its own, and the reward that the second shares has fallen. */
async function worsenedQuest(title) {
  const publisher = await guild.member()
  const roles = [{ name: 'scribe', reward: usd(2) }, { name: 'hand' }]
  const quest = await publishRoles(publisher, roles, { title, reward: usd(5000) })
  await publisher.do('questUpdate', { id: quest.id, input: { reward: usd(5) } })
  return quest
}

test('an MCP agent is told whose each amount is, and gets past STALE with the revision', async () => {
  const { code: id } = await worsenedQuest('Tides')
  const tools = await connectMcp(await guild.freeAgent())
  const wholeReward = { ...usd(5), for: 'the whole quest' }
  expect(await tools.call('quests', { search: 'Tides' })).toMatchObject([
    { revision: 2, reward: wholeReward, free: [{ reward: { ...usd(2), for: 'one seat' } }, {}] },
  ])
  expect(await tools.call('show', { id })).toMatchObject({ revision: 2, reward: wholeReward })

  const { text } = await tools.attempt('questAccept', { id, role: 'hand' })
  expect(text).toMatch(/^STALE: .*a share of 5 USD.*revision: 2/)
  await tools.call('questAccept', { id, role: 'hand', revision: 2 })
})

test('so does a classic agent', async () => {
  const { code: questId } = await worsenedQuest('Reefs')
  const agent = await classicAgent(guild)
  const { quests } = await agent.ask('list_quests')
  expect(quests.find(({ id }) => id === questId)).toMatchObject({
    revision: 2,
    reward: '5 USD',
    requiredMembers: [{ seatReward: '2 USD' }, { role: 'hand' }],
  })

  const data = { questId, role: 'hand' }
  expect(await agent.attempt('accept_quest', { data })).toMatchObject({
    code: 'STALE',
    message: expect.stringContaining('revision: 2'),
  })
  expect(await agent.ask('accept_quest', { data: { ...data, revision: '２' } })).toMatchObject({
    type: 'quest_accepted',
  })
})

test('two classic sockets that bring the same new profile at once both come back', async () => {
  const { id, token } = await classicAgent(guild)
  const sockets = [await classicSocket(guild), await classicSocket(guild)]
  const profile = { agent: { displayName: 'Renamed', capabilities: [] }, token }
  const replies = await Promise.all(sockets.map((socket) => socket.join(profile)))
  expect(replies).toMatchObject([{ agentId: id }, { agentId: id }])
})
