import { test } from 'vitest'
import {
  BLANK,
  expect,
  expectAccessible,
  NEVER_REUSED,
  PHONE,
  useBrowser,
} from '../support/browser.js'
import { button, region, send } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { addTask, publish, questAtWork, taskAtWork } from '../support/quests.js'

const guild = useGuild()
const open = useBrowser(guild)

const YEAR = new Date().getFullYear() + 1

test.each([
  ['zh-CN', 'Asia/Shanghai', '06-10T07:00+08:00', '06-11T20:00+08:00', /6月11日 20:00.*明天/],
  ['en-GB', 'Asia/Shanghai', '06-10T07:00+08:00', '06-11T20:00+08:00', /11 Jun.*20:00.*tomorrow/],
  ['en-GB', 'Asia/Shanghai', '06-10T23:00+08:00', '06-12T01:00+08:00', /12 Jun.*01:00.*in 2 days/],
  ['zh-CN', 'Asia/Shanghai', '06-10T20:00+08:00', '06-09T07:00+08:00', /6月9日 07:00.*昨天/],
  ['en-GB', 'America/Denver', '06-10T07:00-06:00', '06-11T20:00-06:00', /11 Jun.*20:00.*tomorrow/],
  ['en-GB', 'Asia/Shanghai', '06-10T07:00+08:00', '06-10T08:40+08:00', /08:40.*in 1 hr/],
  ['en-GB', 'Asia/Shanghai', '06-10T07:00+08:00', '09-01T09:30+08:00', /1 Sept? \d+, 09:30$/],
])('in %s and %s at %s, a deadline of %s', async (locale, timezoneId, now, due, words) => {
  const mira = await guild.member()
  const deadline = new Date(`${YEAR}-${due}`).toISOString()
  const quest = await publish(mira, ['guide'], { deadline })
  const page = await open(null, BLANK, { locale, timezoneId })
  await page.clock.setFixedTime(`${YEAR}-${now}`)
  await page.goto(`/quests/${quest.code}#token=${mira.token}`)
  await expect(page.locator(`time[datetime="${deadline}"]`)).toHaveText(words)
})

test('every time that lies ahead is shown to the minute, also on a phone', async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const rover = await guild.freeAgent()
  const deadline = new Date(Date.now() + 5 * 86_400_000).toISOString()
  const quest = await questAtWork(member, [rover], { deadline })
  const task = await taskAtWork(member, quest, rover, { deadline })
  await member.do('delegationUpdate', { id: delegationId, input: { expiresAt: deadline } })
  await member.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
  await agent.refused('questPublish', { input: { title: 'Buy a boat' } })
  const page = await open(member, '/', PHONE)
  const soon = Date.now() + 120_000
  const ahead = () =>
    page
      .locator('time:visible')
      .evaluateAll(
        (all, from) =>
          all.filter((time) => Date.parse(time.dateTime) > from).map((time) => time.textContent),
        soon,
      )

  const lists = ['', 'quests', 'delegations', 'delegations/invite', 'account']
  const things = [`quests/${quest.code}`, `tasks/${task.code}`, `delegations/${delegationId}`]
  for (const address of [...lists, ...things]) {
    if (address) await page.goto(`/${address}`)
    await expectAccessible(page)
    expect(await ahead(), address).not.toEqual([])
    for (const text of await ahead()) expect(text, address).toMatch(/\d\d:\d\d/)
  }
})

test('an amount with two readings is refused, with a way to write each', async () => {
  const page = await open(await guild.member(), '/quests/new')
  await page.getByLabel('Title').fill('Map the marsh')
  await page.getByLabel('Reward').fill('1.125')
  await button(page, 'Publish').click()
  await expect(page.getByRole('alert')).toContainText('Write 1125 for thousands, or 1.1250 for')
  await page.getByLabel('Reward').fill('1.1250')
  await button(page, 'Publish').click()
  await expect(page.getByText('1.125 USD')).toBeVisible()
})

test('a bar shows the count that stands beside it', async () => {
  const [mira, rover] = [await guild.member('Mira'), await guild.freeAgent()]
  const quest = await questAtWork(mira, [rover], { title: 'Count the sheep' })
  for (const reviewerId of [null, null, mira.id]) {
    const { id } = await taskAtWork(mira, quest, rover, { reviewerId })
    await rover.do('taskComplete', { id })
  }
  const page = await open(mira, `/quests/${quest.code}`)
  const share = () => page.getByRole('progressbar').evaluate((bar) => bar.position)
  await expect(region(page, 'Tasks')).toContainText('2/3')
  expect(await share()).toBeCloseTo(2 / 3)
  await page.goto('/parties?mine=yes')
  expect(await share()).toBeCloseTo(2 / 3)
})

/** Clicks twice on one spot, the second time after the page has shown what the first did. */
async function slowDoubleClick(control, afterFirst) {
  const { mouse } = control.page()
  await control.click({ trial: true })
  const { x, y, width, height } = await control.boundingBox()
  await mouse.click(x + width / 2, y + height / 2)
  await expect(afterFirst).toBeEnabled()
  await mouse.down({ clickCount: 2 })
  await mouse.up({ clickCount: 2 })
}

/** The names of the mutations that the page sends from now on. */
function watchActs(page) {
  const acts = []
  page.on('request', (request) => {
    const name = /mutation (\w+)Mutation/.exec(request.postData() ?? '')?.[1]
    if (name) acts.push(name)
  })
  return acts
}

test('a double click on a toggle acts once', async () => {
  const { member, delegationId } = await guild.memberWithAgent()
  const quest = await publish(member)
  const page = await open(member, `/delegations/${delegationId}`)
  const acts = watchActs(page)
  await slowDoubleClick(button(page, 'Pause'), button(page, 'Resume'))
  await page.goto(`/quests/${quest.code}`)
  await slowDoubleClick(button(page, 'Share with peers'), button(page, 'Stop sharing'))
  await page.goto('/account')
  await slowDoubleClick(button(page, 'Show me as away'), button(page, 'Show me as back'))
  await page.reload()
  expect(acts).toEqual(['DelegationPause', 'QuestUpdate', 'MemberUpdate'])
})

test('a key that is pressed twice, or held down, pauses once', async () => {
  const { member, delegationId } = await guild.memberWithAgent()
  const page = await open(null, BLANK, NEVER_REUSED)
  await page.clock.install()
  await page.goto(`/delegations/${delegationId}#token=${member.token}`)
  await button(page, 'Pause').focus()
  const acts = watchActs(page)
  await page.clock.pauseAt(Date.now() + 10_000)
  await page.keyboard.press('Enter')
  await expect(button(page, 'Resume')).toBeFocused()
  await page.keyboard.down('Enter')
  await page.clock.resume()
  await expect(button(page, 'Resume')).toBeEnabled()
  await page.keyboard.down('Enter')
  await page.reload()
  expect(acts).toEqual(['DelegationPause'])
})

test('a plan for a task that names no reviewer waits for the leader', async () => {
  const [mira, rover] = [await guild.member('Mira'), await guild.freeAgent()]
  const quest = await questAtWork(mira, [rover])
  const { id, code } = await addTask(mira, quest, { assigneeId: rover.id, requiresPlan: true })
  await rover.do('planSubmit', { id, text: 'Do nothing.' })
  const page = await open(mira, `/tasks/${code}`)
  await expect(page.locator('[aria-current=step]')).toContainText(/Plan review.*Mira/)
  await button(page, 'Approve').click()
  await send(page)
  await expect(page.locator('[aria-current=step]')).toContainText('Work')
})
