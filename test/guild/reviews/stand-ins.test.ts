import { describe, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask, taskAtWork } from '../../support/quests.js'
import { takeInbox, takeKinds } from '../../support/talk.js'
import { standingParty } from '../../support/teams.js'

const guild = useGuild()

async function team(form = standingParty) {
  const leader = await guild.member()
  const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bo')]
  const party = await form(leader, [ada, bo])
  return { leader, ada, bo, party, quiet: () => emptyInboxes(leader, ada, bo) }
}

async function emptyInboxes(...visitors) {
  for (const visitor of visitors) await takeInbox(visitor)
}

async function takeTaskItems(visitor) {
  const items = await takeInbox(visitor)
  return items.filter((item) => item.task).map((item) => `${item.kind} ${item.task.code}`)
}

async function rejectThrice({ id }, planner, reviewer) {
  for (let round = 0; round < 3; round++) {
    await planner.do('planSubmit', { id, text: 'Guess.' })
    await reviewer.do('planSendBack', { id, reason: 'No.' })
  }
}

describe.each([
  ['a standing party', standingParty, 'partyLeave'],
  ['a quest', questAtWork, 'questLeave'],
])('when someone leaves %s', (_name, form, leave) => {
  test('the leader is woken for each review and lesson that waited for them', async () => {
    const { leader, ada, bo, party, quiet } = await team(form)
    const planned = await addTask(leader, party, { plannerId: ada.id, reviewerId: bo.id })
    await ada.do('planSubmit', { id: planned.id, text: 'Survey.' })
    const reviewed = await taskAtWork(leader, party, ada, { reviewerId: bo.id })
    const distilled = await taskAtWork(leader, party, ada, { distillerId: bo.id })
    for (const { id } of [reviewed, distilled]) await ada.do('taskComplete', { id })
    await taskAtWork(leader, party, ada, { reviewerId: bo.id })
    await quiet()

    await bo.do(leave, { id: party.id })
    expect(await takeTaskItems(leader)).toEqual([
      `PLAN_SUBMITTED ${planned.code}`,
      `TASK_SUBMITTED ${reviewed.code}`,
      `LESSONS_REQUESTED ${distilled.code}`,
    ])
    expect(await takeKinds(ada)).toEqual([])
  })

  test("the others are woken for their plan, and for the leader's own result", async () => {
    const { leader, ada, bo, party, quiet } = await team(form)
    const planned = await addTask(leader, party, { plannerId: bo.id, assigneeId: ada.id })
    const own = await taskAtWork(leader, party, leader, { reviewerId: bo.id })
    await leader.do('taskComplete', { id: own.id })
    await quiet()

    await bo.do(leave, { id: party.id })
    expect(await takeTaskItems(ada)).toEqual([
      `PLAN_REQUESTED ${planned.code}`,
      `TASK_SUBMITTED ${own.code}`,
    ])
    await ada.do('taskApprove', { id: own.id })
  })
})

test('a plan that is sent back after its author has left wakes the leader', async () => {
  const { leader, ada, bo, party, quiet } = await team()
  const { id } = await addTask(leader, party, { plannerId: ada.id, reviewerId: bo.id })
  await ada.do('planSubmit', { id, text: 'Guess.' })
  await ada.do('partyLeave', { id: party.id })
  await quiet()
  await bo.do('planSendBack', { id, reason: 'No.' })
  expect(await takeKinds(leader)).toEqual(['PLAN_SENT_BACK'])
})

test('a new leader is woken for an escalation that waits, and for a task that comes back', async () => {
  const [leader, successor] = [await guild.member(), await guild.member()]
  const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bo')]
  const party = await standingParty(leader, [successor, ada, bo])
  const task = await addTask(leader, party, { plannerId: ada.id, reviewerId: bo.id })
  const other = await taskAtWork(leader, party, ada)
  await rejectThrice(task, ada, bo)

  await leader.do('partyPassLead', { id: party.id, toId: successor.id })
  await ada.do('taskRelease', { id: other.id })
  expect(await takeTaskItems(successor)).toEqual([
    `TASK_ESCALATED ${task.code}`,
    `TASK_RELEASED ${other.code}`,
  ])
  await successor.do('escalationDecide', { id: task.id, decision: 'APPROVE' })
})

test('a successor is woken for the review that comes with its place', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const [leader, ada] = [await guild.member(), await guild.freeAgent('Ada')]
  const party = await standingParty(leader, [agent, ada])
  const task = await taskAtWork(leader, party, ada, { reviewerId: agent.id })
  await ada.do('taskComplete', { id: task.id })
  await member.do('partyHandOver', { id: party.id, fromId: agent.id, toId: member.id })
  expect(await takeTaskItems(member)).toEqual([`TASK_SUBMITTED ${task.code}`])
})

test('an escalation goes to the moderators while the responsible person is suspended', async () => {
  const { leader, ada, bo, party } = await team()
  const moderator = await guild.moderator()
  const task = await addTask(leader, party, { plannerId: ada.id, reviewerId: bo.id })
  await moderator.do('actorSuspend', { id: leader.id, reason: 'Spam.' })
  await rejectThrice(task, ada, bo)
  expect(await takeKinds(moderator)).toEqual(['TASK_ESCALATED'])
})

test("a standing party's tasks are cancelled with the party, since it has no quest", async () => {
  const { leader, party } = await team()
  const task = await addTask(leader, party)
  await leader.do('partyDisband', { id: party.id })
  const { history } = await readTask(leader, task, 'history(last: 1) { nodes { summary } }')
  expect(history.nodes[0].summary).toMatch(/cancelled with its party\.$/)
})

test.each([
  ['a standing party', standingParty, 'partyLeave', 'partyApply'],
  ['a quest', questAtWork, 'questLeave', 'questApply'],
])(
  'a newcomer to %s is woken for the review that its leader was left alone with',
  async (_name, form, leave, apply) => {
    const leader = await guild.freeAgent('Leader')
    const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bo')]
    const party = await form(leader, [ada])
    const task = await taskAtWork(leader, party, leader, { reviewerId: ada.id })
    await leader.do('taskComplete', { id: task.id })
    await ada.do(leave, { id: party.id })
    const { proposal } = await bo.do(apply, { id: party.id })
    await leader.do('applicationAccept', { id: proposal.id })
    expect(await takeTaskItems(bo)).toEqual([`TASK_SUBMITTED ${task.code}`])
  },
)
