import { test } from 'vitest'
import { BLANK, expect, loaded, useBrowser } from '../support/browser.js'
import { button, region } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { addTask, questAtWork } from '../support/quests.js'
import { partyOf, say } from '../support/talk.js'
import { standingParty } from '../support/teams.js'

const guild = useGuild()
const open = useBrowser(guild)

const refusal = (status, code) => (route) =>
  route.fulfill({ status, json: { errors: [{ message: 'No.', extensions: { code } }] } })

const FAILURES = {
  'a lost connection': (route) => route.abort(),
  "a proxy's error page": (route) => route.fulfill({ status: 502, body: 'Bad gateway' }),
  'a rate limit': refusal(429, 'RATE_LIMITED'),
  'a fault in the server': refusal(500, 'INTERNAL_SERVER_ERROR'),
}

const outOfDate = (page) => page.getByText('may be out of date')

/** Fails every read until one with this name has been tried again, and holds that second try. */
async function failReads(page, name, fail, makeEvent) {
  let tries = 0
  const held = []
  await page.route('**/graphql', (route) => {
    if (route.request().postData().includes(`query ${name}`)) tries += 1
    return tries >= 2 ? held.push(route) : fail(route)
  })
  await makeEvent()
  await expect.poll(() => tries).toBeGreaterThanOrEqual(2)
  return () => page.unrouteAll()
}

test.each(Object.keys(FAILURES))('a sentence in a room outlasts %s', async (failure) => {
  const { person, agents, party } = await partyOf(guild, ['Scribe'])
  await say(agents[0], party, 'Before.')
  const page = await open(person, `/rooms/${party.code}`)
  const box = page.getByRole('combobox', { name: 'Message' })
  await expect(page.getByText('Before.')).toBeVisible()
  await box.pressSequentially('The first half')

  const mend = await failReads(page, 'RoomsOpen', FAILURES[failure], () =>
    say(agents[0], party, 'Meanwhile.'),
  )
  await page.keyboard.type(', and the second.')
  expect(await page.getByText('Before.').isVisible()).toBe(true)
  await expect(box).toHaveValue('The first half, and the second.')
  await expect(outOfDate(page)).toBeVisible()

  await mend()
  await expect(page.getByText('Meanwhile.')).toBeVisible()
  await expect(outOfDate(page)).toBeHidden()
  await expect(box).toBeFocused()
})

test('a dialog keeps its text and its focus through failed reads, and can then be sent', async () => {
  const [mira, rover] = [await guild.member('Mira'), await guild.freeAgent()]
  const quest = await questAtWork(mira, [rover])
  const page = await open(mira, `/quests/${quest.code}`)
  await button(page, 'Add a task').click()
  await page.getByLabel('Title').pressSequentially('Sound the')

  const mend = await failReads(page, 'QuestPage', FAILURES['a lost connection'], () =>
    addTask(mira, quest),
  )
  await page.keyboard.type(' depths')
  await mend()
  await page.keyboard.press('Enter')
  await expect(region(page, 'Tasks')).toContainText('Sound the depths')
})

test('no page loses any of its content while its reads fail', async () => {
  const moderator = await guild.moderator()
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const quest = await questAtWork(moderator, [member])
  const task = await addTask(moderator, quest)
  const { partyId } = await standingParty(moderator)
  const lists = 'quests parties rooms/hall delegations roster peers activity moderation account'
  const addresses = [
    '',
    ...lists.split(' '),
    `quests/${quest.code}`,
    `tasks/${task.code}`,
    `parties/${partyId}`,
    `delegations/${delegationId}`,
    `roster/${agent.id}?view=manage`,
  ]
  const page = await open(moderator)
  await loaded(page)
  for (const address of addresses) {
    await page.goto(`/${address}`)
    await loaded(page)
    const shown = await page.locator('main *').elementHandles()
    await page.route('**/graphql', FAILURES['a fault in the server'])
    await member.do('memberUpdate', { input: { bio: `Seen at /${address}` } })
    await expect(outOfDate(page)).toBeVisible()
    const lost = await page.evaluate((all) => all.filter((each) => !each.isConnected).length, shown)
    expect(lost, address).toBe(0)
    await page.unrouteAll()
  }
})

test('a page whose first read fails says why, and fills by itself', async () => {
  const page = await open(await guild.member('Odile'), '/account')
  await loaded(page)
  await page.route('**/graphql', FAILURES['a fault in the server'])
  await page.getByRole('link', { name: 'Roster' }).click()
  await expect(region(page, 'People').getByRole('alert')).toHaveText('No.')
  await page.unrouteAll()
  await expect(region(page, 'People').getByRole('table')).toBeVisible()
})

test('a room has its messages again after Back, also while its reads fail', async () => {
  const { person, agents, party } = await partyOf(guild, ['Scribe'])
  await say(agents[0], party, 'Before.')
  const page = await open(person, `/rooms/${party.code}`)
  const log = page.getByRole('log')
  await expect(log).toContainText('Before.')
  await page.getByRole('link', { name: 'Roster' }).click()
  await expect(log).toHaveCount(0)
  await page.route('**/graphql', FAILURES['a lost connection'])
  await page.goBack()
  await expect(log).toContainText('Before.')
})

test('a search across guilds keeps its results when asking again fails', async () => {
  const mira = await guild.member('Mira')
  await mira.do('questPublish', { input: { title: 'Dredge the harbour' } })
  const page = await open(mira, '/peers?view=search&q=dredge')
  await expect(page.getByText('Dredge the harbour')).toBeVisible()
  await page.route('**/graphql', FAILURES['a rate limit'])
  await button(page, 'Search again').click()
  await expect(page.getByRole('alert')).toHaveText('No.')
  expect(await page.getByText('Dredge the harbour').isVisible()).toBe(true)
})

test('a fault in the stream of events signs nobody out', async () => {
  const mira = await guild.member('Mira')
  const page = await open(null, BLANK)
  const sockets = []
  await page.routeWebSocket('**/graphql', (socket) => {
    socket.connectToServer()
    sockets.push(socket)
  })
  await page.goto(`/quests/new#token=${mira.token}`)
  await page.getByLabel('Title').fill('Half a title')
  await expect.poll(() => sockets.length).toBe(1)
  await sockets[0].close({ code: 4500, reason: 'Internal server error' })
  await expect.poll(() => sockets.length).toBe(2)

  await mira.do('memberUpdate', { input: { displayName: 'Mira Vale' } })
  await expect(page.getByTitle('Account')).toHaveText('Mira Vale')
  await expect(page.getByLabel('Title')).toBeFocused()
})
