import { expect, test } from 'vitest'
import { MINUTE } from '../../../src/platform/clock.js'
import { allQueued, allSent } from '../../support/chat-rows.js'
import { awaitText, linkBot, teamOnFeishu } from '../../support/feishu/team.js'
import { holdLock } from '../../support/locks.js'
import { addTask } from '../../support/quests.js'
import { inboxOf, say, takeInbox, takeKinds, until } from '../../support/talk.js'

async function teamWithBot() {
  const team = await teamOnFeishu({ names: ['Orion'] })
  const { guild, group, leader, party, agents, roomTexts } = team
  const [agent] = agents
  const bot = await linkBot(team, agent, 'Orion')
  await takeInbox(leader)

  /** Returns the mention in the group, and a way to read its wake-up's status. */
  async function ask(words) {
    const { message } = await say(leader, party, `${agent.handle} ${words}`)
    const mention = await awaitText(group, words)
    await allSent(guild)
    const query = `{ node(id: "${message.id}") { ... on Message { wakeUps { status } } } }`
    return { mention, status: async () => (await leader.query(query)).node.wakeUps[0].status }
  }

  async function answer(parent?) {
    await group.post(bot, 'text', { text: 'On it.' }, [], parent?.id)
    await roomTexts()
  }

  async function waitOutTheBot() {
    await allSent(guild)
    await guild.advance(4 * MINUTE)
    await until(async () => (await guild.sql('SELECT FROM chat_calls')).length === 0)
  }
  return { ...team, agent, bot, ask, answer, waitOutTheBot }
}

test('a bot that ignores the guild loses no work, and its owner is told once what to set', async () => {
  const { group, ada, leader, party, agent, bot, ask, answer, waitOutTheBot } = await teamWithBot()
  const ignored = await ask('tides?')
  await addTask(leader, party, { assigneeId: agent.id })
  await awaitText(group, 'TASK_ASSIGNED')

  // It does answer a person, which settles that message alone.
  await answer(await group.say(ada, bot, ' are you there?'))
  expect(await ignored.status()).toBe('DELIVERED')

  // Meanwhile its inbox does not wake it a second time. Afterwards, a reader that waits is told.
  expect(await inboxOf(agent)).toEqual([])
  const waiting = agent.query('{ inbox(waitSeconds: 60) { nodes { id } } }')
  await waitOutTheBot()
  expect((await waiting).inbox.nodes).not.toEqual([])
  expect((await inboxOf(agent)).map(({ kind }) => kind)).toEqual(['MESSAGE', 'TASK_ASSIGNED'])
  expect(await inboxOf(leader)).toMatchObject([
    { kind: 'CHAT_LINK_FAILING', summary: expect.stringContaining('channels.feishu.allowBots') },
  ])

  // Once it is late, only a reply to the mention itself counts.
  await answer()
  expect(await ignored.status()).toBe('DELIVERED')
  await answer(ignored.mention)
  await answer(await awaitText(group, 'TASK_ASSIGNED'))
  expect(await inboxOf(agent)).toEqual([])
})

test("a bot's answer acknowledges the item, and nobody is warned", async () => {
  const { leader, agent, ask, answer, waitOutTheBot } = await teamWithBot()
  const [first, second] = [await ask('tides?'), await ask('maps?')]
  await answer(second.mention)
  expect([await first.status(), await second.status()]).toEqual(['DELIVERED', 'ACKNOWLEDGED'])
  await answer()
  expect(await first.status()).toBe('ACKNOWLEDGED')

  await waitOutTheBot()
  expect([await takeKinds(leader), await takeKinds(agent)]).toEqual([[], []])
})

test('a bot that is still writing its card is waited for', async () => {
  const { guild, group, leader, bot, ask, roomTexts } = await teamWithBot()
  const { mention, status } = await ask('tides?')
  const cardOf = (streaming_mode) => ({
    config: { streaming_mode },
    body: { elements: [{ tag: 'markdown', content: 'At noon.' }] },
  })
  const card = await group.post(bot, 'interactive', cardOf(true), [], mention.id)
  await guild.advance(4 * MINUTE)
  const fired = `SELECT FROM events WHERE data ->> 'action' = 'chatMentionUnanswered'`
  await until(async () => (await guild.sql(fired)).length > 0)
  expect(await inboxOf(leader)).toEqual([])

  card.content = cardOf(false)
  await until(async () => {
    await guild.advance(MINUTE / 2)
    return (await status()) === 'ACKNOWLEDGED'
  })
  expect(await roomTexts()).toContain('At noon.')
})

test('neither a mention nor a warning goes out for an item that no longer waits', async () => {
  const { feishu, guild, group, leader, party, agent, ask, waitOutTheBot } = await teamWithBot()
  await ask('tides?')
  feishu.isDown = true
  await say(leader, party, `${agent.handle} maps?`)
  await addTask(leader, party, { assigneeId: agent.id })
  await allQueued(guild)
  await until(async () => (await guild.sql('SELECT FROM chat_lanes WHERE failures > 0')).length > 0)
  const calls = await guild.sql('SELECT item_id FROM chat_calls')
  await agent.do('inboxAcknowledge', { ids: calls.map((call) => call.item_id) })

  const before = group.sent.length
  feishu.isDown = false
  await waitOutTheBot()
  expect(group.sent.slice(before)).toMatchObject([
    { text: expect.stringContaining('maps?'), mentioned: [] },
  ])
  expect(await inboxOf(leader)).toEqual([])
})

test('a bot is told to stop only the task that it was mentioned for, and never the dead order', async () => {
  const { feishu, guild, group, leader, party, agent, answer, waitOutTheBot } = await teamWithBot()
  const told = await addTask(leader, party, { assigneeId: agent.id })
  await awaitText(group, told.code)
  await allSent(guild)

  feishu.isDown = true
  await say(leader, party, 'This holds up the queue.', { quiet: true })
  const untold = await addTask(leader, party, { assigneeId: agent.id })
  await allQueued(guild)
  for (const { id } of [told, untold]) await leader.do('taskCancel', { id })
  feishu.isDown = false
  const stop = await awaitText(group, 'TASK_WITHDRAWN')
  await allSent(guild)
  await answer(stop)

  await waitOutTheBot()
  expect(stop.text).toContain(told.code)
  expect(group.sent.filter(({ text }) => text.includes(untold.code))).toEqual([])
  expect(await inboxOf(leader)).toEqual([])
})

test('an item whose mention cannot go out reaches the inbox, and the mention follows later', async () => {
  const { feishu, guild, group, leader, party, agent, answer } = await teamWithBot()
  feishu.isDown = true
  await say(leader, party, `${agent.handle} tides?`)
  await allQueued(guild)
  await until(async () => (await guild.sql('SELECT FROM chat_lanes WHERE failures > 0')).length > 0)
  const waiting = agent.query('{ inbox(waitSeconds: 10) { nodes { kind } } }')
  await guild.advance(4 * MINUTE)
  expect((await waiting).inbox.nodes).toEqual([{ kind: 'MESSAGE' }])
  expect(await inboxOf(leader)).toEqual([])

  feishu.isDown = false
  await guild.advance(2 * MINUTE)
  expect((await awaitText(group, 'tides?')).mentioned).toHaveLength(1)
  await allSent(guild)
  await answer()
  expect(await inboxOf(agent)).toEqual([])
})

test("a bot's answer counts when the guild hears it together with the mention", async () => {
  const { guild, group, ada, leader, agent, bot, roomTexts, waitOutTheBot } = await teamWithBot()
  // The lock stands for a bridge that is behind with what it has to send.
  const locker = await holdLock(guild.database.url, 'SELECT FROM chat_cursors FOR UPDATE')
  await group.say(ada, bot, ' tides?')
  await group.post(bot, 'text', { text: 'At noon.' }, [])
  expect(await roomTexts()).toContain('At noon.')
  await locker.query('COMMIT')
  await waitOutTheBot()
  expect(await takeKinds(agent)).toEqual([])
  expect(await takeKinds(leader)).not.toContain('CHAT_LINK_FAILING')
})

test('a bot is not blamed for an answer that a suspension keeps out', async () => {
  const { guild, leader, agent, ask, answer, waitOutTheBot } = await teamWithBot()
  await ask('tides?')
  await (await guild.moderator()).do('actorSuspend', { id: agent.id })
  await answer()
  await waitOutTheBot()
  expect(await takeKinds(leader)).not.toContain('CHAT_LINK_FAILING')
})
