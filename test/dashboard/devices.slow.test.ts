import decodeQR from 'qr/decode.js'
import { test } from 'vitest'
import { expect, expectAccessible, PHONE, useBrowser } from '../support/browser.js'
import { actThrough, button, send } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { Visitor } from '../support/visitor.js'
import { LOOPBACK_ALLOWED } from '../support/webhooks.js'

const guild = useGuild(LOOPBACK_ALLOWED)
const open = useBrowser(guild)

const signedInAs = (page, name) => expect(page.getByTitle('Account')).toHaveText(name)
const isWall = (page) => expect(page.getByText('Wall display, read-only')).toBeVisible()
const signInField = (page) => page.getByLabel('Link, code or token')
const tokenIn = (page, storage = 'localStorage') => page.evaluate(`${storage}['guild.token']`)
const works = async (token) =>
  (await new Visitor(guild, token).request('{ viewer { id } }')).status === 200

/** A browser with a credential of its own, as the operator's link or an invite gives. */
async function browserOf(member, path = '/') {
  const { code } = await member.do('signInCodeCreate')
  const page = await open(null, `${path}#code=${code}`)
  await expect(page.getByTitle('Account')).toBeVisible()
  return page
}

async function newTab(page, address = '/') {
  const tab = await page.context().newPage()
  await tab.goto(address)
  return tab
}

/** Reads the QR code from the screen's pixels, as a camera would. */
async function scan(page) {
  const picture = await page.getByRole('img', { name: 'QR code' }).screenshot()
  const { data, ...size } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const { width, height } = image
      const canvas = new OffscreenCanvas(width, height).getContext('2d')
      canvas.drawImage(image, 0, 0)
      return { width, height, data: canvas.getImageData(0, 0, width, height).data }
    },
    [...picture],
  )
  return decodeQR({ ...size, data })
}

async function makeLink(page, opener) {
  await button(page, opener).click()
  await send(page)
  const link = await scan(page)
  const code = await page.getByRole('figure', { name: 'Code' }).innerText()
  await expectAccessible(page)
  await button(page, 'Done').click()
  return { link, code: code.trim() }
}

async function wallLinkOf(member) {
  return `/#wall=${(await member.do('signInCodeCreate', { kind: 'OBSERVER' })).code}`
}

test('signing out keeps the webhooks that the browser added, until its token is revoked', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const page = await browserOf(member)
  const token = await tokenIn(page)
  const input = { url: `${guild.url}/hook` }
  await new Visitor(guild, token).do('webhookCreate', { agentId: agent.id, input })
  const webhooks = async () => (await agent.query('{ webhooks { nodes { id } } }')).webhooks.nodes

  const otherTab = await newTab(page)
  await page.getByTitle('Account').click()
  await actThrough(button(page, 'Sign out'))
  for (const tab of [page, otherTab]) await expect(signInField(tab)).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect([await works(token), await works(member.token)]).toEqual([false, true])
  expect(await webhooks()).toHaveLength(1)

  const elsewhere = await open(member, '/account?credentials=ended')
  await expect(elsewhere.getByText('signed out')).toBeVisible()
  await actThrough(button(elsewhere, 'Revoke'))
  expect(await webhooks()).toEqual([])
})

test('a pasted token is only forgotten, unless the person asks to end it everywhere', async () => {
  const { member, agent } = await guild.memberWithAgent()
  await member.do('webhookCreate', { agentId: agent.id, input: { url: `${guild.url}/hook` } })
  const page = await open(member, '/account')
  await actThrough(button(page, 'Sign out'))
  await expect(signInField(page)).toBeVisible()
  expect([await tokenIn(page), await works(member.token)]).toEqual([undefined, true])

  await page.goto(`/account#token=${member.token}`)
  await button(page, 'Sign out').click()
  await page.getByRole('checkbox').check()
  await send(page)
  await expect(signInField(page)).toBeVisible()
  expect(await works(member.token)).toBe(false)
  expect((await agent.query('{ webhooks { nodes { id } } }')).webhooks.nodes).toHaveLength(1)
})

test('a device link signs in one browser, by its QR code or typed', async () => {
  const member = await guild.member('Mira')
  const page = await open(member, '/account', { colorScheme: 'dark' })
  const { link } = await makeLink(page, 'Link another device')
  const phone = await open(null, link)
  await signedInAs(phone, 'Mira')

  const third = await open(null, link, PHONE)
  await expect(third.getByRole('alert')).toContainText('used')
  await signInField(third).fill((await makeLink(page, 'Link another device')).code.toLowerCase())
  await signInField(third).press('Enter')
  await expect(third.locator('h1')).toHaveText('Home')

  await actThrough(button(page, 'End all other tokens'))
  for (const each of [phone, third]) await expect(signInField(each)).toBeVisible()
  await page.reload()
  await signedInAs(page, 'Mira')
})

test('a moderator gives a person who is locked out a one-time link', async () => {
  const [member, moderator] = [await guild.member('Noor'), await guild.moderator()]
  const page = await open(moderator, `/roster/${member.id}?view=manage`)
  await actThrough(button(page, 'End all tokens'))
  expect(await works(member.token)).toBe(false)
  const { link } = await makeLink(page, 'Make a sign-in link')
  await signedInAs(await open(null, link), 'Noor')
  await expect((await open(null, link)).getByRole('alert')).toContainText('used')
})

test('a wall link signs every account out of its browser, and none comes back', async () => {
  const [mira, noor] = [await guild.member('Mira'), await guild.member('Noor')]
  const page = await browserOf(mira, '/account')
  const noorsTab = await newTab(page, `/#code=${(await noor.do('signInCodeCreate')).code}`)
  await signedInAs(noorsTab, 'Noor')
  const tokens = [await tokenIn(page), await tokenIn(noorsTab, 'sessionStorage')]
  const awayTab = await newTab(page, `/#token=${noor.token}`)
  await signedInAs(awayTab, 'Noor')
  await awayTab.goto('/healthz')
  const { link } = await makeLink(page, 'Link a wall display')

  const wall = await newTab(page, link)
  await expect(wall.getByText('signed in as Mira')).toBeVisible()
  await expectAccessible(wall)
  await button(wall, 'Sign out and show the wall').click()
  for (const tab of [wall, page, noorsTab, await newTab(page)]) await isWall(tab)
  for (const token of tokens) await expect.poll(() => works(token)).toBe(false)

  await button(wall, 'Leave').click()
  await awayTab.goBack()
  for (const tab of [wall, page, noorsTab, awayTab, await newTab(page)]) {
    await expect(signInField(tab)).toBeVisible()
    expect(await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
      'eyJ',
    )
  }
})

test('a wall link that is declined stays good, and one that is used signs nobody out', async () => {
  const mira = await guild.member('Mira')
  const link = await wallLinkOf(mira)
  const page = await browserOf(mira)
  await page.goto(link)
  await button(page, 'Cancel').click()
  await signedInAs(page, 'Mira')
  await isWall(await open(null, link))

  await page.goto(link)
  await button(page, 'Sign out and show the wall').click()
  await expect(page.getByText('is used')).toBeVisible()
  await signedInAs(page, 'Mira')
})

test("an observer's token is a wall in the same way, also in a tab that an older version left", async () => {
  const mira = await guild.member('Mira')
  const { token } = await mira.do('observerTokenCreate')
  const page = await open(mira)
  await signedInAs(page, 'Mira')
  await page.goto(`/#token=${token}`)
  await button(page, 'Cancel').click()
  await signedInAs(page, 'Mira')

  await page.evaluate((each) => sessionStorage.setItem('guild.token', each), token)
  await page.reload()
  await button(page, 'Sign out and show the wall').click()
  await button(page, 'Leave').click()
  await expect(signInField(page)).toBeVisible()
  await page.reload()
  await expect(signInField(page)).toBeVisible()
})

test('signing in ends a wall first, and the screen that showed it does not show the account', async () => {
  const mira = await guild.member('Mira')
  const wall = await open(null, await wallLinkOf(mira))
  await isWall(wall)
  const tab = await newTab(wall, `/#code=${(await mira.do('signInCodeCreate')).code}`)
  await button(tab, 'End the wall and sign in').click()
  await signedInAs(tab, 'Mira')
  await expect(wall.getByRole('alert')).toContainText('no longer a wall display')

  await signInField(wall).fill(`${guild.url}/#wall=AAAA-AAAA-AAAA`)
  await signInField(wall).press('Enter')
  await button(wall, 'Sign out and show the wall').click()
  await expect(wall.getByRole('alert')).toContainText('not a code')
  await signedInAs(tab, 'Mira')
})

test("a suspended person's token neither stays in the way nor replaces one that works", async () => {
  const [mira, noor] = [await guild.member('Mira'), await guild.member('Noor')]
  const page = await open(noor)
  await signedInAs(page, 'Noor')
  await (await guild.moderator()).do('actorSuspend', { id: noor.id })
  await signInField(page).fill(mira.token)
  await signInField(page).press('Enter')
  await signedInAs(page, 'Mira')
  await page.goto(`/#token=${noor.token}`)
  await expect(page.getByText('You are suspended.')).toBeVisible()
  await signedInAs(page, 'Mira')
})

test("a renewal in one tab leaves another's dialog as it is", async () => {
  const page = await browserOf(await guild.member('Mira'), '/parties')
  await button(page, 'Create a party').click()
  await page.keyboard.type('Night owls')
  const old = await tokenIn(page)
  await actThrough(button(await newTab(page, '/account'), 'Renew'))
  await expect.poll(() => works(old)).toBe(false)
  await send(page)
  await expect(page.locator('main h1')).toHaveText('Night owls')
  await expect(page.getByText('may be out of date')).toBeHidden()
})
