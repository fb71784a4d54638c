import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { test } from 'vitest'
import { joinLines } from '../../src/dashboard/pages/delegations/join-lines.js'
import { expect, expectAccessible, loaded, PHONE, useBrowser } from '../support/browser.js'
import { button, region } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'

const guild = useGuild()
const open = useBrowser(guild)

const shell = async (script) => (await promisify(execFile)('sh', ['-c', script])).stdout

const AWKWARD_NAME = `O'Neil "小信" $HOME \`echo x\` <b>\\n`

async function termsOf(member, id) {
  const fields = 'scopes autonomy expiresAt limits { actsPerDay maxReward { amount currency } }'
  const query = `query ($id: ID!) { delegation(id: $id) { ${fields} } }`
  return (await member.query(query, { id })).delegation
}

test('a typed name reaches the guild command as one word', async () => {
  const { join } = joinLines({ address: 'http://[::1]:4000', code: 'ab-12', name: AWKWARD_NAME })
  const printed = await shell(`guild() { printf '%s\\n' "$@"; }; ${join}`)
  expect(printed).toBe(
    ['join', 'http://[::1]:4000', 'ab-12', '--name', AWKWARD_NAME, ''].join('\n'),
  )
})

test('an agent joins by the pasted lines, and the page sees it; an unused invite is revoked', async () => {
  const page = await open(await guild.member('Mira'), '/delegations/invite')
  await page.getByLabel('The agent’s name').fill(` ${AWKWARD_NAME} `)
  await page.getByRole('radio', { name: /^Supervised/ }).check()
  await expectAccessible(page)
  await button(page, 'Make the invite').click()
  await expect(page.locator('pre').first()).toContainText(`guild join ${guild.url} `)
  await expect(region(page, 'Open invites')).toContainText('Accept and Deliver · Supervised')

  await page.getByRole('link', { name: 'Only curl' }).click()
  await expect(page.locator('pre').first()).toContainText('guildJoin')
  const [join, settings, book] = await page.locator('pre').allTextContents()
  expect(JSON.parse(settings).mcpServers.guild.url).toBe(`${guild.url}/mcp`)
  expect(await shell(book)).toContain('recruitment book')
  const agent = await guild.withToken(JSON.parse(await shell(join)).data.guildJoin.token)
  await expect(page.getByText('has joined.')).toBeVisible()
  await expect(page.getByTitle(agent.handle)).toContainText(AWKWARD_NAME)
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Open its delegation' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${AWKWARD_NAME} for Mira`)

  await page.goBack()
  await page.getByRole('button', { name: 'Make another invite' }).click()
  await page.getByLabel('The agent’s name').fill('Rover')
  await page.getByRole('radio', { name: /^A free agent/ }).check()
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0)
  await button(page, 'Make the invite').click()
  await button(page, 'Revoke').click()
  await button(page.getByRole('dialog'), 'Revoke').click()
  await expect(page.getByText('its code no longer works')).toBeVisible()
  await expect(page.locator('pre')).toHaveCount(0)
})

test('a member grants, limits, supervises, pauses and revokes, while a wall display follows', async () => {
  const member = await guild.member('Juna')
  const agent = await guild.freeAgent('Scout')
  const wall = await open(await member.do('observerTokenCreate'), '/delegations')
  const onWall = wall.getByRole('row', { name: /Scout/ })
  const page = await open(member, '/delegations')
  const dialog = page.getByRole('dialog')

  await button(page, 'Grant a delegation').click()
  await dialog.getByRole('searchbox').fill(' ＠SCOUT ')
  await expect(dialog.getByRole('radio', { name: /ORION/ })).toHaveCount(0)
  await dialog.getByRole('radio', { name: /^Scout/ }).check()
  await dialog.getByRole('checkbox', { name: /^Publish/ }).check()
  await dialog.getByLabel('Largest reward').fill('12,50')
  await dialog.getByLabel('Currency').fill('usd')
  await dialog.getByLabel('Note to the agent').fill('<img src=x> **Be brief**')
  await button(dialog, 'Grant').click()
  await expect(dialog.getByRole('alert')).toContainText('must be a number')
  await expectAccessible(page)
  await dialog.getByLabel('Largest reward').fill('10²')
  await button(dialog, 'Grant').click()
  await expect(dialog.getByRole('alert')).toContainText('must be a number')
  await dialog.getByLabel('Largest reward').fill(' １，２００。０ ')
  await button(dialog, 'Grant').click()
  await expect(region(page, 'Note to the agent')).toContainText('<img src=x> Be brief')
  await expect(onWall.getByLabel('Allowed', { exact: true })).toHaveCount(1)
  await expect(onWall).toContainText('Private')
  await expectAccessible(wall)

  const id = page.url().split('/').at(-1)
  await button(page, 'Change terms').click()
  await member.do('delegationUpdate', { id, input: { scopes: ['PUBLISH_QUEST', 'NEGOTIATE'] } })
  await dialog.getByRole('radio', { name: /^Supervised/ }).check()
  await dialog.getByLabel('Acts a day').fill('２０')
  await dialog.getByLabel('Ends').fill('2099-01-01T08:00')
  await button(dialog, 'Save').click()
  await expect(dialog.locator('[value=NEGOTIATE]')).toBeChecked()
  await expect(dialog).toContainText('changed elsewhere')
  await button(dialog, 'Save').click()
  await expect(dialog).toHaveCount(0)
  expect(await termsOf(member, id)).toEqual({
    scopes: ['PUBLISH_QUEST', 'NEGOTIATE'],
    autonomy: 'SUPERVISED',
    expiresAt: '2099-01-01T00:00:00.000Z',
    limits: { actsPerDay: 20, maxReward: { amount: '1200', currency: 'USD' } },
  })

  const approvals = region(page, 'Approvals')
  const publish = (title) =>
    agent.refused('questPublish', { onBehalfOf: member.id, input: { title } })
  await agent.refused('partyCreate', { onBehalfOf: member.id, input: { name: 'Night watch' } })
  await publish('Map the marsh')
  await button(approvals, 'Approve').click()
  await expect(approvals).toContainText('Approved')
  await publish('Drain the marsh')
  await expect(approvals).toContainText('you supervise each of its acts')
  await expectAccessible(page)
  await button(approvals, 'Deny').click()
  await expect(approvals).toContainText('Denied')
  await page.getByLabel('Outcome').selectOption('Refused')
  await expect(region(page, 'Trail').getByRole('listitem')).toHaveText([
    /COORDINATE_PARTY/,
    /STALE/,
  ])

  await button(page, 'Pause').click()
  await expect(onWall).toContainText('Paused')
  await button(page, 'Resume').click()
  await expect(onWall).toContainText('Active')
  await onWall.getByRole('link', { name: /^Open/ }).click()
  await button(page, 'Revoke').click()
  await expect(dialog).toContainText('pass to you')
  await button(dialog, 'Revoke').click()
  await expect(button(page, 'Pause')).toHaveCount(0)
  await expect(wall.getByText('This was revoked.')).toBeVisible()
  await expect(wall.locator('main').getByRole('heading', { level: 2 })).toHaveText([
    'What it may do',
  ])
  await expect(wall.locator('main').getByRole('button')).toHaveCount(0)
})

test('on a phone, an agent sees its delegation and cannot change it', async () => {
  const { agent } = await guild.memberWithAgent({
    scopes: ['PUBLISH_QUEST'],
    autonomy: 'SUPERVISED',
  })
  await agent.refused('questPublish', { input: { title: 'Buy a boat' } })
  const page = await open(agent, '/delegations', PHONE)
  await expect(region(page, 'Mine').getByRole('listitem')).toContainText('Publish · Supervised')
  await expectAccessible(page)
  await region(page, 'Mine').getByRole('link', { name: /^Open/ }).click()
  await expect(region(page, 'Trail')).toBeVisible()
  await expect(region(page, 'Approvals')).toContainText('Buy a boat')
  await loaded(page)
  await expect(page.locator('main').getByRole('button')).toHaveCount(0)
})
