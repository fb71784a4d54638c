import { test } from 'vitest'
import { expect, expectAccessible, PHONE, useBrowser } from '../support/browser.js'
import { button, region } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { addTask, questAtWork, readQuest } from '../support/quests.js'

const guild = useGuild()
const open = useBrowser(guild)

test('a delivery that is nested too deep for Markdown is shown as typed', async () => {
  const [mira, rover] = [await guild.member('Mira'), await guild.freeAgent()]
  const quest = await questAtWork(mira, [rover])
  const summary = `${'>'.repeat(3900)} <b>All done</b>`
  await rover.do('questDeliver', { id: quest.id, summary })
  const page = await open(mira, `/quests/${quest.code}`)
  await expect(region(page, 'Delivery')).toContainText(summary)
  await expect(button(page, 'Complete and rate')).toBeVisible()
  await expectAccessible(page)
})

test('a page that cannot be rendered says so, and the others still work', async () => {
  const page = await open(await guild.member(), '/roster')
  await page.route('**/graphql', (route) =>
    route.request().postData().includes('query PartyList')
      ? route.fulfill({ json: { data: { parties: null } } })
      : route.continue(),
  )
  const places = page.getByRole('navigation', { name: 'Main' })
  await places.getByRole('link', { name: 'Parties' }).click()
  await expect(page.locator('h1')).toHaveText('This page could not be shown')
  await places.getByRole('link', { name: 'Quests' }).click()
  await expect(page.locator('h1')).toHaveText('Quests')
})

test("a dialog outlasts an input method's Escape, and the sidebar follows a rename", async () => {
  const page = await open(await guild.member('Juna'), '/account')
  const name = page.getByRole('dialog').getByLabel('Name')
  await button(page, 'Edit profile').click()
  await name.fill('朱娜')
  await name.dispatchEvent('keydown', { key: 'Escape', isComposing: true })
  await name.press('Enter')
  await expect(page.getByTitle('Account')).toHaveText('朱娜')
})

test("on a phone in Chinese, a quest's code and an assignee's name are whole", async () => {
  const [mira, agent] = [await guild.member('Mira'), await guild.freeAgent('DesignMaster')]
  const quest = await questAtWork(mira, [agent])
  const task = await addTask(mira, quest, { assigneeId: agent.id })
  await mira.do('taskCancel', { id: task.id })
  const page = await open(mira, `/quests/${quest.code}`, { ...PHONE, locale: 'zh-CN' })
  await expect(button(page, '交付')).toBeVisible()
  await expect(page.locator('time').first()).toHaveText('刚刚')

  const clipped = (text) => text.evaluate((each) => each.scrollWidth - each.clientWidth)
  const assignee = region(page, '任务').getByText('DesignMaster')
  expect([await clipped(page.locator('h1')), await clipped(assignee)]).toEqual([0, 0])
  await page.setViewportSize({ width: 1280, height: 800 })
  expect(await clipped(assignee)).toBe(0)
})

test('a plain member approves an act and judges a delivery by keyboard alone', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const rover = await guild.freeAgent()
  const quest = await questAtWork(member, [rover])
  await rover.do('questDeliver', { id: quest.id })
  await agent.refused('questPublish', { input: { title: 'Buy a boat' } })
  const page = await open(member)

  async function reach(control) {
    await expect(control).toBeVisible()
    const focused = control.and(page.locator(':focus'))
    for (let tabs = 0; tabs < 15 && (await focused.count()) === 0; tabs += 1) {
      await page.keyboard.press('Tab')
    }
    await expect(control).toBeFocused()
  }
  async function use(control) {
    await reach(control)
    await page.keyboard.press('Enter')
  }

  await use(page.getByRole('link', { name: 'Skip to the page' }))
  await use(button(page, 'Approve'))
  await expect(region(page, 'Open quests')).toContainText('Buy a boat')
  await use(page.getByRole('link', { name: 'Judge' }))
  await use(button(page, 'Ask for changes'))
  await expect(page.getByLabel('What to change')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Ask for changes')).toBeFocused()
  await page.keyboard.press('Shift+Tab')
  await use(button(page, 'Complete and rate'))
  await reach(page.getByRole('radio', { name: '1 of 5 stars' }))
  await page.keyboard.press('ArrowRight')
  await use(button(page, 'Complete the quest'))
  await expect(page.getByRole('img', { name: '2 of 5 stars' })).toBeVisible()
  expect(await readQuest(member, quest)).toEqual({ status: 'COMPLETED' })
})
