import { expect, test } from 'vitest'
import { allSent } from '../../support/chat-rows.js'
import { awaitText, linkBot, teamOnFeishu } from '../../support/feishu/team.js'
import { awaitInbox, say } from '../../support/talk.js'

test('in a topic group, each answer goes to the topic that asked for it', async () => {
  const team = await teamOnFeishu({ names: ['Orion', 'Vega', 'Lyra'], withApps: ['Vega'] })
  const { guild, group, ada, leader, party, agents } = team
  const [orion, vega, lyra] = agents
  const bot = await linkBot(team, lyra, 'Lyra')
  await allSent(guild)
  group.hasTopics = true
  const topicOf = async (words) => (await awaitText(group, words)).topic.id

  const tides = await group.say(ada, `${orion.handle} tides?`)
  const [asked] = await awaitInbox(orion)
  const maps = await group.say(ada, 'About maps')
  await group.post(ada, 'text', { text: `${vega.handle} where?` }, [], maps.id)
  await awaitInbox(vega)

  // Neither names what it answers, and one goes through its own app.
  await say(orion, party, 'High at noon')
  const { message } = await say(vega, party, 'In the chest')
  expect([await topicOf('noon'), await topicOf('chest')]).toEqual([tides.id, maps.id])

  await say(leader, party, 'Which drawer?', { replyToId: message.id, quiet: true })
  await say(vega, party, 'Low at six', { replyToId: asked.message.id, quiet: true })
  expect([await topicOf('drawer'), await topicOf('at six')]).toEqual([maps.id, tides.id])

  await group.post(ada, 'text', { text: '/teamroom tasks' }, [], tides.id)
  await group.post(ada, 'text', { text: `${lyra.handle} and you?` }, [], maps.id)
  expect([await topicOf('unfinished'), await topicOf('请回复')]).toEqual([tides.id, maps.id])

  tides.isRecalled = true
  await say(orion, party, 'Still here', { replyToId: asked.message.id, quiet: true })
  expect(await topicOf('Still here')).not.toBe(tides.id)

  const debate = await group.say(ada, '请辩论：单体还是微服务 ', bot, ` ${orion.handle}`)
  expect(await topicOf('轮到你发言')).toBe(debate.id)
  await group.post(bot, 'text', { text: '先单体' }, [], debate.id)
  await awaitInbox(orion)
  await say(orion, party, '先拆分')
  expect(await topicOf('先拆分')).toBe(debate.id)
})

test('a plain reply in an ordinary group starts no thread', async () => {
  const { feishu, group, ada, agents, party } = await teamOnFeishu()
  const first = await group.say(ada, 'Good morning')
  await group.post(ada, 'text', { text: `${agents[0].handle} tides?` }, [], first.id)
  const [{ message }] = await awaitInbox(agents[0])
  await say(agents[0], party, 'High at noon', { replyToId: message.id })
  await awaitText(group, 'noon')
  expect(feishu.callsTo('reply')).toEqual([])
})
