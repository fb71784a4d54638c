import { expect, test } from 'vitest'
import { Refused } from '../../support/feishu/api.js'
import { platformOnMock } from '../../support/feishu/platform.js'
import { until } from '../../support/talk.js'

async function listening(options?) {
  const world = await platformOnMock(options)
  const stop = world.listen()
  await world.feishu.connected()
  return { ...world, stop, events: world.feishu.bridge.events }
}

test("translates mentions, and leaves out the bridge's own", async () => {
  const { feishu, group, ada, heard, user } = await listening()
  const many = Array.from({ length: 11 }, (_, index) => feishu.person(`P${index}`))
  const { id } = await group.say(ada, feishu.bridge, ' hi @_all ', ...many)
  expect(heard).toMatchObject([
    { messageId: id, chatId: group.id, isDirect: false, sender: { isBot: false } },
  ])
  expect(heard[0].parts).toEqual([{ text: 'hi @all ' }, ...many.map((p) => ({ mention: user(p) }))])
})

test('reads a rich post, and shows where its links lead', async () => {
  const { group, ada, orion, heard, user } = await listening()
  const content = [
    [
      { tag: 'at', user_id: '@_user_1' },
      { tag: 'text', text: ' 看 ' },
    ],
    [
      { tag: 'a', text: 'docs', href: 'https://example.com' },
      { tag: 'img', image_key: 'k' },
    ],
  ]
  await group.post(ada, 'post', { title: '计划', content }, [orion], 'om_parent')
  expect(heard[0].repliesTo).toBe('om_parent')
  expect(heard[0].parts).toEqual([
    { text: '计划\n' },
    { mention: { ...user(orion), isBot: true } },
    { text: ' 看 \ndocs (https://example.com)[image]' },
  ])
})

test('gives a placeholder for other types, and for content that it cannot read', async () => {
  const { group, ada, heard } = await listening()
  await group.post(ada, 'image', { image_key: 'k' })
  await group.post(ada, 'file', { file_name: 'plan.pdf' })
  await group.post(ada, 'post', { content: 7 })
  expect(heard.map(({ parts }) => parts[0].text)).toEqual(['[image]', '[file: plan.pdf]', '[post]'])
})

test('puts together an event that comes in several frames', async () => {
  const { group, ada, heard } = await listening()
  await group.say(ada, '长'.repeat(9000))
  expect(heard[0].parts).toEqual([{ text: '长'.repeat(9000) }])
})

test('acknowledges only what was stored', async () => {
  const { group, ada, heard, listener, events, logs } = await listening()
  const { hear } = listener
  listener.hear = () => Promise.reject(new Error('the database is away'))
  await group.say(ada, 'hello')
  expect(events.unacknowledged.size).toBe(1)
  expect(logs.at(-1).reason).toContain('the database is away')

  listener.hear = hear
  await events.redeliver()
  expect([heard.length, events.unacknowledged.size]).toEqual([1, 0])
})

test('finishes and acknowledges a message before it stops', async () => {
  const { group, ada, listener, events, stop } = await listening()
  let store
  listener.hear = () => new Promise((resolve) => (store = resolve))
  const said = group.say(ada, 'hello')
  await until(() => store)
  const stopped = stop()
  store()
  await Promise.all([said, stopped])
  expect(events.unacknowledged.size).toBe(0)
})

test("drops what an agent's own app sent, and hears other bots", async () => {
  const { feishu, group, orion, heard } = await listening({ withAgentApp: true })
  await group.say(orion, 'one')
  await group.say(orion, 'two')
  await group.say(feishu.app('Weather'), 'rain')
  expect(heard).toMatchObject([{ parts: [{ text: 'rain' }], sender: { isBot: true } }])
  expect(feishu.callsTo('read')).toHaveLength(2)
  expect(orion.events.opened).toBe(0)
})

test("marks a bot's message when it may not ask whose it is", async () => {
  const { feishu, group, orion, heard } = await listening({ withAgentApp: true })
  feishu.spoil('read', new Refused(99991672, 'im:message:readonly'))
  await group.say(orion, 'one')
  expect(heard[0].obstacle).toContain('im:message:readonly')
})

test('keeps trying through an outage, a refusal and a failed handshake, and says so', async () => {
  const { feishu, listen, logs } = await platformOnMock()
  const logged = (text) => until(() => logs.some(({ reason }) => reason?.includes(text)))
  Object.assign(feishu, { isDown: true, refusesHandshakes: true })
  feishu.spoil('endpoint', new Refused(1000040350, 'limit', 200))
  listen()
  await logged('cannot be reached')
  feishu.isDown = false
  await logged('too many long connections')
  await logged('could not be opened')
  feishu.refusesHandshakes = false
  await feishu.connected()
})

test('stops while Feishu does not answer', async () => {
  const { feishu, listen } = await platformOnMock()
  feishu.spoil('bot', 'hang')
  const stop = listen()
  await until(() => feishu.tokens.length > 0)
  await stop()
  expect(feishu.bridge.events.opened).toBe(0)
})

test('answers a press with a toast, even when it fails', async () => {
  const { group, ada, listener, send, user } = await listening()
  const buttons = [{ label: 'Yes', style: 'primary', value: { id: '1' } }]
  const messageId = await send({ card: { title: 'May I?', tone: 'waiting', lines: [], buttons } })
  listener.press = async (press) => ({ done: true, text: JSON.stringify(press) })
  const { type, content } = await group.sent[0].press(ada, 'primary')
  expect(type).toBe('success')
  expect(JSON.parse(content)).toEqual({ openId: user(ada).openId, messageId, value: { id: '1' } })

  listener.press = () => Promise.reject(new Error('internal'))
  expect(await group.sent[0].press(ada, 'primary')).toMatchObject({ type: 'error' })
})

test('reads names page by page, and does not ask twice', async () => {
  const { feishu, platform, user, orion } = await platformOnMock()
  const people = Array.from({ length: 150 }, (_, index) => feishu.person(`P${index}`))
  const { id } = feishu.group(...people)
  expect(await until(() => platform.nameOf(id, user(people[149]).openId))).toBe('P149')
  expect(await platform.nameOf(id, user(people[0]).openId)).toBe('P0')
  expect(feishu.callsTo('members')).toHaveLength(2)

  expect(await platform.nameOf(id, user(orion).openId)).toBeNull()
  await until(() => feishu.callsTo('members').length === 4)
  expect(await platform.nameOf(id, user(orion).openId)).toBeNull()
  expect(feishu.callsTo('members')).toHaveLength(4)
})
