import { randomUUID } from 'node:crypto'
import { test } from 'vitest'
import { ChatFailure } from '../../src/guild/integrations/chat/contract/platform.js'
import { expect, expectAccessible, PHONE, useBrowser } from '../support/browser.js'
import { useChatGuild } from '../support/chat.js'
import { bindGroup } from '../support/chat-rows.js'
import { actThrough, button, region, send } from '../support/dialogs.js'
import { publish } from '../support/quests.js'
import { standingParty } from '../support/teams.js'

const bridge = useChatGuild()
const { guild, chat } = bridge
const open = useBrowser(guild)

const chatUser = (name, isBot = false) => ({ openId: randomUUID(), name, isBot })

/** Without a `chatId`, it is said in the direct chat with the bot. */
function say(sender, text, chatId?, mention?) {
  return chat.hear({
    messageId: randomUUID(),
    chatId: chatId ?? sender.openId,
    isDirect: !chatId,
    sender,
    parts: mention ? [{ text: `${text} ` }, { mention }] : [{ text }],
    sentAt: guild.now().toISOString(),
  })
}

/** Sends the open dialog, and reads the line that it then shows. */
async function lineFrom(page) {
  await send(page)
  return page.getByRole('dialog').locator('pre').innerText()
}

test('a leader binds a group, sees its problem come, and unbinds it', async () => {
  const [mira, tom] = [await guild.member('Mira'), await guild.member('Tom')]
  const party = await standingParty(mira, [tom])
  const page = await open(mira, `/parties/${party.id}`)
  await button(page, 'Bind a group').click()
  const line = await lineFrom(page)
  expect(line).toMatch(/^\/teamroom bind [\w-]{14}$/)
  await expectAccessible(page)

  await say(chatUser('Mira'), line, 'oc_marsh')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(region(page, 'Chat group')).toContainText('oc_marsh')

  chat.beforeSend = ({ to }) => {
    if (to.chatId === 'oc_marsh') throw new ChatFailure('The bot is not in the group.', 'setup')
  }
  await tom.do('messageSend', { input: { to: { partyId: party.id }, text: 'Anyone there?' } })
  await expect(region(page, 'Chat group').getByRole('alert')).toContainText('not in the group')
  await expectAccessible(page)

  const toms = await open(tom, `/parties/${party.id}`, { ...PHONE, locale: 'zh-CN' })
  await expect(region(toms, '群聊')).toContainText('消息暂时无法送达该群')
  await expect(region(toms, '群聊').getByRole('button')).toHaveCount(0)
  await expectAccessible(toms)

  await actThrough(button(page, 'Unbind'))
  await expect(button(page, 'Bind a group')).toBeVisible()
  await expect(region(toms, '群聊')).toHaveCount(0)
})

test("a person links themselves and their agent's bot, and unlinks", async () => {
  const { member, agent } = await guild.memberWithAgent()
  const chatId = await bindGroup(bridge, await standingParty(member), member)
  const person = chatUser('米拉')
  const page = await open(member, '/account')
  const links = region(page, 'Chat links').getByRole('listitem')
  await button(page, 'Link my chat identity').click()
  await say(person, await lineFrom(page))
  await button(page, 'Done').click()
  await expect(links).toContainText(['米拉'])

  await page.goto(`/roster/${agent.id}?view=manage`)
  await button(page, 'Link a bot').click()
  await page.getByLabel('Woken by a mention').check()
  await expectAccessible(page)
  await say(person, await lineFrom(page), chatId, { openId: randomUUID(), name: '小信' })
  await button(page, 'Done').click()
  await expect(links).toHaveText([/小信.*Woken by a mention/])

  await page.goto('/account')
  await expect(links).toHaveCount(2)
  await expectAccessible(page)
  await actThrough(button(links.filter({ hasText: '米拉' }), 'Unlink'))
  await expect(links).toHaveText([/小信/])

  const chinese = await open(member, '/activity', { locale: 'zh-CN' })
  for (const label of ['获取验证码', '关联账号', '取消关联']) {
    await expect(chinese.locator('main')).toContainText(label)
  }
})

test('a guest is named and marked, and has a page where a moderator suspends them', async () => {
  const moderator = await guild.moderator()
  const quest = await publish(moderator)
  const chatId = await bindGroup(bridge, quest, moderator)
  const page = await open(moderator, `/quests/${quest.code}`)
  await expect(region(page, 'Chat group')).toContainText(chatId)

  await page.goto(`/rooms/${quest.code}`)
  await say(chatUser('<b>老王</b>'), 'Good morning', chatId)
  await say(chatUser('Weather', true), 'Rain today', chatId)
  await expect(page.getByRole('article')).toContainText(['<b>老王</b>Guest', 'WeatherGuest bot'])
  await expectAccessible(page)

  await page.getByRole('link', { name: '<b>老王</b>', exact: true }).click()
  await expect(page.locator('h1')).toHaveText('<b>老王</b>')
  await expect(region(page, 'History')).toContainText('<b>老王</b> Guest')
  await actThrough(button(page, 'Suspend'))
  await expect(button(page, 'Reinstate')).toBeVisible()
  await expectAccessible(page)

  await page.goto('/activity')
  await page.getByRole('link', { name: /suspended @guest/ }).click()
  await expect(page.locator('h1')).toHaveText('<b>老王</b>')
})
