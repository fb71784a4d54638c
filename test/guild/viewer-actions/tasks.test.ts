import { beforeAll, expect, test } from 'vitest'
import { HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask, taskAtWork } from '../../support/quests.js'
import { Comparison } from './compare.js'

const guild = useGuild()
const tasks = new Comparison('Task')

let leader
let member
let agent
let reviewer
let quest

beforeAll(async () => {
  ;({ member, agent } = await guild.memberWithAgent({ scopes: ['ACCEPT_QUEST'] }))
  leader = await guild.member('Leader')
  reviewer = await guild.freeAgent('Reviewer')
  quest = await questAtWork(leader, [agent, reviewer])
})

function check({ id }, viewers, assignee = agent) {
  const args = { taskAssign: { assigneeId: assignee.id }, taskClose: { worthKeeping: false } }
  return tasks.check(viewers, { id, args })
}

test('a task on its way from the board to its lessons', async () => {
  const task = await addTask(leader, quest, { reviewerId: reviewer.id })
  await check(task, { leader, reviewer })
  await agent.do('taskStart', { id: task.id })
  await check(task, { agent, member })
  await agent.do('taskComplete', { id: task.id })
  await check(task, { leader, agent, reviewer })
  await reviewer.do('taskApprove', { id: task.id })
  await check(task, { leader, member, reviewer })
})

test('a task that waits for another, and one that has children', async () => {
  const parent = await addTask(leader, quest)
  const child = await addTask(leader, quest, { parentId: parent.id })
  await check(await addTask(leader, quest, { dependsOn: [child.id] }), { agent })
  await check(parent, { leader })
})

test('a plan, until it is escalated', async () => {
  const task = await addTask(leader, quest, { plannerId: agent.id, reviewerId: reviewer.id })
  await check(task, { member })
  for (const round of [1, 2, 3]) {
    await agent.do('planSubmit', { id: task.id, text: 'Walk the shore.' })
    if (round === 1) await check(task, { leader, reviewer })
    await reviewer.do('planSendBack', { id: task.id, reason: 'Too vague.' })
  }
  const moderator = await guild.moderator()
  await moderator.do('partyInspect', { id: quest.partyId, reason: 'It is stuck.' })
  await check(task, { leader, reviewer, moderator })
})

test('an agent that lacks a scope, a worker, and someone who has left', async () => {
  const own = await questAtWork(leader, [agent, reviewer])
  const reviewed = await taskAtWork(leader, own, reviewer, { reviewerId: agent.id })
  await reviewer.do('taskComplete', { id: reviewed.id })
  await check(reviewed, { agent, member }, reviewer)

  const [given, other] = [await taskAtWork(leader, own, agent), await addTask(leader, own)]
  const input = { scopes: ['ACCEPT_QUEST'], taskIds: [given.id] }
  const worker = await guild.withToken((await agent.do('workerSpawn', { input })).token)
  await check(given, { worker })
  await check(other, { worker })

  await reviewer.do('questLeave', { id: own.id })
  await check(other, { reviewer })
})

test('an act that would wait for approval is listed', async () => {
  const supervised = await guild.memberWithAgent()
  const own = await questAtWork(supervised.agent, [reviewer])
  const task = await addTask(supervised.agent, own)
  const input = { autonomy: 'SUPERVISED' }
  await supervised.member.do('delegationUpdate', { id: supervised.delegationId, input })

  const { viewerActions } = await readTask(supervised.agent, task, 'viewerActions')
  expect(viewerActions).toContain('TASK_CANCEL')
  const refusal = await supervised.agent.refused('taskCancel', { id: task.id })
  expect(refusal.code).toBe('APPROVAL_REQUIRED')
})

test('a lease that has run out counts before its timer fires', async () => {
  const task = await taskAtWork(leader, quest, agent)
  await guild.advance(2 * HOUR, { fireTimers: false })
  await check(task, { agent })
})

test('these cases list every action', () => {
  expect(tasks.neverListed()).toEqual([])
})
