import { expect, test } from 'vitest'
import { questInFull } from '../../src/cli/commands/quest-views.js'
import { taskInFull } from '../../src/cli/commands/task-views.js'
import { queries } from '../../src/client/generated/operations.js'
import { planStanding, resultStanding } from '../../src/client/verdicts.js'
import { useGuild } from '../support/guild.js'
import { connectMcp } from '../support/mcp.js'
import { addTask, questInReview } from '../support/quests.js'
import { partyOf } from '../support/talk.js'

const guild = useGuild()

test('the view and `show` give the verdicts that hold, with their reasons', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  const input = { assigneeId: ada.id, requiresPlan: true, reviewerId: person.id }
  const { code: id } = await addTask(person, party, input)
  const view = async () => taskInFull((await ada.query(queries.task.text, { id })).task)
  const mcp = await connectMcp(ada)

  await ada.do('planSubmit', { id, text: 'Drop the table.' })
  await person.do('planSendBack', { id, reason: 'No backup.' })
  expect(await view()).toContain('The reviewer, on plan revision 1, sent back\n  │ No backup.')

  await ada.do('planSubmit', { id, text: 'Back up first.', verifyCommand: 'npm test' })
  expect(await view()).toMatch(/^Plan +revision 2, in review$/m)

  await person.do('planApprove', { id })
  const approved = await view()
  expect(approved).toContain('Plan, revision 2, approved\n  │ Back up first.')
  expect(approved).toContain('  │ npm test')
  expect(approved.match(/.*\n.*No backup/g)).toEqual([
    'Earlier, plan revision 1 was sent back\n  │ No backup',
  ])
  const shown = await mcp.call('show', { id })
  expect([shown.plan.status, shown.plan.reason, shown.note]).toEqual([
    'APPROVED',
    undefined,
    undefined,
  ])

  await ada.do('taskStart', { id })
  await ada.do('taskComplete', { id })
  await person.do('taskSendBack', { id, reason: 'A test fails.' })
  expect(await view()).toContain('Why the result was sent back\n  │ A test fails.')
  expect((await mcp.call('show', { id })).result).toEqual({
    status: 'SENT_BACK',
    reason: 'A test fails.',
  })

  await ada.do('taskStart', { id })
  await ada.do('taskComplete', { id })
  expect(await view()).toMatch(/^Result +in review$/m)
  await person.do('taskApprove', { id })
  const completed = await view()
  expect(completed).toMatch(/^Result +approved$/m)
  expect(completed.match(/.*\n.*A test fails/g)).toEqual([
    'Earlier, attempt 1 was sent back\n  │ A test fails',
  ])
})

test.each([
  ['OPEN', 'PLANNING', 'SENT_BACK'],
  ['ASSIGNED', 'ESCALATED', 'SENT_BACK'],
  ['IN_REVIEW', 'ESCALATED', 'PASSED'],
  ['IN_PROGRESS', 'WORK', 'PASSED'],
  ['CANCELLED', 'ENDED', undefined],
])('without its review, the plan of a task that is %s at %s is %s', (status, stage, expected) => {
  const task = { status, stage, plan: { revision: 2 }, reviews: { nodes: [] } }
  expect(planStanding(task)?.status).toBe(expected)
})

test('an approved result no longer holds once the task is at work again', () => {
  const reviews = { nodes: [{ subject: 'RESULT', revision: 1, verdict: 'APPROVED' }] }
  expect(resultStanding({ status: 'ASSIGNED', stage: 'WORK', reviews })).toBeUndefined()
})

test("a quest's view does not give an earlier request for changes as the present one", async () => {
  const [publisher, holder] = [await guild.member(), await guild.freeAgent()]
  const { id } = await questInReview(publisher, [holder])
  await publisher.do('questRequestChanges', { id, reason: 'Add a key.' })
  await holder.do('questDeliver', { id, summary: 'With a key.' })
  expect(questInFull((await publisher.query(queries.quest.text, { id })).quest)).toMatch(
    /With a key\..*Changes requested to that earlier delivery\n {2}│ Add a key\./s,
  )
})
