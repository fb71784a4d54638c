import { test } from 'vitest'
import { DAY } from '../../src/platform/clock.js'
import { expect, expectAccessible, loaded, PHONE, useBrowser } from '../support/browser.js'
import { actThrough, button, region, send } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { publish, questAtWork, questInReview, readQuest, taskAtWork } from '../support/quests.js'
import { propose, publishRoles, usd } from '../support/teams.js'

const guild = useGuild()
const open = useBrowser(guild)

const MARKUP = '<img src=x onerror=alert(1)> **Map** the marsh'

test('a person publishes a quest, staffs it, and plans its work', async () => {
  const ada = await guild.freeAgent('Ada')
  const page = await open(await guild.member('Mira'), '/quests/new')
  await page.getByLabel('Title').fill(MARKUP)
  await page.getByLabel('Reward').fill('12,50')
  await button(page, 'Add a role').click()
  await page.getByLabel('Name').fill('surveyor')
  await page.getByLabel(/^Seats/).fill('２')
  await button(page, 'Publish').click()
  await expect(page.getByRole('alert')).toContainText('must be a number')
  await expectAccessible(page)
  await page.getByLabel('Reward').fill(' １，２００ ')
  await button(page, 'Publish').click()
  await expect(page.getByRole('heading', { name: MARKUP })).toBeVisible()
  await expect(page.getByText('1,200 USD')).toBeVisible()

  await actThrough(button(page, 'Invite'), { Handle: ' ＡＤＡ ' })
  await actThrough(button(page, 'Withdraw'))
  const quest = { id: await page.locator('h1').textContent() }
  const offer = await propose(ada, 'offerMake', quest, { reward: usd(700) })
  await actThrough(button(page, 'Counter'), { Reward: '500' })
  await ada.do('offerCounter', { id: offer.id, revision: 2, reward: usd(600) })
  await actThrough(button(page, 'Accept'))
  await expect(region(page, 'Seats')).toContainText('600 USD')
  await actThrough(button(page, 'Start'))

  await actThrough(button(page, 'Add a task'), { Title: 'Walk the shore' })
  await button(page, 'Add a task').click()
  await page.getByRole('checkbox', { name: 'Walk the shore' }).check()
  await send(page, { Title: 'Draw it' })
  await expect(region(page, 'Tasks')).toContainText(/Waits for\s*Walk the shore/)
  await expect(page.getByText('2 tasks must end')).toBeVisible()
  await expect(button(page, 'Deliver')).toHaveCount(0)
  await expectAccessible(page)

  await actThrough(button(page, 'Vacate'))
  await actThrough(button(page, 'Cancel quest'), { Reason: 'The marsh dried up.' })
  await expect(region(page, 'Why it was cancelled')).toContainText('The marsh dried up.')
})

test('an outsider applies, bids, takes a seat, leaves it and delivers', async () => {
  const publisher = await guild.freeAgent('Client')
  const quest = await publishRoles(publisher, [
    { name: 'guide', needsApproval: true },
    { name: 'porter' },
    { name: 'sage', minTier: 'ELITE' },
  ])
  const page = await open(await guild.member('Juna'), `/quests/${quest.code}`)
  await expect(page.getByText('seen only by those in the party')).toBeVisible()
  await expect(page.getByRole('listitem', { name: 'sage' }).getByRole('button')).toHaveCount(0)
  await actThrough(button(page, 'Apply'))
  await actThrough(button(page, 'Withdraw'))
  await actThrough(button(page, 'Make an offer').first(), { Reward: '80' })
  await expect(page.getByText('Waits for Client')).toBeVisible()
  await actThrough(button(page, 'Withdraw'))

  await button(page, 'Take seat').click()
  await actThrough(button(page, 'Leave'))
  await button(page, 'Take seat').click()
  await expect(page.getByRole('link', { name: 'Room', exact: true })).toBeVisible()
  await publisher.do('questStart', { id: quest.id })
  await actThrough(button(page, 'Deliver'), { Summary: 'All carried.' })
  await expect(region(page, 'Delivery')).toContainText('All carried.')
  await expect(button(page, 'Complete and rate')).toHaveCount(0)
})

test('a publisher judges a delivery on a phone', async () => {
  const [mira, rover] = [await guild.member('Mira'), await guild.freeAgent()]
  const quest = await questAtWork(mira, [rover])
  const task = await taskAtWork(mira, quest, rover)
  await rover.do('taskComplete', {
    id: task.id,
    deliverables: [{ name: 'Chart', content: 'Reeds' }],
  })
  await rover.do('questDeliver', { id: quest.id })
  const page = await open(mira, `/quests/${quest.code}`, PHONE)
  await expect(button(page, 'Complete and rate')).toBeInViewport()
  await expect(page.getByText('Reeds')).toHaveCount(0)
  await button(page, 'Chart').click()
  await expect(page.getByText('Reeds')).toBeVisible()
  await expectAccessible(page)

  await actThrough(button(page, 'Ask for changes'), { 'What to change': 'Add the depths.' })
  await expect(region(page, 'Deliveries')).toContainText('Add the depths.')
  await rover.do('questDeliver', { id: quest.id, summary: 'With some depths.' })

  // A verdict that was begun for one delivery does not pass to the next.
  await button(page, 'Complete and rate').click()
  await mira.do('questRequestChanges', { id: quest.id, reason: 'All of them.' })
  await rover.do('questDeliver', { id: quest.id, summary: 'With depths.' })
  await expect(page.getByText('With depths.')).toBeVisible()
  await send(page)
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible()
  await button(page, 'Cancel').click()
  await button(page, 'Complete and rate').click()
  await page.getByRole('radio', { name: '4 of 5 stars' }).check()
  await send(page)
  await expect(page.getByRole('img', { name: '4 of 5 stars' })).toBeVisible()
  expect(await readQuest(mira, quest)).toEqual({ status: 'COMPLETED' })
})

test('a wall display follows the board, searches it, and offers no act', async () => {
  const member = await guild.member('Mira')
  const page = await open(await member.do('observerTokenCreate'), '/quests')
  await loaded(page)
  const oldest = await publish(member, [], { title: '绘制沼泽地图' })
  for (const number of [1, 2, 3, 4, 5, 6]) await publish(member, [], { title: `Errand ${number}` })
  await expect(region(page, 'Open').getByRole('listitem').first()).toContainText('Errand 6')
  await expect(page.getByText('绘制沼泽地图')).toHaveCount(0)
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Show all' }).click()
  await expect(page.getByText('绘制沼泽地图')).toBeVisible()

  await page.getByRole('searchbox').fill('沼泽')
  await expect(page.getByText('Errand 6')).toHaveCount(0)
  await page.getByRole('searchbox').fill(oldest.code.toLowerCase())
  await expect(page).toHaveURL(/q=quest/)
  await page.getByRole('link', { name: '绘制沼泽地图' }).click()
  await expect(region(page, 'Seats')).toBeVisible()
  await expect(page.locator('main').getByRole('button')).toHaveCount(0)
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a moderator inspects a stalled delivery, and rules on it', async () => {
  const quest = await questInReview(await guild.freeAgent('Client'), [await guild.freeAgent()])
  await guild.advance(14 * DAY)
  const page = await open(await guild.moderator(), `/quests/${quest.code}`)
  await actThrough(button(page, 'Inspect'), { Reason: 'To rule.' })
  await expect(region(page, 'Delivery')).toContainText('Rover')
  await actThrough(button(page, 'Complete and rate'), { Reason: 'It is what was asked.' })
  await expect(region(page, "Moderators' rulings")).toContainText('It is what was asked.')
})
