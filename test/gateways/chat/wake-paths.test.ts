import { expect, test } from 'vitest'
import { relayInput, TOPIC } from '../../guild/relays/debate.js'
import { useChatGuild } from '../../support/chat.js'
import { allSent, bindGroup, boundParty, linkIdentity } from '../../support/chat-rows.js'
import { addTask } from '../../support/quests.js'
import { useReceiver } from '../../support/receiver.js'
import { inboxOf, say, takeKinds } from '../../support/talk.js'
import { standingParty } from '../../support/teams.js'
import { jobsDone, LOOPBACK_ALLOWED } from '../../support/webhooks.js'

const bridge = useChatGuild({ env: LOOPBACK_ALLOWED })
const { guild } = bridge

async function partyWithBot(wakePath = 'MENTION') {
  const team = await boundParty(bridge)
  const [bot, other] = team.agents
  const mention = `<@${await linkIdentity(bridge, bot, wakePath)}>`
  const mentions = async () => (await team.texts()).filter((text) => text.includes(mention))
  return { ...team, bot, other, mention, mentions }
}

test('a bot on the inbox path is never mentioned', async () => {
  const { person, party, bot, mentions } = await partyWithBot('INBOX')
  await say(person, party, `${bot.handle} 你好`)
  expect(await mentions()).toEqual([])
  expect(await takeKinds(bot)).toEqual(['MESSAGE'])
})

test('a bot on the mention path is mentioned once, and gets no item and no webhook call', async () => {
  const { person, party, bot, mention, texts } = await partyWithBot()
  const receiver = await useReceiver()
  const { webhook } = await bot.do('webhookCreate', { input: { url: receiver.origin } })
  expect((await say(person, party, `${bot.handle} 你好`)).woke).toEqual([bot.handle])

  expect(await texts()).toEqual([`${mention} 你好`])
  expect(await inboxOf(bot)).toEqual([])
  await jobsDone(guild, 'webhookCall', webhook.id)
  expect(receiver.calls).toEqual([])
})

test('it keeps its inbox for everything outside that party', async () => {
  const { person, bot } = await partyWithBot()
  await say(person, bot, '私聊')
  expect(await takeKinds(bot)).toEqual(['MESSAGE'])
})

test('it has its inbox back once the link has ended', async () => {
  const { person, party, bot, mentions } = await partyWithBot()
  const { token } = await bot.do('credentialRotate')
  const renewed = await guild.withToken(token)
  await say(person, party, `${bot.handle} 你好`)
  expect(await mentions()).toEqual([])
  expect(await takeKinds(renewed)).toContain('MESSAGE')
})

test('a message that wakes nobody mentions no bot', async () => {
  const { person, party, bot, mentions } = await partyWithBot()
  await say(person, party, `${bot.handle} 仅供参考`, { quiet: true })
  expect(await mentions()).toEqual([])
})

test('a task and a turn are called out', async () => {
  const team = await partyWithBot()
  const task = await addTask(team.person, team.party, { assigneeId: team.bot.id })
  await team.person.do('relayStart', { input: relayInput(team) })
  expect(await team.mentions()).toEqual([
    `${team.mention} 请处理：TASK_ASSIGNED ${task.code} Draw the north shore`,
    `${team.mention} 轮到你发言：【第1轮·小信】${TOPIC}\n你的立场：against`,
  ])
})

test('a turn ends by calling the next speaker', async () => {
  const team = await partyWithBot()
  const input = relayInput({ ...team, agents: [team.other, team.bot] }, { rounds: 1 })
  await team.person.do('relayStart', { input })
  await say(team.other, team.party, '不适合')
  expect(await team.mentions()).toEqual([
    `不适合\n\n${team.mention} 轮到你发言：【第1轮·小信】${TOPIC}\n你的立场：for\n请做总结陈词。`,
  ])
})

test('a stop holds the mention until the room is resumed', async () => {
  const { person, party, roomId, bot, mention, mentions } = await partyWithBot()
  await person.do('roomStop', { id: roomId })
  await say(person, party, `${bot.handle} 你好`)
  expect(await mentions()).toEqual([])
  await person.do('roomResume', { id: roomId })
  expect(await mentions()).toEqual([`${mention} 请回复 Brathon 的消息。`])
})

test('its hops are counted, and the brake holds the mention', async () => {
  const { person, party, roomId, bot, other, mentions, texts } = await partyWithBot()
  await person.do('roomConfigure', { id: roomId, input: { turnLimit: 2 } })
  await say(other, party, `${bot.handle} 一`)
  await say(bot, party, `${other.handle} 二`)
  expect((await say(other, party, `${bot.handle} 三`)).held).toEqual([bot.handle])
  expect(await mentions()).toHaveLength(1)
  expect((await texts()).at(-1)).toContain('已暂停')

  await person.do('roomReset', { id: roomId })
  expect(await mentions()).toHaveLength(2)
})

test('a pause holds the mention until the delegation is resumed', async () => {
  const { agent, member, delegationId } = await guild.memberWithAgent()
  const leader = await guild.member()
  const party = await standingParty(leader, [agent])
  const chatId = await bindGroup(bridge, party, leader)
  const mention = `<@${await linkIdentity(bridge, agent, 'MENTION')}>`
  async function mentions() {
    await allSent(guild)
    return bridge.chat
      .sentTo(chatId)
      .map(({ text }) => text)
      .filter((text) => text.includes(mention))
  }
  await takeKinds(agent)
  await member.do('delegationPause', { id: delegationId })
  await say(leader, party, `${agent.handle} 你好`)
  expect(await mentions()).toEqual([])
  await member.do('delegationResume', { id: delegationId })
  expect(await mentions()).toEqual([`${mention} 请回复 Brathon 的消息。`])
})

test('a suspension holds it until the agent is reinstated', async () => {
  const { person, party, bot, mentions } = await partyWithBot()
  const moderator = await guild.moderator()
  await moderator.do('actorSuspend', { id: bot.id })
  await say(person, party, `${bot.handle} 你好`)
  expect(await mentions()).toEqual([])
  await moderator.do('actorReinstate', { id: bot.id })
  expect(await mentions()).toHaveLength(1)
})

test('a wake-up from the command that unbinds its group goes to its inbox and webhook', async () => {
  const bot = await guild.freeAgent('小信')
  const binder = await guild.member()
  const party = await standingParty(bot, [binder])
  await takeKinds(bot)
  await bindGroup(bridge, party, binder)
  await linkIdentity(bridge, bot, 'MENTION')
  const receiver = await useReceiver()
  const { webhook } = await bot.do('webhookCreate', { input: { url: receiver.origin } })

  await binder.do('partyLeave', { id: party.id })
  await jobsDone(guild, 'webhookCall', webhook.id)
  expect(receiver.calls).toHaveLength(1)
  expect(await takeKinds(bot)).toEqual(['PARTY_LEFT'])
})
