import { once } from 'node:events'
import { afterEach, expect, onTestFinished, test } from 'vitest'
import { ChatFailure } from '../../../src/guild/integrations/chat/contract/platform.js'
import { MOST_WAITING } from '../../../src/guild/integrations/chat/outgoing/queue.js'
import { SWEEPS } from '../../../src/guild/oversight/clean-up/sweeps.js'
import { DAY, HOUR, later, MINUTE } from '../../../src/platform/clock.js'
import { ask } from '../../guild/approvals/asking.js'
import { chatGuild, textOf, useChatGuild } from '../../support/chat.js'
import { allQueued, boundParty, linkIdentity } from '../../support/chat-rows.js'
import { addTask } from '../../support/quests.js'
import { inboxOf, say, takeKinds, until } from '../../support/talk.js'

const bridge = useChatGuild()
const { guild, chat } = bridge

function mend(platform = chat) {
  platform.beforeSend = () => {}
}

afterEach(() => {
  mend()
  chat.longest = Infinity
})

function failWith(kind, { when = (_sending) => true, retryAfter = 0, on = chat } = {}) {
  on.beforeSend = (sending) => {
    if (when(sending)) throw new ChatFailure('The bot is not in the group.', kind, retryAfter)
  }
}

async function laneOf(chatId, at = guild) {
  return (await at.sql('SELECT * FROM chat_lanes WHERE address = $1', [chatId]))[0]
}

function failed(chatId, times = 1) {
  return until(async () => (await laneOf(chatId))?.failures >= times)
}

async function ownBridge() {
  const own = chatGuild()
  onTestFinished(() => own.guild.close())
  await own.guild.start()
  return own
}

test('a passing failure waits as long as it is told, keeps the order, and heeds a redaction', async () => {
  const { person, party, chatId, texts } = await boundParty(bridge)
  failWith('passing', { retryAfter: HOUR })
  await say(person, party, 'one')
  const { message } = await say(person, party, 'a secret')
  await say(person, party, 'two')
  await failed(chatId)
  expect((await laneOf(chatId)).quiet_until > later(guild.now(), HOUR / 2)).toBe(true)

  await person.do('messageRedact', { id: message.id })
  mend()
  await allQueued(guild)
  await guild.advance(HOUR)
  expect(await texts()).toEqual(['one', 'two'])
})

test('each piece of a long message keeps its key over a retry', async () => {
  const { person, party, chatId, sent } = await boundParty(bridge)
  chat.longest = 3
  failWith('passing', { when: ({ content }) => textOf(content) === 'bbb' })
  await say(person, party, 'aaabbbccc')
  await failed(chatId)
  mend()

  const pieces = await sent()
  expect(pieces.map(({ text }) => text)).toEqual(['aaa', 'bbb', 'ccc'])
  const keys = chat.attempts.filter(({ to }) => to.chatId === chatId).map(({ key }) => key)
  expect([...new Set(keys)]).toEqual(pieces.map(({ key }) => key))
})

test('a fault in the set-up keeps the queue, is told once, and clears by itself', async () => {
  const { person, party, chatId, texts } = await boundParty(bridge)
  const problem = async () =>
    (await guild.sql('SELECT problem FROM chat_groups WHERE chat_id = $1', [chatId]))[0].problem
  failWith('setup')
  await say(person, party, 'kept')
  await until(async () => (await inboxOf(person)).length > 0)
  expect(await inboxOf(person)).toMatchObject([
    { kind: 'CHAT_GROUP_FAILING', summary: expect.stringContaining('not in the group') },
  ])
  await failed(chatId, 2)
  expect(await problem()).toBe('The bot is not in the group.')
  const metrics = await (await fetch(`${guild.url}/metrics`)).text()
  expect(Number(/^guild_chat_queue_age_seconds (.+)$/m.exec(metrics)[1])).toBeGreaterThan(0)

  mend()
  expect(await texts()).toEqual(['kept'])
  expect(await problem()).toBeNull()
  await until(async () => (await inboxOf(person)).length === 0)
})

test('unbinding drops what waits, and gives a bot its wake-ups back', async () => {
  const { person, agents, party, chatId, texts } = await boundParty(bridge)
  await linkIdentity(bridge, agents[0], 'MENTION')
  failWith('passing')
  await say(person, party, `${agents[0].handle} a secret`)
  await addTask(person, party, { assigneeId: agents[0].id })
  await allQueued(guild)
  await failed(chatId)
  await person.do('chatUnbind', { partyId: party.partyId })
  mend()
  expect(await texts()).toEqual([expect.stringContaining('unbound')])
  expect(await takeKinds(agents[0])).toEqual(['MESSAGE', 'TASK_ASSIGNED'])
})

test('a member is told when an approval card does not reach them, and gets it later', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const openId = await linkIdentity(bridge, member)
  failWith('setup')
  await ask(agent, 'questPublish', { input: { title: 'Map the marsh' } })
  await until(async () => (await inboxOf(member)).some(({ kind }) => kind === 'CHAT_LINK_FAILING'))
  mend()
  await chat.awaitText(openId, '等待审批')
})

test('refused content becomes plain text or a note, and blocks nothing', async () => {
  const { person, agents, party, texts } = await boundParty(bridge)
  failWith('content', { when: ({ content }) => content.card || textOf(content) === 'banned' })
  await say(person, party, 'banned')
  const request = `${agents[0].handle} ${agents[1].handle} go`
  await say(person, party, request)
  expect(await texts()).toEqual([
    '有一条内容无法在此显示，请在控制台查看。',
    request,
    '协调者：小信\n小星：等待中',
  ])
})

test('a full queue takes one note for all that it leaves out', async () => {
  const { person, party, chatId, texts } = await boundParty(bridge)
  failWith('passing', { retryAfter: HOUR })
  await say(person, party, 'first')
  await failed(chatId)
  await guild.sql(
    `INSERT INTO chat_deliveries (id, lane_id, kind, content, queued_at)
     SELECT gen_random_uuid(), $1, 'NOTICE', '{"parts": []}', now() FROM generate_series(2, $2)`,
    [(await laneOf(chatId)).id, MOST_WAITING],
  )
  await say(person, party, 'too many')
  await say(person, party, 'far too many')
  await allQueued(guild)

  await guild.sql(`DELETE FROM chat_deliveries WHERE kind = 'NOTICE'`)
  mend()
  await guild.advance(HOUR)
  expect(await texts()).toEqual(['first', expect.stringContaining('部分未转发')])
})

test('two servers send each message once, and in order', async () => {
  const own = await ownBridge()
  const servers = [own.guild, await own.guild.anotherServer()]
  const { person, party, texts } = await boundParty(own)
  const written = Array.from({ length: 20 }, (_each, index) => `message ${index}`)
  for (const [index, text] of written.entries())
    await say(person.at(servers[index % 2]), party, text)
  expect(await texts()).toEqual(written)
  expect(own.chat.attempts).toHaveLength(written.length)
})

test('a chat gets no second call before its pause is over', async () => {
  const own = await ownBridge()
  own.chat.pause = HOUR
  await own.guild.restart()
  await own.guild.anotherServer()
  const { person, party, chatId, texts } = await boundParty(own)
  await say(person, party, 'one')
  await say(person, party, 'two')
  await allQueued(own.guild)
  await until(
    async () => (await laneOf(chatId, own.guild)).quiet_until > later(own.guild.now(), HOUR / 2),
  )
  expect(own.chat.attempts).toHaveLength(1)
  await own.guild.advance(HOUR)
  expect(await texts()).toEqual(['one', 'two'])
})

test('another server repeats a call that hangs, under the same key', async () => {
  const own = await ownBridge()
  await own.guild.anotherServer()
  const { person, party, texts } = await boundParty(own)
  const hanging = new AbortController()
  onTestFinished(() => hanging.abort())
  own.chat.beforeSend = () => own.chat.attempts.length === 1 && once(hanging.signal, 'abort')
  await say(person, party, 'once')
  await until(() => own.chat.attempts.length === 1)
  await own.guild.advance(2 * MINUTE)
  expect(await texts()).toEqual(['once'])
  expect(own.chat.attempts[1].key).toBe(own.chat.attempts[0].key)
})

test('a restart loses neither what was queued nor what was written without a bridge', async () => {
  const own = await ownBridge()
  const { person, party, texts } = await boundParty(own)
  failWith('passing', { on: own.chat })
  await say(person, party, 'queued')
  await until(() => own.chat.attempts.length > 0)

  const gateways = own.guild.moreGateways.splice(0)
  await own.guild.restart()
  await say(person, party, 'unread')
  own.guild.moreGateways.push(...gateways)
  mend(own.chat)
  await own.guild.restart()
  expect(await texts()).toEqual(['queued', 'unread'])
})

test('receipts are cleaned up after 30 days', async () => {
  const { person, party, sent } = await boundParty(bridge)
  await say(person, party, 'hello')
  await sent()
  const { prisma } = guild.server.guild.database
  expect(await SWEEPS.chatReceipts(prisma, later(guild.now(), 29 * DAY), 1000)).toBe(0)
  await SWEEPS.chatReceipts(prisma, later(guild.now(), 31 * DAY), 1000)
  expect(await guild.sql('SELECT FROM chat_receipts')).toEqual([])
})
