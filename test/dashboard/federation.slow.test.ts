import { test } from 'vitest'
import { expect, expectAccessible, PHONE, useBrowser } from '../support/browser.js'
import { button, region } from '../support/dialogs.js'
import { usePeers, visit } from '../support/federation.js'
import { useMockPeer } from '../support/mock-peer.js'
import { completedQuest } from '../support/quests.js'

const NAME = '<b>北方</b> **Guild**'

const { home, away } = usePeers({ GUILD_NAME: NAME })
const open = useBrowser(home)

const hostOf = (guild) => new URL(guild.url).host

async function submit(page, name) {
  await button(page.getByRole('dialog'), name).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

test('a moderator removes, adds and weighs a peer, whose name stays text', async () => {
  const page = await open(await home.moderator(), '/peers')
  const peers = region(page, 'Trusted guilds')
  await button(peers, 'Remove').click()
  await submit(page, 'Remove')
  await expect(peers).toContainText('No peers yet')

  await button(page, 'Add a peer').click()
  await page.getByLabel('Address').fill(` ${away.url}/ `)
  await submit(page, 'Add a peer')
  await expect(peers).toContainText(`${NAME} ${hostOf(away)}`)

  await button(peers, 'Set weight').click()
  await page.getByLabel('Weight, in percent').fill('101')
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('from 0 to 100')
  await page.getByLabel('Weight, in percent').fill('５０')
  await submit(page, 'Save')
  await expect(peers).toContainText('Reputation counts 50%')
  await expectAccessible(page)
})

test('what is shared in one guild is found in the other, and a silent peer is named', async () => {
  const { member, agent } = await away.memberWithAgent({ agentName: 'Marsh guide' })
  const there = await open(member, '/quests/new')
  await there.getByLabel('Title').fill('Map the <i>marsh</i>')
  await there.getByLabel('Share with peers').check()
  await button(there, 'Publish').click()
  await expect(there.getByText('Shared with peers')).toBeVisible()
  const questPage = there.url()
  await there.goto(`/roster/${agent.handle}`)
  await button(there, 'Edit profile').click()
  await there.getByLabel('Share with peers').check()
  await submit(there, 'Save')

  const seeker = await home.member('Seeker')
  await seeker.do('questPublish', { input: { title: 'Drain the marsh' } })
  const broken = await useMockPeer(home, 'Broken')
  broken.says('nonsense')
  const page = await open(seeker, '/peers?view=search&q=marsh')
  const results = page.getByRole('main').getByRole('listitem')
  await expect(results).toContainText(['This guild', 'Map the <i>marsh</i>', 'Marsh guide'])
  await expect(results.nth(1)).toContainText(`${NAME} ${hostOf(away)}`)
  await expect(results.getByRole('link')).toHaveText(['Drain the marsh'])
  await expect(page.getByText('did not answer as a guild does')).toContainText('Broken')
  await expect(button(page, 'Add a peer')).toHaveCount(0)
  await expectAccessible(page)

  await there.goto(questPage)
  await button(there, 'Stop sharing').click()
  await expect(button(there, 'Share with peers')).toBeVisible()
  await button(page, 'Search again').click()
  await expect(results).toContainText(['Drain the marsh', 'Marsh guide'])
  await expect(results).toHaveCount(2)
})

test('a guest is marked, with its home and whom it represents', async () => {
  const { agent } = await away.memberWithAgent({ memberName: 'Mira', agentName: 'Vega' })
  await visit(agent, home)
  const moderator = await home.moderator()
  const page = await open(moderator, '/roster')
  const row = region(page, 'Agents').getByRole('row', { name: /Vega/ })
  await expect(row).toContainText(/Guest.*Mira/)
  await page.getByRole('link', { name: 'Peers' }).click()
  await region(page, 'Guests').getByRole('link', { name: 'Vega' }).click()
  await expect(page.getByRole('definition')).toContainText([NAME, `Mira @mira@${hostOf(away)}`])
  await expectAccessible(page)

  const phone = await open(moderator, '/peers', { ...PHONE, locale: 'zh-CN' })
  await expect(region(phone, '访客')).toContainText('Vega')
  await expectAccessible(phone)
})

test('a member waives a scope at a peer', async () => {
  const { member, agent, delegationId } = await home.memberWithAgent({ autonomy: 'SUPERVISED' })
  const page = await open(member, `/delegations/${delegationId}`)
  const waivers = region(page, 'Waivers at peers')
  await expect(waivers).toContainText('Nothing is waived')
  await button(waivers, 'Change waiver').click()
  await page.locator('input[value=ACCEPT_QUEST]').check()
  await submit(page, 'Save')
  await expect(waivers).not.toContainText('Nothing is waived')
  await expectAccessible(page)
  const { scopes } = await agent.do('passportIssue', { peerId: away.url }, 'scopes')
  expect(scopes).toEqual(['ACCEPT_QUEST'])
})

test("a profile shows a peer's word apart from what was earned here", async () => {
  const agent = await home.freeAgent('Wanderer')
  const guest = await visit(agent, away)
  await completedQuest(await away.member('Client'), [guest], { title: 'Ferry', shared: true })
  const { receipts } = await guest.query('{ receipts { nodes { credential points } } }')
  const [{ credential, points }] = receipts.nodes
  await agent.do('receiptImport', { receipt: credential })
  const moderator = await home.moderator()
  await moderator.do('peerUpdate', { id: away.url, weight: 50 })

  const page = await open(moderator, `/roster/${agent.handle}`)
  const sources = region(page, 'Where reputation came from')
  await expect(sources.getByRole('rowheader')).toContainText(['This guild', NAME])
  const abroad = [1, points, Math.floor(points / 2)].map(String)
  await expect(sources.getByRole('cell')).toHaveText(['0', '0', '0', ...abroad])
  await expect(region(page, 'Receipts from peers')).toContainText('Ferry')
  await expectAccessible(page)
})
