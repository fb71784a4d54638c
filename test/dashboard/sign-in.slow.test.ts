import { test } from 'vitest'
import { signInLink } from '../../src/cli/admin.js'
import { expect, expectAccessible, loaded, PHONE, useBrowser } from '../support/browser.js'
import { useGuild } from '../support/guild.js'

const guild = useGuild()
const open = useBrowser(guild)

const signedInAs = (page, name) => expect(page.getByTitle('Account')).toHaveText(name)

async function paste(page, text) {
  await page.getByLabel('Link, code or token').fill(text)
  await page.keyboard.press('Enter')
}

test("the first link makes a moderator, and the operator's later ones sign them in once", async () => {
  const page = await open(null, await signInLink(guild.server.guild, guild.url))
  await page.getByLabel('Your name').fill('Brathon')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Join the guild' }).click()
  await signedInAs(page, 'Brathon')
  await expect(page.getByRole('link', { name: 'Moderation' })).toBeVisible()
  await expect(page).toHaveURL('/')

  const link = await signInLink(guild.server.guild, guild.url)
  const second = await open(null, link)
  await signedInAs(second, 'Brathon')
  await second.reload()
  await signedInAs(second, 'Brathon')

  const third = await open(null, link)
  await expect(third.getByRole('alert')).toContainText('is used')
})

test('a claim code works however it is retyped, and a wrong one is kept for mending', async () => {
  const { memberClaimCode } = await guild.anonymous.do('guildJoin', {
    input: { member: { displayName: '小信' }, agent: { displayName: 'ORION' } },
  })
  const page = await open(null, '/quests', PHONE)
  await paste(page, 'abcd-1234')
  await expect(page.getByRole('alert')).toContainText('is not a code of this guild')
  await expect(page.getByLabel('Link, code or token')).toHaveValue('abcd-1234')
  await expectAccessible(page)

  await paste(page, ` ${memberClaimCode.toUpperCase().replaceAll('-', '－')} `)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Quests')
  await page.getByRole('button', { name: 'Menu' }).click()
  await signedInAs(page, '小信')
})

test("a moderator's invite asks for a name", async () => {
  const moderator = await guild.moderator()
  const { code } = await moderator.do('inviteCreate', { input: { kind: 'MEMBER' } })
  const page = await open(null)
  await paste(page, `${guild.url}/#code=${code}`)
  await page.getByLabel('Your name').fill('Juna')
  await page.keyboard.press('Enter')
  await signedInAs(page, 'Juna')
  await expect(page.getByRole('link', { name: 'Moderation' })).toHaveCount(0)
})

test("a token's link leads to its page, and is cleared from the address", async () => {
  const page = await open(await guild.member('Mira'), '/quests?q=map')
  await signedInAs(page, 'Mira')
  await expect(page).toHaveURL('/quests?q=map')
})

test('a code that was spent just before an outage still signs in after a reload', async () => {
  const { memberClaimCode } = await guild.anonymous.do('guildJoin', {
    input: { member: { displayName: 'Noor' }, agent: { displayName: 'Scribe' } },
  })
  const page = await open(null)
  await page.route('**/graphql', (route) =>
    route.request().postData().includes('memberClaim') ? route.continue() : route.abort(),
  )
  await paste(page, memberClaimCode)
  await expect(page.getByText('The guild cannot be reached')).toBeVisible()
  await page.reload()
  await page.unrouteAll()
  await signedInAs(page, 'Noor')
})

test("a second person's link is said to last only for its tab", async () => {
  const page = await open(await guild.member('Mira'))
  await signedInAs(page, 'Mira')
  const other = await page.context().newPage()
  await other.goto(`/#token=${(await guild.member('Noor')).token}`)
  await signedInAs(other, 'Noor')
  await expect(other.getByText('this sign-in ends with this tab')).toBeVisible()
})

test('a token that is revoked ends the sign-in at once', async () => {
  const member = await guild.member('Mira')
  const page = await open(member)
  await signedInAs(page, 'Mira')
  await member.do('credentialRevoke', { id: member.credentialId })
  await expect(page.getByRole('alert')).toContainText('revoked')
  await expect(page.getByLabel('Link, code or token')).toBeVisible()
})

test('the language and the theme follow the browser, and can be chosen', async () => {
  const page = await open(await guild.member(), '/', { locale: 'zh-CN', colorScheme: 'dark' })
  // The home page links to the roster too, once it has loaded.
  const place = (menu, name) =>
    page.getByRole('navigation', { name: menu }).getByRole('link', { name, exact: true })
  await loaded(page)
  await expect(place('主导航', '名册')).toBeVisible()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(14, 15, 17)')

  await page.getByRole('button', { name: '主题' }).click()
  await page.getByRole('button', { name: 'English' }).click()
  await expect(place('Main', 'Roster')).toBeVisible()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(246, 246, 244)')
})
