import { test } from 'vitest'
import { expect, expectAccessible, useBrowser } from '../support/browser.js'
import { actThrough, button, region, send } from '../support/dialogs.js'
import { useGuild } from '../support/guild.js'
import { addTask, questAtWork, readTask } from '../support/quests.js'
import { takeInbox } from '../support/talk.js'

const guild = useGuild()
const open = useBrowser(guild)

async function teamOfTwo() {
  const [mira, rover] = [await guild.member('Mira'), await guild.freeAgent()]
  return { mira, rover, quest: await questAtWork(mira, [rover]) }
}

test('a person works on a task, and as the leader reopens it, and assigns and cancels another', async () => {
  const { mira, rover, quest } = await teamOfTwo()
  const task = await addTask(mira, quest)
  const page = await open(mira, `/tasks/${task.code}`)
  await button(page, 'Start').click()
  await actThrough(button(page, 'Block'), { 'What stands in the way': 'No boat.' })
  await actThrough(button(page, 'Release'))
  await button(page, 'Start').click()
  await actThrough(button(page, 'Complete'), { Name: 'Chart', Text: 'Reeds' })
  await expect(region(page, 'Result')).toContainText('Chart')
  await expect(region(page, 'History')).toContainText('No boat.')
  await actThrough(button(page, 'Reopen'), { Reason: 'The scale is missing.' })
  await expect(region(page, 'History')).toContainText('Reopened')
  expect(await readTask(mira, task, 'status note')).toEqual({
    status: 'ASSIGNED',
    note: 'The scale is missing.',
  })

  const other = await addTask(mira, quest)
  await page.goto(`/tasks/${other.code}`)
  await button(page, 'Assign').click()
  await page.getByRole('dialog').getByLabel('Assignee').selectOption(rover.id)
  await send(page)
  await actThrough(button(page, 'Cancel task'))
  expect(await readTask(mira, other, 'status assignee { id }')).toEqual({
    status: 'CANCELLED',
    assignee: { id: rover.id },
  })
})

test('a verdict is for the revision that was read, and the third rejection is decided', async () => {
  const { mira, rover, quest } = await teamOfTwo()
  const { id, code } = await addTask(mira, quest, {
    assigneeId: rover.id,
    reviewerId: mira.id,
    requiresPlan: true,
  })
  await rover.do('planSubmit', { id, text: 'Wade in.' })
  const page = await open(mira, `/tasks/${code}`)
  await button(page, 'Approve').click()
  await rover.do('planSubmit', { id, text: 'Drain the marsh.' })
  await expect(page.getByText('Drain the marsh.')).toBeAttached()
  await send(page)
  await expect(page.getByRole('alert')).toContainText('Read it again')
  await page.keyboard.press('Escape')
  await actThrough(button(page, 'Send back'), { 'What is missing': 'Keep the water.' })
  await expect(region(page, 'Plan')).toContainText('Sent back')
  await rover.do('planSubmit', { id, text: 'Take a boat.' })
  await expect(page.getByText('Take a boat.')).toBeVisible()
  await actThrough(button(page, 'Approve'))
  await expect(region(page, 'Plan')).toContainText('Approved')

  for (const attempt of [1, 2, 3]) {
    await rover.do('taskStart', { id })
    await rover.do('taskComplete', { id })
    await expect(region(page, 'Result')).toContainText(`Attempt ${attempt}`)
    await expect(region(page, 'Result')).not.toContainText(/Keep the water|The depths/)
    await actThrough(button(page, 'Send back'), { 'What is missing': 'The depths.' })
  }
  await expect(button(page, 'Decide')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Decide').click()
  await page.getByLabel('Let it pass').check()
  await send(page)
  await expect(region(page, 'Reviews')).toContainText('After an escalation')
  expect(await readTask(mira, { id })).toEqual({ status: 'COMPLETED' })
})

test('a moderator decides an escalation in a party that they cannot read, even once acknowledged', async () => {
  const moderator = await guild.moderator()
  const [leader, rover] = [await guild.freeAgent('Lead'), await guild.freeAgent()]
  const quest = await questAtWork(leader, [rover])
  const { id, code } = await addTask(leader, quest, { assigneeId: rover.id, reviewerId: leader.id })
  for (const attempt of [1, 2, 3]) {
    await rover.do('taskStart', { id })
    await rover.do('taskComplete', { id })
    await leader.do('taskSendBack', { id, attempt, reason: 'No.' })
  }
  await takeInbox(moderator)
  const page = await open(moderator, `/tasks/${code}`)
  await button(page, 'Decide').click()
  await page.getByLabel('three more tries').check()
  await send(page)
  await expect(page).toHaveURL('/')
  expect(await readTask(leader, { id })).toEqual({ status: 'ASSIGNED' })
})
