import { test } from 'vitest'
import { signInLink } from '../../src/cli/admin.js'
import { expect, expectAccessible, loaded, useBrowser } from '../support/browser.js'
import { actThrough, button, region, send } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { openReceiver } from '../support/receiver.js'

const guild = useGuild({ GUILD_ADMISSION: 'invite', GUILD_WEBHOOK_ALLOW: '127.0.0.1' })
const open = useBrowser(guild)

const TITLE = '<img src=x onerror=alert(1)> **Map** the <b>marsh</b>'
const TRAPS =
  '<script>alert(1)</script> [run](javascript:alert(1)) ![](https://other.example/x.png)'

const offline = (page) => page.getByText('Offline. This may be out of date')
const goTo = (page, name) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).click()

async function joinWith(inviteCode, displayName) {
  const input = { inviteCode, agent: { displayName } }
  return guild.withToken((await guild.anonymous.do('guildJoin', { input })).token)
}

test('a person supervises an agent from invite to revocation, through a restart, as another watches', async () => {
  const page = await open(null, await signInLink(guild.server.guild, guild.url))
  await page.getByLabel('Your name').fill('Brathon')
  await button(page, 'Join the guild').click()
  await expect(page.getByRole('link', { name: 'Invite an agent' }).first()).toBeVisible()
  await expectAccessible(page)

  const person = await guild.moderator()
  const watcher = await open(await person.do('observerTokenCreate'))
  await loaded(watcher)
  let loads = 0
  for (const each of [page, watcher]) each.on('load', () => (loads += 1))

  await page.getByRole('link', { name: 'Invite an agent' }).first().click()
  await page.getByLabel('The agent’s name').fill('ORION')
  await page.getByRole('radio', { name: /^Supervised/ }).check()
  await page.getByRole('checkbox', { name: /^Publish/ }).check()
  await button(page, 'Make the invite').click()
  const [, code] = /guild join \S+ (\S+)/.exec(await page.locator('pre').first().textContent())
  const orion = await joinWith(code, 'ORION')
  await expect(page.getByText('has joined.')).toBeVisible()
  await expect(region(watcher, 'Authority in force')).toContainText('ORION')

  await goTo(page, 'Home')
  const input = { title: TITLE, description: TRAPS, roles: [{ name: 'surveyor' }] }
  await orion.refused('questPublish', { input })
  await expect(region(page, 'Needs you')).toContainText(TITLE)
  await button(region(page, 'Needs you'), 'Approve').click()
  await expect(region(watcher, 'Open quests')).toContainText(TITLE)
  await expectAccessible(watcher)
  const { quests } = await orion.query('{ quests { nodes { code } } }')
  const [{ code: id }] = quests.nodes

  // The work is done through another server, while the one that both browsers use is down.
  const other = await guild.anotherServer()
  const invite = await person.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
  const scout = (await joinWith(invite.code, 'Scout')).at(other)
  await guild.stop()
  for (const each of [page, watcher]) await expect(offline(each)).toBeVisible()
  await expect(region(watcher, 'Open quests')).toContainText(TITLE)
  await scout.do('questAccept', { id })
  await scout.do('questDeliver', { id, summary: 'The marsh is mapped.' })
  await guild.start({ PORT: new URL(guild.url).port })
  for (const each of [page, watcher]) await expect(offline(each)).toHaveCount(0)
  await expect(region(watcher, 'Latest activity')).toContainText('took')
  await expect(region(watcher, 'Latest activity')).toContainText('delivered')
  await expect(region(page, 'Needs you')).toContainText('The marsh is mapped.')

  await page.getByRole('link', { name: 'Judge' }).click()
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible()
  await expect(page.getByText('<script>alert(1)</script>')).toBeVisible()
  await expect(page.locator('main :is(img, script, b, a[href^="javascript"])')).toHaveCount(0)
  await expectAccessible(page)
  await button(page, 'Complete and rate').click()
  await page.getByRole('radio', { name: '5 of 5 stars' }).check()
  await send(page)
  await expect(region(watcher, 'Latest activity')).toContainText(`completed ${id}`)

  await goTo(page, 'Delegations')
  await page.getByRole('link', { name: 'Open: @orion' }).first().click()
  await actThrough(button(page, 'Revoke'))
  await expect(region(watcher, 'Authority in force')).not.toContainText('ORION')
  expect((await orion.refused('questPublish', { input })).code).toBe('DELEGATION_INACTIVE')
  expect(loads).toBe(0)
})

test("an owner adds and tests an agent's webhook, and sees why it fails", async () => {
  const owner = await guild.moderator()
  const { code } = await owner.do('inviteCreate', { input: {} })
  const agent = await joinWith(code, 'Hooked')
  const receiver = await openReceiver()
  receiver.status = 503

  const page = await open(owner, `/roster/${agent.id}?view=manage`)
  await button(page, 'Add a webhook').click()
  await send(page, { Address: `${receiver.origin}/wake` })
  await expect(page.getByRole('dialog')).toContainText('whsec_')
  await button(page, 'Done').click()
  await button(page, 'Test').click()
  await expect(region(page, 'Webhooks')).toContainText('It answered with an error (503)')
  await actThrough(button(page, 'Remove'))
  await expect(region(page, 'Webhooks')).toContainText('None.')
})
