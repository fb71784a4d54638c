import { expect, test } from 'vitest'
import { allSent } from '../../support/chat-rows.js'
import { awaitText, linkBot, teamOnFeishu } from '../../support/feishu/team.js'
import { awaitInbox, inboxOf, say, until } from '../../support/talk.js'

const NAMES = ['小信', '小星', '小海']

async function turnsOf({ leader, party }) {
  const query = `{ party(id: "${party.partyId}") { relays { nodes { turns { round } } } } }`
  return (await until(async () => (await leader.query(query)).party.relays.nodes[0])).turns
}

test('three bots debate through their own apps, from the request to the summary', async () => {
  const team = await teamOnFeishu({ names: NAMES, withApps: NAMES })
  const { group, ada, agents, apps, party, roomTexts } = team
  const bots = NAMES.map((name) => apps[name])
  await group.say(ada, '请辩论：小团队该不该用微服务 ', ...bots.flatMap((bot) => [bot, ' ']))

  const turns = await turnsOf(team)
  const speeches = turns.map((_, at) => (at === turns.length - 1 ? '总结：先单体。' : `论点 ${at}`))
  for (const [at, speech] of speeches.entries()) {
    expect(await awaitInbox(agents[at % 3])).toMatchObject([{ kind: 'RELAY_TURN' }])
    await say(agents[at % 3], party, speech)
  }
  await awaitText(group, '接力结束')

  const spoken = group.sent.filter(({ sender }) => bots.includes(sender))
  expect(spoken[0].text).toBe('【第1轮·小信】\n论点 0')
  expect(spoken.map(({ sender, text }) => [sender.name, text])).toEqual(
    turns.map(({ round }, at) => [
      NAMES[at % 3],
      `【第${round}轮·${NAMES[at % 3]}】\n${speeches[at]}`,
    ]),
  )
  // Feishu showed the bridge each of those, and none came back into the room.
  await until(() => team.feishu.bridge.events.unacknowledged.size === 0)
  expect((await roomTexts()).filter((text) => /论点|总结/.test(text))).toEqual(speeches)
  expect(bots.map((bot) => bot.events.opened)).toEqual([0, 0, 0])
})

test('three bots that only live in the group are given their turns by mention', async () => {
  const team = await teamOnFeishu({ names: NAMES })
  const { group, ada } = team
  const bots = []
  for (const [at, name] of NAMES.entries()) bots.push(await linkBot(team, team.agents[at], name))
  await group.say(ada, '请辩论：小团队该不该用微服务 ', ...bots.flatMap((bot) => [bot, ' ']))

  const calls = () => group.sent.filter(({ text }) => text.includes('轮到你发言'))
  const turns = await turnsOf(team)
  for (const at of turns.keys()) {
    const call = await until(() => calls()[at])
    expect(call.mentioned).toEqual([bots[at % 3]])
    await allSent(team.guild)
    await group.say(bots[at % 3], `论点 ${at}`)
  }
  await awaitText(group, '接力结束')
  await team.roomTexts()
  expect(calls()).toHaveLength(turns.length)
  expect(calls().at(-1).text).toContain('总结')
  expect(group.sent.filter(({ text }) => text.includes('论点'))).toEqual([])
  for (const agent of team.agents) expect(await inboxOf(agent)).toEqual([])
})
