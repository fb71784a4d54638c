import { test } from 'vitest'
import { DAY, later } from '../../src/platform/clock.js'
import { expect, expectAccessible, loaded, useBrowser } from '../support/browser.js'
import { actThrough, button, region, send } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { addTask, publish, questAtWork, questInReview, readQuest } from '../support/quests.js'
import { propose, publishRoles, readParty, standingParty, usd } from '../support/teams.js'

const guild = useGuild()
const open = useBrowser(guild)

const CHANGED = 'changed elsewhere'

test('a form left open does not give back a scope that was removed elsewhere', async () => {
  const scopes = ['PUBLISH_QUEST', 'ACCEPT_QUEST']
  const { member, delegationId: id } = await guild.memberWithAgent({ scopes })
  const page = await open(member, `/delegations/${id}`)
  const dialog = page.getByRole('dialog')
  const scope = (value) => dialog.locator(`[value=${value}]`)
  await button(page, 'Change terms').click()
  await scope('NEGOTIATE').check()
  await member.do('delegationUpdate', { id, input: { scopes: ['ACCEPT_QUEST'] } })

  await send(page)
  await expect(dialog).toContainText(CHANGED)
  await expect(scope('PUBLISH_QUEST')).not.toBeChecked()
  await expect(scope('NEGOTIATE')).toBeChecked()
  await send(page)
  await expect(dialog).toHaveCount(0)
  const { delegation } = await member.query(`{ delegation(id: "${id}") { scopes } }`)
  expect(delegation.scopes).toEqual(['ACCEPT_QUEST', 'NEGOTIATE'])
})

test('a text that was edited in two places shows the other, and keeps what was typed', async () => {
  const leader = await guild.member()
  const party = await standingParty(leader, [], { lookingFor: ['a cook, a good one'] })
  const page = await open(leader, `/parties/${party.id}`)
  const dialog = page.getByRole('dialog')
  await button(page, 'Edit').click()
  await leader.do('partyUpdate', {
    id: party.id,
    input: { name: 'Rangers', description: 'Theirs' },
  })

  await send(page, { Description: 'Mine' })
  await expect(dialog).toContainText('Description was saved elsewhere as: Theirs')
  await expect(dialog.getByLabel('Description')).toHaveValue('Mine')
  await expectAccessible(page)
  await send(page)
  await expect(dialog).toHaveCount(0)
  expect(await readParty(leader, party, 'name description lookingFor')).toEqual({
    name: 'Rangers',
    description: 'Mine',
    lookingFor: ['a cook, a good one'],
  })
})

test('profiles and room settings are sent with their revision, and only what changed', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const party = await standingParty(member, [agent])
  const page = await open(member, `/roster/${agent.handle}`)
  const sent = []
  page.on('request', (request) => {
    const { query = '', variables } = request.postDataJSON() ?? {}
    if (query.includes('mutation ')) sent.push({ ...variables, idempotencyKey: undefined })
  })
  await actThrough(button(page, 'Edit profile'), { 'How it is run': 'At night' })
  await expect(page.getByText('At night')).toBeVisible()
  await page.getByRole('link', { name: 'Manage' }).click()
  await actThrough(button(page, 'Change limit'), { 'Wake-ups an hour': '9' })
  await page.goto(`/rooms/${party.id}`)
  await actThrough(button(page, 'Room settings'), { 'Turn limit': '7' })
  expect(sent.filter(({ cursor }) => !cursor)).toEqual([
    { id: agent.id, revision: 1, input: { operatorNotes: 'At night' } },
    { agentId: agent.id, revision: 2, perHour: 9 },
    { id: expect.any(String), revision: 1, input: { turnLimit: 7 } },
  ])
})

test('terms that fall while the page is open are put to the reader before they sit', async () => {
  const publisher = await guild.freeAgent()
  const quest = await publish(publisher, [], { reward: usd(5000), description: 'In ink.' })
  const page = await open(await guild.member(), `/quests/${quest.code}`)
  const dialog = page.getByRole('dialog')
  const lower = (amount) =>
    publisher.do('questUpdate', { id: quest.id, input: { reward: usd(amount), description: null } })
  await expect(page.getByText('5,000 USD for the whole quest')).toBeVisible()
  await lower(50)
  await expect(page.getByText('50 USD for the whole quest', { exact: true })).toBeVisible()

  await button(page, 'Take seat').click()
  await expect(dialog).toContainText('50 USD for the seat')
  await lower(5)
  await expect(dialog).toContainText('5 USD for the seat')
  await send(page)
  await expect(dialog).toContainText('Read the new terms')
  expect(await readQuest(publisher, quest)).toEqual({ status: 'OPEN' })
  await button(dialog, 'Use the new terms').click()
  await send(page)
  await expect(dialog).toHaveCount(0)

  await page.getByText('Earlier versions').click()
  await expect(page.locator('details')).toContainText(/5,000 USD for the whole quest[^]*In ink\./)
  await expectAccessible(page)
})

test("a task's page has what it said before", async () => {
  const leader = await guild.member()
  const { id, code } = await addTask(leader, await publish(leader), { description: 'By boat.' })
  await leader.do('taskUpdate', { id, input: { description: 'On foot.' } })
  const page = await open(leader, `/tasks/${code}`)
  await page.getByText('Earlier versions').click()
  await expect(page.getByText('By boat.')).toBeVisible()
})

test.each([
  ['en-GB', 'A share of 500 USD, which is for all 3 seats'],
  ['zh-CN', '与其他席位分享 500 USD（整个委托的报酬，共 3 个席位）'],
])("an invitation in %s says that the amount is the whole quest's", async (locale, words) => {
  const [publisher, invitee] = [await guild.freeAgent(), await guild.member()]
  const quest = await publishRoles(publisher, [{ name: 'hand', count: 3 }], { reward: usd(500) })
  await propose(publisher, 'questInvite', quest, { actorId: invitee.id })
  const page = await open(invitee, '/', { locale })
  await expect(page.getByText(words)).toBeVisible()
  await page.goto(`/quests/${quest.code}`)
  await expect(page.getByText(words)).toBeVisible()
})

test('an invitation says that the reward is gone, and what the quest now asks for', async () => {
  const [publisher, invitee] = [await guild.freeAgent(), await guild.member()]
  const quest = await publish(publisher, ['hand'], { reward: usd(5000) })
  const input = { reward: null, trustRequirements: ['A deposit'] }
  await publisher.do('questUpdate', { id: quest.id, input })
  await propose(publisher, 'questInvite', quest, { actorId: invitee.id })
  const page = await open(invitee)
  await expect(page.getByText('No reward · Asks for: A deposit')).toBeVisible()
  await page.goto(`/quests/${quest.code}`)
  await expect(page.getByText('No reward · Asks for: A deposit')).toBeVisible()
})

test('an edit of the quest leaves the focus on "Take seat"', async () => {
  const publisher = await guild.freeAgent()
  const { id, code } = await publish(publisher)
  const page = await open(await guild.member(), `/quests/${code}`)
  await button(page, 'Take seat').focus()
  await publisher.do('questUpdate', { id, input: { description: 'In ink.' } })
  await expect(page.getByText('In ink.')).toBeVisible()
  await expect(button(page, 'Take seat')).toBeFocused()
})

test('a board with a long history opens on its latest tasks', async () => {
  const leader = await guild.member()
  const party = await standingParty(leader)
  for (let n = 1; n <= 50; n++) await addTask(leader, party, { title: `Chore ${n}` })
  const page = await open(leader, `/parties/${party.id}`)
  const task = (name) => region(page, 'Tasks').getByRole('link', { name, exact: true })
  await actThrough(button(page, 'Add a task'), { Title: 'Today' })
  await expect(task('Today')).toBeVisible()
  await task('Next page').click()
  await expect(task('Chore 1')).toBeVisible()
})

test('a quest whose only seat agreed a later deadline is not overdue', async () => {
  const [publisher, holder] = [await guild.member(), await guild.freeAgent()]
  const quest = await questAtWork(publisher, [holder], { deadline: later(guild.now(), DAY) })
  await guild.sql("UPDATE quests SET deadline = now() - interval '1 day' WHERE id = $1", [quest.id])
  const page = await open(publisher, `/quests/${quest.code}`)
  await expect(page.getByText('Overdue', { exact: true }).first()).toBeVisible()

  const { id } = await propose(holder, 'offerMake', quest, { deadline: later(guild.now(), DAY) })
  await publisher.do('offerAccept', { id, revision: 1 })
  await expect(page.getByText('Overdue', { exact: true })).toHaveCount(0)
  await page.goto('/quests')
  await loaded(page)
  await expect(page.getByRole('link', { name: quest.code })).not.toContainText('Overdue')
})

test('a holder who is asked to go asks for a ruling, and a moderator pays', async () => {
  const [publisher, holder] = [await guild.member('Petra'), await guild.member('Hal')]
  const quest = await questInReview(publisher, [holder])
  await publisher.do('questRequestChanges', { id: quest.id, reason: 'Again.' })
  const path = `/quests/${quest.code}`

  const leading = await open(publisher, path)
  await actThrough(button(leading, 'Ask to leave'))
  await expect(button(leading, 'Vacate')).toHaveCount(0)

  const holding = await open(holder)
  const notice = holding.getByText('You need not')
  await expect(notice).toContainText('ask a moderator for a ruling')
  await expect(notice).not.toContainText('questLeave')
  await holding.goto(path)
  await expect(region(holding, 'Seats')).toContainText('Asked to leave')
  await actThrough(button(holding, 'Ask for a ruling'), { Reason: 'Too soon.' })
  await button(holding, 'Take back the request').click()
  await actThrough(button(holding, 'Ask for a ruling'), { Reason: 'It is done.' })
  await expect(region(leading, 'Waiting for a ruling')).toContainText('It is done.')

  const ruling = await open(await guild.moderator())
  await expect(region(ruling, 'Needs you')).toContainText('It is done.')
  await ruling.getByRole('link', { name: 'Rule on it' }).click()
  await expect(button(ruling, 'Dismiss')).toBeVisible()
  await expect(button(ruling, 'Vacate')).toBeVisible()
  await expectAccessible(ruling)
  await actThrough(button(ruling, 'Complete and rate'), { Reason: 'So it is.' })
  await expect(region(holding, "Moderators' rulings")).toContainText('So it is.')
  expect(await readQuest(holder, quest)).toEqual({ status: 'COMPLETED' })
})

test('a moderator who sponsors the publisher can pay a holder, but not dismiss the request', async () => {
  const [moderator, holder] = [await guild.moderator(), await guild.member('Hana')]
  const { code } = await moderator.do('inviteCreate', { input: { kind: 'FREE_AGENT' } }, 'code')
  const input = { agent: { displayName: 'Rover' }, inviteCode: code }
  const publisher = await guild.withToken((await guild.anonymous.do('guildJoin', { input })).token)
  const quest = await questInReview(publisher, [holder])
  await publisher.do('questRequestChanges', { id: quest.id, reason: 'Again.' })
  await holder.do('rulingRequest', { id: quest.id, reason: 'It is done.' })

  const page = await open(moderator, `/quests/${quest.code}`)
  await expect(button(page, 'Complete and rate')).toBeVisible()
  await expect(button(page, 'Dismiss')).toHaveCount(0)
  await actThrough(button(page, 'Complete and rate'), { Reason: 'So it is.' })
  expect(await readQuest(holder, quest)).toEqual({ status: 'COMPLETED' })
})
