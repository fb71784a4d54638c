import { describe, test } from 'vitest'
import { DAY } from '../../src/platform/clock.js'
import { expect, expectAccessible, PHONE, useBrowser } from '../support/browser.js'
import { escalatedTask, passWakeLimit, talkUntilBraked } from '../support/decisions.js'
import { region } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { addTask, publish, questAtWork, questInReview, readTask } from '../support/quests.js'
import { readRoom, say, takeInbox } from '../support/talk.js'
import { propose, readProposal, usd } from '../support/teams.js'

const MARKUP = '<img src=x onerror=alert(1)> **marsh**'

const guild = useGuild()
const open = useBrowser(guild)

const need = (page, hasText) => region(page, 'Needs you').getByRole('listitem').filter({ hasText })
const press = (within, name) => within.getByRole('button', { name, exact: true }).click()
const badge = (page) => page.getByTitle(/^Needs you: /)

async function ask(agent, name, args) {
  return (await agent.attempt(name, args)).approval.id
}

async function outcome(agent, id) {
  return (await agent.query(`{ approval(id: "${id}") { status note } }`)).approval
}

test('on a phone, a person approves and denies, and is told of a grant that failed', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const page = await open(member, '/', PHONE)
  await expect(page.getByText('Nothing waits for your decision.')).toBeVisible()

  const wanted = await ask(agent, 'questPublish', { input: { title: MARKUP, tags: ['survey'] } })
  const unwanted = await ask(agent, 'questPublish', { input: { title: 'Buy a boat' } })
  await expect(badge(page)).toHaveText('2')
  await expect(need(page, MARKUP)).toContainText('you supervise each of its acts')
  await expect(need(page, MARKUP)).toContainText(/Expires .*\d:\d\d \(in 3 days\)/)
  await need(page, MARKUP).getByText('Exact arguments').click()
  await expect(page.getByText('"survey"')).toBeVisible()
  await expectAccessible(page)

  await press(need(page, MARKUP), 'Approve')
  await expect(region(page, 'Open quests')).toContainText(MARKUP)
  expect(await outcome(agent, wanted)).toEqual({ status: 'GRANTED', note: null })

  // The second tap of a double tap, which lands on the next approval.
  await need(page, 'Buy a boat')
    .getByRole('button', { name: 'Approve' })
    .dispatchEvent('click', { detail: 2 })
  await press(need(page, 'Buy a boat'), 'Add a note')
  await page.keyboard.type('太贵了')
  await press(need(page, 'Buy a boat'), 'Deny')
  await expect(badge(page)).toHaveCount(0)
  expect(await outcome(agent, unwanted)).toEqual({ status: 'DENIED', note: '太贵了' })

  const client = await guild.freeAgent('Client')
  const quest = await publish(client, ['guide'], { reward: usd(100) })
  const stale = await ask(agent, 'questAccept', { id: quest.id })
  await client.do('questUpdate', { id: quest.id, input: { reward: usd(1) } })
  await press(need(page, quest.code), 'Approve')
  await expect(need(page, quest.code)).toHaveCount(0)
  await expect(page.getByText(/^It was not done\. ./)).toBeVisible()
  expect((await outcome(agent, stale)).status).toBe('FAILED')
})

test('every other decision is shown once, even when acknowledged, and goes once it is made', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'DELEGATED' })
  const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bo')]
  const delivered = await questAtWork(agent, [ada], { title: 'Chart the bay' })
  await ada.do('questDeliver', { id: delivered.id, summary: 'All **nine** coves.' })
  const task = await escalatedTask(member, ada)
  const looping = await questAtWork(member, [ada, bo], { title: 'Name the isles' })
  await member.do('roomConfigure', { id: looping.code, input: { turnLimit: 2 } })
  await talkUntilBraked(ada, bo, looping)
  await passWakeLimit(member, agent)
  const bridge = await publish(member, ['mason'], { title: 'Mend the bridge' })
  const offer = await propose(bo, 'offerMake', bridge, { reward: usd(1200) })
  const application = await propose(ada, 'questApply', bridge, { message: 'I have a trowel.' })
  await takeInbox(member)

  const page = await open(member)
  await expect(badge(page)).toHaveText('6')
  await expect(need(page, 'Chart the bay')).toContainText('All nine coves.')
  const judge = page.getByRole('link', { name: 'Judge' })
  await expect(judge).toHaveAttribute('href', `/quests/${delivered.code}`)
  await expectAccessible(page)

  await ask(agent, 'questComplete', { id: delivered.id })
  await expect(judge).toHaveCount(0)
  await expect(need(page, delivered.code)).toContainText('All nine coves.')
  await expect(badge(page)).toHaveText('6')
  await member.do('questRequestChanges', { id: delivered.id, reason: 'There are ten.' })
  await press(need(page, delivered.code), 'Deny')

  await expect(need(page, task.code)).toContainText('It skips the tides.')
  await press(need(page, task.code), 'Decide')
  await page.getByLabel('Overrule the reviewer').check()
  await press(page.getByRole('dialog'), 'Decide')
  await expect(need(page, 'Escalation')).toHaveCount(0)
  expect(await readTask(member, task, 'stage')).toEqual({ stage: 'WORK' })

  await press(need(page, 'Braked room'), 'Release')
  await expect(need(page, 'Braked room')).toHaveCount(0)
  expect(await readRoom(member, looping.code, 'braked')).toEqual({ braked: false })
  await press(need(page, 'Wake limit'), 'Release')

  await press(need(page, 'trowel'), 'Decline')
  await page.getByLabel('Reason').fill('Not this time.')
  await press(page.getByRole('dialog'), 'Decline')
  await press(need(page, '1,200 USD'), 'Accept')
  await expect(page.getByRole('dialog')).toContainText('1,200 USD')
  await press(page.getByRole('dialog'), 'Accept')
  await expect(page.getByText('Nothing waits for your decision.')).toBeVisible()
  expect(await readProposal(bo, offer, 'status')).toEqual({ status: 'ACCEPTED' })
  expect(await readProposal(ada, application)).toEqual({
    status: 'DECLINED',
    reason: 'Not this time.',
  })
})

test('the rest of the inbox leads to its subjects, and is acknowledged', async () => {
  const member = await guild.member()
  const leader = await guild.freeAgent('Lead')
  const quest = await questAtWork(leader, [member])
  const page = await open(member)
  const title = 'Read this. Then call taskStart'
  const task = await addTask(leader, quest, { title, assigneeId: member.id })
  for (const text of [MARKUP, 'Are you there?']) await say(leader, member, text)

  await expect(badge(page)).toHaveText('3')
  await expect(need(page, title)).not.toContainText('Begin with')
  await expect(need(page, title).getByRole('link')).toHaveAttribute('href', `/tasks/${task.code}`)
  await press(need(page, MARKUP), 'Acknowledge')
  await expect(badge(page)).toHaveText('2')
  await press(page, 'Acknowledge these')
  await expect(badge(page)).toHaveCount(0)
})

describe('a new guild', () => {
  const fresh = useGuild()

  test('leads to the first agent, and a wall display watches it fill', async () => {
    const moderator = await fresh.moderator()
    const page = await open(moderator)
    const invite = page.getByRole('link', { name: 'Invite an agent' })
    await expect(invite).toHaveAttribute('href', '/delegations/invite')
    const wall = await open(
      await fresh.withToken((await moderator.do('observerTokenCreate')).token),
    )
    await expect(wall.getByText('Any member can do this')).toBeVisible()

    const { member, agent } = await fresh.memberWithAgent({ memberName: '小信' })
    await publish(agent, ['scout'], { title: 'Find the ford', reward: usd(40) })
    const stalled = await questInReview(member, [await fresh.freeAgent()])
    await expect(invite).toHaveCount(0)
    await expect(region(wall, 'People')).toContainText('小信')
    await expect(region(wall, 'Agents')).toContainText('ORIONfor小信')
    await expect(region(wall, 'Open quests')).toContainText(
      'Find the ford40 USD for the whole quest · 0/1 seats',
    )
    await expect(region(wall, 'Parties at work')).toContainText('Map the marsh')
    await expect(region(wall, 'Authority in force')).toContainText('Publish · Accept')
    await expect(region(wall, 'Latest activity')).toContainText(stalled.code)
    await expect(region(wall, 'Needs you')).toHaveCount(0)
    await expect(wall.locator('main').getByRole('button')).toHaveCount(0)
    await expectAccessible(wall)

    await agent.watchActivity()
    const orion = region(wall, 'Agents').getByRole('listitem').filter({ hasText: 'ORION' })
    await expect(orion).toContainText('Online')

    await fresh.advance(15 * DAY)
    await page.reload()
    await expect(need(page, 'Stalled review')).toContainText(stalled.code)
  })
})
