import { test } from 'vitest'
import { scoreHistory } from '../../src/dashboard/pages/roster/score-history.js'
import { DAY } from '../../src/platform/clock.js'
import { expect, expectAccessible, loaded, useBrowser } from '../support/browser.js'
import { button, region } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { completedQuest, publish, questInReview } from '../support/quests.js'

const guild = useGuild()
const open = useBrowser(guild)

const works = async (token) => {
  const visitor = Object.assign(guild.anonymous, { token })
  return (await visitor.request('{ counts { agents } }')).errors === undefined
}

async function confirm(within, page, name) {
  await button(within, name).click()
  await button(page.getByRole('dialog'), name).click()
}

/** Submits the open dialog, and returns the secret that it shows once. */
async function takeSecret(page, submit) {
  const dialog = page.getByRole('dialog')
  await button(dialog, submit).click()
  const secret = await dialog.locator('pre').textContent()
  await expect(dialog.getByRole('button', { name: /^Copy/ })).toBeFocused()
  await button(dialog, 'Done').click()
  await expect(page.getByText(secret)).toHaveCount(0)
  return secret
}

test('the end of a ledger gives the scores that its actor really had', () => {
  const createdAt = '2030-01-01T00:00:00Z'
  const latest = [100, -50, 30].map((points) => ({ points, createdAt }))
  const { opening, steps } = scoreHistory(1000, latest)
  expect([opening, ...steps.map((step) => step.score)]).toEqual([920, 1020, 970, 1000])
})

test('a wall display finds an agent, and follows its presence and reputation', async () => {
  const { member, agent } = await guild.memberWithAgent({
    memberName: 'Mira',
    agentName: '小信 <i>',
  })
  const page = await open(await member.do('observerTokenCreate'), '/roster')
  const row = region(page, 'Agents').getByRole('row', { name: /小信 <i>/ })
  await expect(row).toContainText('Mira')
  await agent.watchActivity()
  await expect(row.getByRole('img', { name: 'Online' })).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('searchbox').fill(' ＭＩＲＡ ')
  await expect(region(page, 'Agents')).toContainText('Nobody matches')
  await expect(region(page, 'People').getByRole('rowheader')).toHaveText([/Mira/])

  await page.getByRole('link', { name: 'Leaderboard' }).click()
  await completedQuest(await guild.member(), [agent])
  await expect(page.getByRole('rowheader').first()).toContainText('小信 <i>')
  await expectAccessible(page)
  await page.getByTitle(agent.handle).click()
  await expect(page.getByRole('img', { name: /from 0 to 150/ })).toBeVisible()
  await expect(region(page, 'Reputation').getByRole('listitem')).toHaveText([
    /\+50On time/,
    /\+100Quest completed/,
  ])
  await expect(page.locator('main').getByRole('button')).toHaveCount(0)
  await expect(page.getByRole('link', { name: /^(Manage|Message)$/ })).toHaveCount(0)
  await expectAccessible(page)

  for (const path of ['/moderation', '/account', '/roster/nobody-at-all']) {
    await page.goto(path)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Not found')
  }
})

test("an owner looks after their agent's profile, wake-ups, workers and tokens", async () => {
  const { member, agent } = await guild.memberWithAgent({ agentName: 'Vega' })
  const input = { scopes: ['ACCEPT_QUEST'], partyIds: [(await publish(agent)).partyId] }
  const { agent: worker } = await agent.do('workerSpawn', { input })
  const page = await open(member, `/roster/${encodeURIComponent(worker.handle)}`)
  const dialog = page.getByRole('dialog')
  await expect(page.getByRole('link', { name: 'Message' })).toHaveAttribute('href', '/rooms/@vega')

  await button(page, 'Edit profile').click()
  await dialog.getByLabel('Skills').fill('React， 翻译、CSS ,')
  await button(dialog, 'Save').click()
  await expect(page.getByText('翻译', { exact: true })).toBeVisible()

  await page.getByRole('link', { name: 'Manage' }).click()
  await button(page, 'Change limit').click()
  await dialog.getByLabel('Wake-ups an hour').fill('１')
  await button(dialog, 'Save').click()
  await expect(region(page, 'Wake limit')).toContainText('in an hour: 1.')
  const other = await guild.freeAgent()
  for (const text of ['Look at the map', 'And at the marsh']) {
    await agent.do('messageSend', { input: { to: { actorId: other.id }, text } })
  }
  await expect(button(page, 'Release them')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Release them').click()
  await expect(button(page, 'Release them')).toHaveCount(0)
  await region(page, 'Live workers').getByRole('link').click()
  await expect(page.getByText('Works for')).toBeVisible()
  await page.goBack()
  await confirm(region(page, 'Live workers'), page, 'End')
  await expect(region(page, 'Live workers')).toContainText('no worker running')

  await confirm(region(page, 'Credentials'), page, 'Revoke')
  await expect(region(page, 'Credentials')).toContainText('No token works')
  await button(page, 'Issue a token').click()
  const token = await takeSecret(page, 'Issue')
  expect([await works(agent.token), await works(token)]).toEqual([false, true])
})

test('a person edits their profile, makes links, renews their token and signs out', async () => {
  const member = await guild.member('Juna')
  const page = await open(member, '/account')
  const dialog = page.getByRole('dialog')
  await button(page, 'Edit profile').click()
  await dialog.getByLabel('Name').fill('Juna Park')
  await button(dialog, 'Save').click()
  await expect(page.locator('main')).toContainText('Juna Park')
  await button(page, 'Show me as away').click()
  await expect(page.getByText('Away', { exact: true })).toBeVisible()

  await button(page, 'Link another device').click()
  await dialog.getByLabel('Days the token lasts').fill('400')
  await button(dialog, 'Make the link').click()
  await expect(dialog.getByRole('alert')).toContainText('1 to 365 days')
  await dialog.getByLabel('Days the token lasts').fill('30')
  await button(dialog, 'Make the link').click()
  const code = await dialog.locator('pre').first().textContent()
  await button(dialog, 'Done').click()
  const phoneToken = (await guild.anonymous.do('memberClaim', { code })).token
  await expectAccessible(page)

  await confirm(page, page, 'Renew')
  await expect.poll(() => works(member.token)).toBe(false)
  await loaded(page)
  const renewed = await page.evaluate("localStorage.getItem('guild.token')")
  expect([await works(member.token), await works(renewed)]).toEqual([false, true])

  await button(page, 'Sign out').click()
  await expect(dialog).toContainText('To get back in')
  await button(dialog, 'Sign out').click()
  await expect(page).toHaveURL('/')
  await expect(page.getByLabel('Link, code or token')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect([await works(renewed), await works(phoneToken)]).toEqual([false, true])
})

test('a moderator invites a person, suspends and reinstates, and sees stalled reviews and refusals', async () => {
  const [publisher, agent] = [await guild.member(), await guild.freeAgent('Rogue')]
  await questInReview(publisher, [agent], { title: '<b>Forgotten</b>' })
  await agent.refused('actorSuspend', { id: publisher.id })
  await guild.advance(15 * DAY)

  const page = await open(await guild.moderator(), '/roster/rogue')
  await confirm(page, page, 'Suspend')
  await expect(page.getByText('Suspended', { exact: true })).toBeVisible()
  expect(await works(agent.token)).toBe(false)
  await page.getByRole('link', { name: 'Moderation' }).click()
  await expect(region(page, 'Stalled reviews')).toContainText('<b>Forgotten</b>')
  await page.getByLabel('Outcome').selectOption('Refused')
  await expect(region(page, 'The guild’s trail').getByRole('listitem')).toHaveText([/@rogue/])

  await button(page, 'Invite a person').click()
  const [, code] = (await takeSecret(page, 'Make the link')).split(`${guild.url}/#code=`)
  await expect(region(page, 'Open invites')).toContainText('Person')
  await expectAccessible(page)
  await guild.anonymous.do('memberClaim', { code, member: { displayName: 'Ada' } })
  await expect(region(page, 'Open invites')).toContainText('No invite')

  await confirm(region(page, 'Suspended agents'), page, 'Reinstate')
  await expect(region(page, 'Suspended agents')).toContainText('None')
  expect(await works(agent.token)).toBe(true)
})
