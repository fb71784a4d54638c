import { expect, test } from 'vitest'
import { useChatGuild } from '../../support/chat.js'
import { allSent, linkIdentity } from '../../support/chat-rows.js'
import { addTask } from '../../support/quests.js'
import { readRoom, say, takeInbox, takeKinds } from '../../support/talk.js'
import { readParty } from '../../support/teams.js'
import { boundParty, linkPerson, messageIn, messagesOf, settled, someone } from './typing.js'

const bridge = useChatGuild()
const { guild, chat } = bridge

test('messages enter in order and once, with two servers and after a crash', async () => {
  const team = await boundParty(bridge)
  const other = await guild.anotherServer()
  const heard = ['1', '2', '3', '4'].map((text, index) =>
    messageIn(team.chatId, index % 2 ? team.user : someone('A'), text),
  )
  for (const message of heard) await Promise.all(chat.listeners.map((each) => each.hear(message)))
  await settled(guild)
  await other.stop()
  // As if the server had died after the act, and before it had noted so.
  for (const message of heard) {
    await guild.sql('UPDATE chat_arrivals SET handled_at = NULL, body = $1 WHERE message_id = $2', [
      JSON.stringify(message),
      message.messageId,
    ])
  }
  await team.type(team.user, '5')
  expect((await messagesOf(team)).map(({ text }) => text)).toEqual(['1', '2', '3', '4', '5'])
  expect(await guild.sql('SELECT FROM messages WHERE chat_message_id IS NULL')).toEqual([])
})

test('a guest is routed as a person is, and can do nothing else', async () => {
  const team = await boundParty(bridge, [{ displayName: '小信', capabilities: ['数据'] }, 'Bo'])
  const { person, agents, party, type } = team
  const guest = someone('Brathon')
  const task = await addTask(person, party)
  const board = () =>
    person.query(
      '{ tasks { nodes { status } } leaderboard(first: 200) { nodes { id reputation { rank } } } }',
    )
  const before = await board()
  expect(await type(guest, `看看数据\n[task] ${task.code} start`)).toContain(
    'Line 2 was not applied. A guest cannot',
  )
  expect(await takeKinds(agents[0])).toContain('MESSAGE')
  expect(await type(guest, '停止所有 agent 讨论')).toContain('只有已关联')
  expect(await board()).toEqual(before)

  const [{ sender }] = await messagesOf(team)
  expect(sender).toMatchObject({ __typename: 'ChatGuest', displayName: 'Brathon' })
  expect((await person.query(`{ node(id: "${sender.id}") { __typename } }`)).node.__typename).toBe(
    'ChatGuest',
  )
  const direct = { input: { to: { actorId: sender.id }, text: 'Hello' } }
  expect((await person.refused('messageSend', direct)).code).toBe('NOT_FOUND')
  const moderator = await guild.moderator()
  expect((await moderator.refused('credentialIssue', { actorId: sender.id })).code).toBe(
    'NOT_FOUND',
  )
  const { auditEntries } = await moderator.query(
    `{ auditEntries(actorId: "${sender.id}") { nodes { action explanation } } }`,
  )
  expect(auditEntries.nodes).toContainEqual({
    action: 'chatGuestSay',
    explanation: expect.stringMatching(/^@guest\./),
  })
  const inHall = { input: { to: { hall: true }, text: `@${sender.handle} Hello` } }
  expect((await person.do('messageSend', inHall, 'woke { id }')).woke).toEqual([])
  await moderator.do('actorSuspend', { id: `@${sender.handle}` })
  expect(await type(guest, 'Hello')).toContain('suspended')
})

test('a linked outsider is a guest, and a suspended member is not heard', async () => {
  const team = await boundParty(bridge)
  const outsider = await guild.member('Outsider')
  const user = await linkPerson(bridge, outsider, 'Out')
  await team.type(user, 'One')
  expect(await team.type(user, '/teamroom stop')).toContain('in the party')
  await (await guild.moderator()).do('actorSuspend', { id: outsider.id })
  expect(await team.type(user, 'Two')).toContain('not passed on')
  expect(await messagesOf(team)).toMatchObject([
    { text: 'One', sender: { __typename: 'ChatGuest' } },
  ])
})

test('the brake holds a bot, and only a person releases it', async () => {
  const team = await boundParty(bridge)
  const {
    person,
    partyId,
    type,
    agents: [ada],
  } = team
  await person.do('roomConfigure', { id: partyId, input: { turnLimit: 2 } })
  const bot = someone('Bot', true)
  await type(bot, `${ada.handle} one`)
  await say(ada, team.party, 'two')
  expect(await type(bot, `${ada.handle} three`)).toContain('more than 2 times')
  expect(await type(bot, `${ada.handle} four`)).toBe('')
  expect(await takeInbox(ada)).toHaveLength(1)
  await type(someone('A'), 'Go on')
  expect(await takeInbox(ada)).toHaveLength(2)
})

test('mentions and replies are translated, and what misses is said', async () => {
  const team = await boundParty(bridge)
  const {
    type,
    user,
    person,
    agents: [ada],
  } = team
  const { message } = await say(ada, team.party, 'A question')
  const { messageId } = await chat.awaitText(team.chatId, 'A question')
  await type(user, 'An answer', { repliesTo: messageId })
  expect(await type(someone('A'), ['ask', user, 'or', someone('Li Lei')])).toBe('')
  expect((await messagesOf(team)).slice(1)).toMatchObject([
    { replyTo: { id: message.id }, sender: { id: person.id } },
    { text: `ask ${person.handle} or @[Li Lei]` },
  ])
  expect(await type(user, '@nobody hello')).toContain('@nobody is nobody')
  expect(await type(user, 'long '.repeat(5000))).toContain('longer than')
})

test('a linked member commands the room, and is answered in their language', async () => {
  const { person, party, partyId, type, user } = await boundParty(bridge, ['Juna'])
  const task = await addTask(person, party)
  expect(await type(user, '停止所有 agent 讨论')).toContain('已停止')
  expect(await type(user, '静音 @Juna。')).toContain('已静音')
  expect(await readRoom(person, partyId, 'stopped muted { displayName }')).toEqual({
    stopped: true,
    muted: [{ displayName: 'Juna' }],
  })
  expect(await type(user, '/teamroom status')).toMatch(/stopped[^]*muted/)
  expect(await type(user, '/teamroom unmute juna')).toContain('no longer muted')
  expect(await type(user, '/teamroom resume')).toContain('may go on')
  expect(await type(user, '/teamroom resume')).toContain('not stopped')
  expect(await type(user, '/teamroom reset')).toContain('is reset')
  expect(await type(user, '/teamroom tasks')).toContain(task.code)
})

test('a command is confirmed once, wherever it was given', async () => {
  const { person, partyId, chatId, type, user } = await boundParty(bridge, ['Juna', 'Bo'])
  const commands = ['stop', 'resume', 'mute @Juna', 'unmute @Juna', 'reset']
  for (const command of [...commands, 'debate Boats? @Juna @Bo', 'end']) {
    const before = chat.sentTo(chatId).length
    await type(user, `/teamroom ${command}`)
    expect(chat.sentTo(chatId).slice(before), command).toHaveLength(1)
  }

  const before = chat.sentTo(chatId).length
  await person.do('roomStop', { id: partyId })
  await allSent(guild)
  expect(chat.sentTo(chatId).slice(before)).toMatchObject([
    { text: expect.stringContaining('Brathon') },
  ])
})

test('a debate starts from two lines, and ends on request', async () => {
  const { person, party, agents, type, user } = await boundParty(bridge, ['小信', '小星', '小海'])
  expect(await type(user, '请辩论：好吗？ @小信 @小鱼')).toContain('@小鱼')
  expect(await type(user, '请辩论：微服务架构是否适合初创团队？\n@小信 @小星 @小海')).toContain(
    '辩论开始',
  )
  const { relays } = await readParty(person, party, 'relays { nodes { topic turns { round } } }')
  expect(relays.nodes[0].topic).toBe('微服务架构是否适合初创团队？')
  expect(relays.nodes[0].turns).toHaveLength(15)
  expect(
    [await takeKinds(agents[0]), await takeKinds(agents[1])].map((kinds) => kinds.length),
  ).toEqual([1, 0])
  expect(await type(user, '辩论结束')).toContain('辩论已结束')
})

test('a bot is called when its name was only typed, and not when the chat has told it', async () => {
  const { agents, chatId, type, user } = await boundParty(bridge)
  const openId = await linkIdentity(bridge, agents[0], 'MENTION')
  const before = chat.sentTo(chatId).length
  async function saidAfter(parts) {
    await type(user, parts)
    await allSent(guild)
    return chat
      .sentTo(chatId)
      .slice(before)
      .map(({ text }) => text)
  }
  expect(await saidAfter([{ openId, name: 'Bot' }, ' one'])).toEqual([])
  expect(await saidAfter(`${agents[0].handle} two`)).toEqual([
    `<@${openId}> 请回复 Brathon 的消息。`,
  ])
  expect(await takeInbox(agents[0])).toEqual([])
})

test("a person who has an agent's name is not taken for it", async () => {
  const { agents, type, user } = await boundParty(bridge, ['小信'])
  const outsider = await linkPerson(bridge, await guild.member('小信'), '小信')
  for (const person of [someone('小信'), someone('x] ＠小信'), outsider]) {
    expect(await type(user, [person, ' 吃饭吗'])).toBe('')
  }
  expect(await takeInbox(agents[0])).toEqual([])
  await type(user, [someone('小信', true), ' 你好'])
  expect(await takeKinds(agents[0])).toEqual(['MESSAGE'])
})

test('a message with an obstacle stays out of the room, and the group is told once', async () => {
  const team = await boundParty(bridge)
  const bot = someone('Bot', true)
  const more = { obstacle: 'A permission is missing.' }
  expect(await team.type(bot, 'one', more)).toContain('not passed on. A permission is missing.')
  expect(await team.type(bot, 'two', more)).toBe('')
  expect(await messagesOf(team)).toEqual([])
})
