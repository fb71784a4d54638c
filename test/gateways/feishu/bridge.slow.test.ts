import { expect, test } from 'vitest'
import { Refused } from '../../support/feishu/api.js'
import { awaitText, link, teamOnFeishu } from '../../support/feishu/team.js'
import { say, until } from '../../support/talk.js'

const numbered = (count) => Array.from({ length: count }, (_, index) => `note ${index}`)
const notesIn = (group) => group.sent.flatMap(({ text }) => text.match(/note \d+/) ?? [])

test('a message that Feishu repeats enters the room once, and does not come back', async () => {
  const { feishu, group, ada, agents, party, roomTexts } = await teamOnFeishu()
  const { events } = feishu.bridge
  events.acksToLose = 1
  const message = await group.say(ada, 'note 1')
  expect(events.unacknowledged.size).toBe(1)
  await events.redeliver()
  await Promise.all([message.deliver(), message.deliver()])
  expect([await roomTexts(), events.unacknowledged.size]).toEqual([['note 1'], 0])

  await say(agents[0], party, 'note 2')
  await awaitText(group, 'note 2')
  expect(notesIn(group)).toEqual(['note 2'])
})

test('what was said while the connection was down is heard after it is back', async () => {
  const { feishu, guild, group, ada, roomTexts } = await teamOnFeishu()
  feishu.bridge.events.drop()
  await group.say(ada, 'anyone there?')
  await feishu.connected()
  await feishu.bridge.events.redeliver()
  expect(await roomTexts()).toEqual(['anyone there?'])
  expect(guild.logs.map(({ reason }) => reason)).toContain('The long connection was dropped.')
})

test('an expired token, throttling and a lost answer keep the order, and leak no secret', async () => {
  const { feishu, guild, group, agents, party } = await teamOnFeishu()
  guild.logsStatements = true
  feishu.expireTokens()
  feishu.spoil('token', 'lose')
  await say(agents[0], party, 'note 0')
  await awaitText(group, 'note 0')
  feishu.spoil('send', new Refused(230020, 'frequency limit'))
  feishu.spoil('send', 'lose')
  for (const text of numbered(7).slice(1)) await say(agents[0], party, text)
  await awaitText(group, 'note 6')

  expect(notesIn(group)).toEqual(numbered(7))
  const refused = feishu.callsTo('send').filter(({ code }) => code !== 0)
  expect(refused.map(({ status, code }) => [status, code])).toEqual([
    [400, 99991663],
    [400, 230020],
  ])
  const logs = JSON.stringify(guild.logs)
  expect(logs).toContain('230020')
  expect(feishu.secrets.filter((secret) => logs.includes(secret))).toEqual([])
})

test('a server starts while Feishu is away, and then sends what was queued before', async () => {
  const { feishu, guild, group, agents, party } = await teamOnFeishu()
  feishu.isDown = true
  for (const text of numbered(3)) await say(agents[0], party, text)
  await until(() => guild.logs.some(({ reason }) => reason?.includes('cannot be reached')))
  await guild.restart()
  await say(agents[0], party, 'note 3')
  expect(notesIn(group)).toEqual([])

  feishu.isDown = false
  await awaitText(group, 'note 3')
  expect(notesIn(group)).toEqual(numbered(4))
})

test('two servers hear each message once, and send each once', async () => {
  const { feishu, guild, group, ada, agents, party, roomTexts } = await teamOnFeishu()
  const other = await guild.anotherServer()
  await feishu.connected(2)
  for (const text of numbered(6)) await (await group.say(ada, text)).deliver()
  expect(await roomTexts()).toEqual(numbered(6))

  for (const [index, text] of numbered(6).entries()) {
    await say(agents[0].at(index % 2 ? other : guild), party, text)
  }
  await awaitText(group, 'note 5')
  expect(notesIn(group)).toEqual(numbered(6))
  // The uuid would hide a second call.
  expect(feishu.callsTo('send')).toHaveLength(feishu.chats.flatMap((chat) => chat.sent).length)
})

test("an agent's markup stays text, and a long message arrives whole", async () => {
  const { feishu, group, ada, agents, party } = await teamOnFeishu()
  const markup = `<at user_id="${feishu.bridge.openIdOf(ada)}">you</at> [pay](https://example.com)`
  await say(agents[0], party, markup)
  expect(await awaitText(group, markup)).toMatchObject({ type: 'post', mentioned: [] })

  const before = group.sent.length
  const long = `${'"'.repeat(7900)}end`
  await say(agents[0], party, long)
  await awaitText(group, '"end')
  const pieces = group.sent.slice(before).map(({ text }) => text.replace('Orion\n', ''))
  expect([pieces.length, pieces.join('')]).toEqual([2, long])
})

test("an approval's button works for its member alone", async () => {
  const { feishu, guild, ada } = await teamOnFeishu()
  const { member, agent } = await guild.memberWithAgent({
    memberName: 'Mei',
    agentName: 'Lyra',
    autonomy: 'SUPERVISED',
  })
  const mei = feishu.person('Mei')
  await link(feishu, mei, member)
  const input = { title: 'Map the caves', roles: [{ name: 'scout' }] }
  const { approval } = await agent.attempt('questPublish', { input }, 'approval { id }')
  const status = async () =>
    (await member.query(`{ node(id: "${approval.id}") { ... on Approval { status } } }`)).node
      .status

  const card = await awaitText(feishu.directChat(mei), 'Map the caves')
  for (const wrong of [ada, feishu.person('Stranger')]) {
    expect(await card.press(wrong, 'primary')).toMatchObject({ type: 'error' })
  }
  expect(await status()).toBe('PENDING')

  expect(await card.press(mei, 'primary')).toMatchObject({ type: 'success' })
  expect(await status()).toBe('GRANTED')
  await until(() => card.text.includes('已批准'))
  expect(card.buttons).toEqual([])
})
