import { test } from 'vitest'
import { expect, expectAccessible, PHONE, useBrowser } from '../support/browser.js'
import { useGuild } from '../support/guild.js'
import { addTask, publish, questAtWork } from '../support/quests.js'
import { say } from '../support/talk.js'

const MARKUP = '<script>alert(1)</script> *ford*'

const guild = useGuild()
const open = useBrowser(guild)

const rows = (page, hasText = '') => page.locator('main').getByRole('listitem').filter({ hasText })
const linkIn = (row) => row.getByRole('link').first()

test('the stream is live, leads to its subjects, and keeps its filters in the address', async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const scout = await guild.freeAgent('小信')
  const page = await open(member, '/activity')
  const quest = await questAtWork(agent, [scout], { title: MARKUP })
  const task = await addTask(agent, quest)
  const other = await publish(scout, [], { title: 'Count the herons' })
  await expect(rows(page).first()).toContainText(other.code)
  await expect(linkIn(rows(page, task.code))).toHaveAttribute('href', `/tasks/${task.code}`)
  await expect(linkIn(rows(page, MARKUP).last())).toHaveAttribute('href', `/quests/${quest.code}`)
  await expectAccessible(page)

  await page.getByLabel('Kind').selectOption('Delegations and approvals')
  await expect(rows(page)).toHaveCount(1)
  await expect(linkIn(rows(page))).toHaveAttribute('href', `/delegations/${delegationId}`)
  await page.getByLabel('Kind').selectOption('Quests')

  await page.getByRole('combobox', { name: 'Person or agent' }).fill(' ＠ｏｒｉｏｎ ')
  await expect(page.getByRole('option', { name: '@orion' })).toHaveAttribute('data-active-item')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL('/activity?kind=quests&actor=%40orion')
  await expect(rows(page, quest.code).first()).toBeVisible()
  await expect(rows(page, other.code)).toHaveCount(0)

  const questBox = page.getByRole('combobox', { name: 'Quest title or code' })
  await questBox.fill('dragons')
  await expect(page.getByText('No match.')).toBeVisible()
  await questBox.fill('HERONS')
  await page.getByRole('option', { name: 'Count the herons' }).click()
  await expect(page.getByText('Nothing that you may see matches.')).toBeVisible()
  await page.reload()
  await expect(questBox).toHaveValue(other.code)
  await page.getByRole('button', { name: 'Clear: Person or agent' }).click()
  await expect(rows(page)).toHaveCount(1)
})

test('a wall display pages through what is public, with Chinese beside the English', async () => {
  const member = await guild.member()
  const quest = await questAtWork(member, [await guild.freeAgent()])
  for (let count = 0; count < 50; count++) await say(member, 'hall', 'Hear ye.')
  const task = await addTask(member, quest)
  const observer = await guild.withToken((await member.do('observerTokenCreate')).token)

  const page = await open(observer, '/activity', { ...PHONE, locale: 'zh-CN' })
  await expect(rows(page, '发送消息')).toHaveCount(50)
  await expect(rows(page, task.code)).toHaveCount(0)
  await page.getByRole('link', { name: '下一页' }).click()
  await expect(rows(page, quest.code).last()).toContainText('发布委托')
  await expectAccessible(page)
})
