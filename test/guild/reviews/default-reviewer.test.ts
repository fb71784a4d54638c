import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, readTask, taskAtWork } from '../../support/quests.js'
import { takeInbox, takeKinds } from '../../support/talk.js'
import { readParty, standingParty } from '../../support/teams.js'

const guild = useGuild()

async function taskWithoutReviewer() {
  const [leader, worker] = [await guild.freeAgent('Leader'), await guild.freeAgent('Worker')]
  const other = await guild.freeAgent('Other')
  const party = await standingParty(leader, [worker, other])
  const task = await addTask(leader, party, { assigneeId: worker.id, requiresPlan: true })
  await takeInbox(leader)
  async function verdicts() {
    const { reviews } = await readTask(leader, task, 'reviews { nodes { subject verdict } }')
    return reviews.nodes.map(({ subject, verdict }) => `${subject} ${verdict}`)
  }
  return { leader, worker, other, party, id: task.id, verdicts }
}

test('the leader reviews the plan, but not the result', async () => {
  const { leader, worker, other, id, verdicts } = await taskWithoutReviewer()
  await worker.do('planSubmit', { id, text: 'Do nothing.' })
  expect(await readTask(leader, { id }, 'stage')).toEqual({ stage: 'PLAN_REVIEW' })
  expect(await takeKinds(leader)).toEqual(['PLAN_SUBMITTED'])
  await worker.refused('taskStart', { id })
  for (const each of [worker, other]) {
    expect((await each.refused('planApprove', { id })).code).toBe('FORBIDDEN')
  }

  await leader.do('planSendBack', { id, reason: 'Do something.' })
  await worker.do('planSubmit', { id, text: 'Dig.' })
  await leader.do('planApprove', { id })
  await worker.do('taskStart', { id })
  await worker.do('taskComplete', { id })
  expect(await readTask(leader, { id })).toEqual({ status: 'COMPLETED' })
  expect(await verdicts()).toEqual(['PLAN SENT_BACK', 'PLAN APPROVED', 'RESULT SKIPPED'])
})

test('a plan that the leader wrote stands, and is recorded as not reviewed', async () => {
  const { leader, worker, id, verdicts } = await taskWithoutReviewer()
  await leader.do('planSubmit', { id, text: 'Dig.' })
  await worker.do('taskStart', { id })
  expect(await verdicts()).toEqual(['PLAN SKIPPED'])
})

test("a waiting plan goes to the others when the lead passes to the plan's author", async () => {
  const { leader, worker, other, party, id } = await taskWithoutReviewer()
  await worker.do('planSubmit', { id, text: 'Dig.' })
  await leader.do('partyPassLead', { id: party.partyId, toId: worker.id })
  await worker.refused('planApprove', { id })
  expect(await takeKinds(other)).toContain('PLAN_SUBMITTED')
  await other.do('planApprove', { id })
})

test('a party is at 100 percent only once every task is completed', async () => {
  const [leader, worker] = [await guild.freeAgent('Leader'), await guild.freeAgent('Worker')]
  const party = await standingParty(leader, [worker])
  const { id } = await taskAtWork(leader, party, worker, { reviewerId: leader.id })
  const percent = async () => (await readParty(leader, party, 'progress { percent }')).progress
  await worker.do('taskComplete', { id })
  expect(await percent()).toEqual({ percent: 99 })
  await leader.do('taskApprove', { id })
  expect(await percent()).toEqual({ percent: 100 })
})
