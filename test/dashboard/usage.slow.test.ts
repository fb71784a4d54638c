import { test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.js'
import {
  BLANK,
  expect,
  expectAccessible,
  NEVER_REUSED,
  PHONE,
  useBrowser,
} from '../support/browser.js'
import { actThrough, button, region, send } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { agentInParty, readiness, startRun } from '../support/runs.js'
import { say, takeInbox } from '../support/talk.js'
import { usd } from '../support/teams.js'

const guild = useGuild()
const open = useBrowser(guild)

const row = (page, table, hasText) =>
  page.getByRole('table', { name: table }).getByRole('row').filter({ hasText })
const period = (page, hasText) =>
  page.getByRole('navigation', { name: 'Period' }).getByRole('link').filter({ hasText })
const limit = (page, hasText) => region(page, 'Budget').getByRole('listitem').filter({ hasText })

/** The browser is in Shanghai, which is eight hours ahead of UTC. */
async function advanceToLocalHour(hour) {
  const sinceMidnight = (guild.now().getTime() + 8 * HOUR) % DAY
  await guild.advance((hour * HOUR - sinceMidnight + DAY) % DAY)
}

/** Opens a page whose clock is the guild's. */
async function openNow(member, path, options = NEVER_REUSED) {
  const page = await open(null, BLANK, options)
  await page.clock.setFixedTime(guild.now())
  await page.goto(`${path}#token=${member.token}`)
  return page
}

/** Has the agent work for a minute on what waits for it. */
async function work(agent, cost?) {
  const { id } = await startRun(agent, { drivesModel: true })
  await agent.do('runReport', { id, usage: { cost } })
  await guild.advance(MINUTE)
  await agent.do('runComplete', { id })
}

async function answer({ member, agent }, cost?) {
  await say(member, agent, 'Please tidy up')
  await work(agent, cost)
}

test('last night is summed in the viewer’s time zone, with currencies and unknown costs apart', async () => {
  const world = await agentInParty(guild)
  const { member, agent, leader, quest } = world
  await advanceToLocalHour(12)
  await answer(world)
  await guild.advance(DAY)
  await answer(world, usd(5.00012345))
  await advanceToLocalHour(23)
  await say(leader, quest, `${agent.handle} please look`)
  await work(agent, usd(0.1))
  await advanceToLocalHour(2)
  await answer(world, usd(0.2))
  await answer(world, { amount: '3', currency: 'CNY' })
  await answer(world)
  await advanceToLocalHour(10)

  const page = await openNow(member, '/')
  await expect(region(page, 'Last night')).toContainText(
    /4 runs · 4 min \d+ s · 3 CNY and 0\.3 USD · plus the unknown cost of 1 run/,
  )
  await page.getByRole('link', { name: 'Cost and time' }).click()
  await expect(period(page, 'Last night')).toHaveAttribute('aria-current', 'page')
  await expect(
    page.getByText(/18:00 and .*09:00 \(Asia\/Shanghai\).*report their own cost/),
  ).toBeVisible()
  await expect(period(page, 'Today')).toContainText('3 CNY and 0.2 USD')
  await expect(row(page, 'By agent', 'ORION')).toContainText('3 CNY0.3 USD')
  await expect(row(page, 'By quest', 'Map the marsh')).toContainText('0.1 USD')

  await period(page, 'Last 7 days').click()
  await expect(page.getByRole('table', { name: 'By day' }).locator('td:last-child')).toHaveText([
    '3 CNY0.2 USDplus the unknown cost of 1 run',
    '5.1 USD',
    'Unknown',
  ])
  await expect(
    page.getByRole('img', { name: /^Cost a day in USD\. The most was 5\.1 USD/ }),
  ).toBeVisible()
  await expect(
    page.getByRole('img', { name: /^Cost a day in CNY\. The most was 3 CNY/ }),
  ).toBeVisible()
  await expect(page.getByRole('img', { name: /^Time a day/ })).toBeVisible()
  await expectAccessible(page)

  await row(page, 'By quest', 'Map the marsh').getByRole('link').click()
  await expect(region(page, 'Cost and time')).toContainText(/1 run · 1 min \d+ s · 0\.1 USD/)

  const phone = await openNow(member, '/runs?view=usage', { ...PHONE, locale: 'zh-CN' })
  await expect(row(phone, '按 Agent', 'ORION')).toContainText('不含 2 次运行的未知费用')
  await expectAccessible(phone)

  const ofLeader = await openNow(leader, '/runs?view=usage')
  await expect(ofLeader.getByText('No run started in this period.')).toBeVisible()
})

test('a warning leads to the budget, and raising the limit lets the work go on', async () => {
  const world = await guild.memberWithAgent()
  const { member, agent } = world
  await advanceToLocalHour(12)
  await takeInbox(agent)
  await answer(world)
  await takeInbox(member)

  const page = await openNow(member, `/roster/${agent.handle}`, PHONE)
  await page.getByRole('link', { name: 'Budget and rules' }).click()
  await expect(limit(page, 'Runs a day')).toContainText('1 of 200The default')
  await expect(limit(page, 'Cost a month')).toContainText('Cost unknown · No limit')
  await button(page, 'Change budget').click()
  await send(page, { 'Cost a month': '$10' })
  await expect(page.getByRole('dialog')).toContainText('The cost must be a number')
  await expectAccessible(page)
  await send(page, { 'Cost a month': '１０', Currency: 'usd', 'Minutes a day': '1,000' })
  await expect(limit(page, 'Cost a month')).toContainText('Unknown, of 10 USD')
  await expect(limit(page, 'Minutes a day')).toContainText('1 of 1,000')
  await expect(limit(page, 'Runs a day')).toContainText('The default')

  await page.goto('/')
  await answer(world, usd(8))
  await page.getByRole('link', { name: /8 of its 10 USD/ }).click()
  await expect(limit(page, 'Cost a month')).toContainText('Nearly used up8 USD of 10 USD')
  await expect(limit(page, 'Cost a month')).toContainText('plus the unknown cost of 1 run')

  await page.goto('/')
  await answer(world, usd(2.5))
  await say(member, agent, 'One more thing')
  await page.getByRole('link', { name: /10\.5 of its 10 USD/ }).click()
  await expect(limit(page, 'Cost a month')).toContainText('Used up10.5 USD of 10 USD')
  await expectAccessible(page)
  expect((await readiness(agent)).isReady).toBe(false)

  await actThrough(button(page, 'Change budget'), { 'Cost a month': '50', 'Minutes a day': '' })
  await expect(limit(page, 'Minutes a day')).toContainText('3 of 720The default')
  await expect(page.getByText('Used up', { exact: true })).toHaveCount(0)
  await work(agent, { amount: '3', currency: 'CNY' })

  await expect(region(page, 'Budget')).toContainText('It reported a cost in CNY')
  await expect(limit(page, 'Cost a month')).toContainText('10.5 USD of 50 USD')
  await button(page, 'Go on with this limit').click()
  await expect(region(page, 'Budget')).not.toContainText('It reported a cost in CNY')

  await region(page, 'Budget').getByRole('link', { name: 'Cost and time' }).click()
  await expect(period(page, 'Today')).toContainText('3 CNY and 10.5 USD')
})
