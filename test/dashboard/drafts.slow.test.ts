import { test } from 'vitest'
import { expect, expectAccessible, loaded, PHONE, useBrowser } from '../support/browser.js'
import { actThrough, button, region, send } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { addTask, questAtWork, questInReview, readTask, taskAtWork } from '../support/quests.js'
import { inboxOf, partyOf, say } from '../support/talk.js'
import { standingParty } from '../support/teams.js'

const guild = useGuild()
const open = useBrowser(guild)

const box = (page) => page.getByRole('combobox', { name: 'Message' })
const link = (page, name) => page.getByRole('link', { name, exact: true })
const goTo = (page, name) => link(page.getByRole('navigation', { name: 'Main' }), name).click()
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))

test('a dialog outlasts the event that takes its button off the page', async () => {
  const [mira, rover] = [await guild.member('Mira'), await guild.freeAgent()]
  const quest = await questInReview(mira, [rover])
  const page = await open(mira, `/quests/${quest.code}`, PHONE)
  await button(page, 'Ask for changes').click()
  await page.keyboard.type('The depths')
  await mira.do('questComplete', { id: quest.id })

  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('The page has changed since you opened this')
  await page.keyboard.type(' are missing.')
  await send(page)
  await expect(dialog.getByRole('alert')).toBeVisible()
  await expect(dialog.getByLabel('What to change')).toHaveValue('The depths are missing.')
  await expectAccessible(page)
  await button(dialog, 'Cancel').click()
  await expect(page.locator('main')).toBeFocused()
})

test('a dialog still acts on its own row after newer rows have pushed that off the page', async () => {
  const mira = await guild.member('Mira')
  const invite = () => mira.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
  const first = (await invite()).invite
  const page = await open(mira, '/delegations/invite')
  await button(page, 'Revoke').click()
  for (let count = 0; count < 30; count += 1) await invite()
  await expect(page.getByRole('dialog')).toContainText('The page has changed')
  await send(page)
  await expect(page.getByRole('dialog')).toHaveCount(0)
  const { node } = await mira.query(`{ node(id: "${first.id}") { ... on Invite { status } } }`)
  expect(node.status).toBe('REVOKED')
})

test('a choice does not pass to someone else when the chosen one leaves', async () => {
  const mira = await guild.member('Mira')
  const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bo')]
  const party = await standingParty(mira, [ada, bo])
  const task = await addTask(mira, party)
  const page = await open(mira, `/tasks/${task.code}`)
  await button(page, 'Assign').click()
  await page.getByRole('dialog').getByRole('combobox').selectOption(bo.id)
  await bo.do('partyLeave', { id: party.partyId })
  await mira.do('taskUpdate', { id: task.id, input: { title: 'Renamed' } })
  await expect(page.getByText('Renamed').first()).toBeVisible()
  await send(page)
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible()
  expect(await readTask(mira, task, 'assignee { id }')).toEqual({ assignee: null })
})

test('a dialog that was typed in comes back with its page, and one that was not does not', async () => {
  const [mira, rover] = [await guild.member('Mira'), await guild.freeAgent()]
  await questAtWork(mira, [rover], { title: 'Chart the reef' })
  const page = await open(mira, '/quests')
  await page.getByText('Chart the reef').click()
  await button(page, 'Add a task').click()
  await page.goBack()
  await page.goForward()

  await button(page, 'Add a task').click()
  await page.getByLabel('Title').fill('Sound the')
  await page.getByLabel('Assignee').selectOption(rover.id)
  await page.getByLabel('Title').focus()
  await page.goBack()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.getByRole('searchbox').fill('reef')
  await page.getByText('Chart the reef').click()
  await expect(page.getByLabel('Assignee')).toHaveValue(rover.id)
  await expect(page.getByLabel('Title')).toBeFocused()
  await page.keyboard.type(' depths')
  await send(page)
  await expect(region(page, 'Tasks')).toContainText('Sound the depths')
})

test('an edit that comes back with its page is merged with one made meanwhile', async () => {
  const mira = await guild.member('Mira')
  const page = await open(mira, '/roster')
  await page.getByTitle('Account').click()
  await button(page, 'Edit profile').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Mira Vale')
  await page.goBack()
  await mira.do('memberUpdate', { input: { bio: 'Maps marshes.' } })
  await page.goForward()
  await send(page)
  await expect(page.getByRole('dialog').locator('textarea')).toHaveValue('Maps marshes.')
  await send(page)
  await expect(page.getByTitle('Account')).toHaveText('Mira Vale')
})

test('an open deliverable is read again after a redaction, and after no other event', async () => {
  const [mira, rover] = [await guild.member('Mira'), await guild.freeAgent()]
  const quest = await questAtWork(mira, [rover])
  const { id, code } = await taskAtWork(mira, quest, rover)
  const deliverables = [{ name: 'Notes', content: 'The key is swordfish-1234.' }]
  await rover.do('taskComplete', { id, deliverables })
  const page = await open(mira, `/tasks/${code}`)
  const reads = []
  page.on('request', (each) => each.postData()?.includes('TaskContents') && reads.push(each))
  await button(page, 'Notes').click()
  await expect(page.getByText('swordfish-1234')).toBeVisible()
  await mira.do('memberUpdate', { input: { displayName: 'Mira Vale' } })
  await expect(page.getByTitle('Account')).toHaveText('Mira Vale')
  expect(reads).toHaveLength(1)

  await rover.do('textRedact', { id: quest.partyId, text: 'swordfish-1234' })
  await expect(page.getByText('The key is')).not.toContainText('swordfish')
})

test('a quest that is being written outlasts Back and a reload, until it is published', async () => {
  const mira = await guild.member('Mira')
  const page = await open(mira, '/quests')
  await link(page, 'Publish a quest').first().click()
  await page.getByLabel('Title').fill('Map the marsh')
  await page.getByLabel('Description').fill('第一行\nSecond line')
  await page.getByLabel('Currency').fill('')
  await button(page, 'Add a role').click()
  const role = page.getByRole('group', { name: 'Role 1' })
  await role.getByRole('textbox').first().fill('scout')
  await role.getByRole('combobox').last().selectOption('ELITE')
  await role.getByRole('checkbox').check()

  await page.goBack()
  await page.goForward()
  await page.reload()
  await expect(page.getByLabel('Currency')).toHaveValue('')
  await button(page, 'Publish').click()
  await expect(page.locator('h1')).toContainText('QUEST-')
  const fields = 'title description roles { name minTier needsApproval }'
  const { quests } = await mira.query(`{ quests(last: 1) { nodes { ${fields} } } }`)
  expect(quests.nodes).toEqual([
    {
      title: 'Map the marsh',
      description: '第一行\nSecond line',
      roles: [{ name: 'scout', minTier: 'ELITE', needsApproval: true }],
    },
  ])

  await page.goto('/quests/new')
  await expect(page.getByLabel('Title')).toHaveValue('')
  await expect(role).toHaveCount(0)
  await page.getByLabel('Title').fill('Never mind')
  await button(page, 'Discard').click()
  await expect(page.getByLabel('Title')).toHaveValue('')
  expect(await stored(page)).not.toContain('Never mind')
})

test("an invite's form and its lines outlast Back, and its code is never stored", async () => {
  const page = await open(await guild.member('Mira'), '/delegations/invite')
  await page.getByLabel('The agent’s name').fill('Orion')
  await page.getByLabel('A free agent').check()
  await page.getByRole('checkbox').first().check()
  await goTo(page, 'Roster')
  await page.goBack()
  await expect(page.getByLabel('A free agent')).toBeChecked()
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(1)

  const answer = page.waitForResponse((each) => each.request().postData()?.includes('inviteCreate'))
  await button(page, 'Make the invite').click()
  const { code } = (await (await answer).json()).data.inviteCreate
  await expect(page.locator('main')).toContainText(code)
  await goTo(page, 'Roster')
  await page.goBack()
  await expect(page.locator('main')).toContainText(code)
  expect(await stored(page)).not.toContain(code)
})

test('a secret that is shown once stays through Back, and a typed one is not kept', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const page = await open(member, `/roster/${agent.id}?view=manage`)
  await goTo(page, 'Quests')
  await page.goBack()
  await button(page, 'Add a webhook').click()
  await page.getByRole('dialog').getByRole('textbox').first().fill('https://hooks.example/a')
  await page.locator('[type=password]').fill('hunter2')
  await page.goForward()
  expect(await stored(page)).not.toMatch(/hunter2|hooks\.example/)
  await page.goBack()
  await expect(page.locator('[type=password]')).toHaveValue('')
  await button(page.getByRole('dialog'), 'Cancel').click()

  await button(page, 'Issue a token').click()
  await send(page)
  await expect(page.getByRole('dialog')).toContainText('eyJ')
  await page.goForward()
  await expect(page.locator('main h1')).toHaveText('Quests')
  await button(page.getByRole('dialog'), 'Done').click()
  await page.goBack()
  await loaded(page)
  expect(await page.content()).not.toContain('eyJ')
})

test('a message keeps what it answers, and that it is to wake nobody', async () => {
  const { person, agents, party } = await partyOf(guild, ['Scribe'])
  const { message } = await say(agents[0], party, 'The key is 1234.')
  const page = await open(person, `/rooms/${party.code}`)
  await page.getByRole('article').hover()
  await button(page, 'Reply').click()
  await box(page).fill('Thank you.')
  await page.getByLabel('Wake nobody').check()
  await goTo(page, 'Quests')
  await page.goBack()
  await expect(page.getByText('The key is 1234.')).toHaveCount(2)
  expect(await stored(page)).not.toContain('key is')

  await agents[0].do('messageRedact', { id: message.id })
  await expect(page.getByText('The key is 1234.')).toHaveCount(0)
  await box(page).press('Enter')
  await expect(page.getByRole('article').last()).toContainText(/Scribe.*Thank you\./)
  expect(await inboxOf(agents[0])).toEqual([])
})

test('text whose field an event takes away is offered for copying', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const { approval } = await agent.attempt('questPublish', { input: { title: 'Buy a boat' } })
  const page = await open(member)
  await button(page, 'Add a note').click()
  await page.keyboard.type('Only a small one')
  await goTo(page, 'Quests')
  await page.goBack()
  await page.getByRole('textbox').focus()
  await member.do('approvalDeny', { id: approval.id })
  const unsent = region(page, 'Not sent')
  await expect(unsent).toContainText('Only a small one')
  await expect(unsent).toBeFocused()
  await expectAccessible(page)
  await button(unsent, 'Dismiss').click()

  const leader = await guild.member('Noor')
  const { partyId } = await standingParty(leader, [member])
  await page.goto(`/rooms/${partyId}`)
  await box(page).fill('Wait for me')
  await leader.do('partyDisband', { id: partyId })
  await expect(unsent).toContainText('Wait for me')
})

test('Back returns to the place in a list, and to the link that was followed', async () => {
  const mira = await guild.member('Mira')
  for (let count = 0; count < 20; count += 1) await guild.freeAgent(`Rower ${count}`)
  const page = await open(mira, '/roster?view=agents&q=rower', PHONE)
  const last = page.getByRole('table').getByRole('link').last()
  await last.scrollIntoViewIfNeeded()
  const place = await last.boundingBox()
  await last.click()
  await expect(page.locator('h1')).toContainText('Rower')
  await page.goBack()
  await expect(last).toBeFocused()
  expect(await last.boundingBox()).toEqual(place)
})

test('a reload asks first while a dialog holds typed text', async () => {
  const page = await open(await guild.member('Mira'), '/parties')
  await button(page, 'Create a party').click()
  await page.keyboard.type('Night owls')
  const asked = page.waitForEvent('dialog')
  await page.evaluate(() => void setTimeout(() => location.reload()))
  await (await asked).dismiss()
  await expect(page.getByLabel('Name')).toHaveValue('Night owls')
})

test.each(['signing out', 'a revocation', "another person's link"])(
  'drafts end with %s',
  async (ending) => {
    const [mira, noor] = [await guild.member('Mira'), await guild.member('Noor')]
    const page = await open(mira, '/rooms/hall')
    await box(page).fill('A private thought')
    await goTo(page, 'Quests')
    await link(page, 'Publish a quest').first().click()
    await page.getByLabel('Title').fill('A private plan')

    if (ending === 'signing out') {
      await page.getByTitle('Account').click()
      await actThrough(button(page, 'Sign out'))
    }
    if (ending === 'a revocation') await mira.do('credentialRevoke', { id: mira.credentialId })
    if (ending === "another person's link") {
      await page.goto(`/quests/new#token=${noor.token}`)
      await expect(page.getByTitle('Account')).toHaveText('Noor')
      await expect(page.getByLabel('Title')).toHaveValue('')
    } else {
      await expect(page.getByLabel('Link, code or token')).toBeVisible()
    }
    expect(await stored(page)).not.toContain('A private')
  },
)
