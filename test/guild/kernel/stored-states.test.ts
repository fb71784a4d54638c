import { beforeAll, expect, test } from 'vitest'
import { timerHandlers } from '../../../src/guild/runtime/timer-handlers.js'
import { HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork, readQuest, readTask } from '../../support/quests.js'
import { effectsOf } from '../../support/scenarios/effects.js'

// The state matrices run in memory. These walks show that each state is stored, shown by the API and
// loaded again, and that a move which it refuses changes nothing.

const guild = useGuild()

let leader
let worker

beforeAll(async () => {
  leader = await guild.freeAgent('Leader')
  worker = await guild.freeAgent('Worker')
})

async function expectRefused(sender, name, args) {
  const errorCode = 'INVALID_TRANSITION'
  expect(await effectsOf(guild, () => sender.refused(name, args)), name).toMatchObject({
    result: { code: errorCode },
    changedTables: [],
    events: [],
    audit: [{ action: name, outcome: 'denied', errorCode }],
  })
}

const reason = 'Add a scale.'

test('a task goes through every state', async () => {
  const quest = await questAtWork(leader, [worker])
  const { id } = await addTask(leader, quest, { reviewerId: leader.id })
  async function move(sender, name, status, args = {}) {
    await sender.do(name, { id, ...args })
    expect(await readTask(leader, { id }), name).toEqual({ status })
    await expectRefused(worker, status === 'IN_PROGRESS' ? 'taskStart' : 'taskComplete', { id })
  }

  await move(leader, 'taskAssign', 'ASSIGNED', { assigneeId: worker.id })
  await move(worker, 'taskRelease', 'OPEN')
  await move(worker, 'taskStart', 'IN_PROGRESS')
  await move(worker, 'taskBlock', 'BLOCKED', { reason })
  await move(worker, 'taskStart', 'IN_PROGRESS')
  await move(worker, 'taskComplete', 'IN_REVIEW')
  await move(leader, 'taskSendBack', 'ASSIGNED', { reason })
  await move(worker, 'taskStart', 'IN_PROGRESS')
  await move(worker, 'taskComplete', 'IN_REVIEW')
  await move(leader, 'taskApprove', 'COMPLETED')
  await move(leader, 'taskReopen', 'ASSIGNED', { reason })
  await move(leader, 'taskCancel', 'CANCELLED')
})

test('the timer of a lease opens a task that is under way, and leaves a blocked one', async () => {
  const quest = await questAtWork(leader, [worker])
  const [started, blocked] = [await addTask(leader, quest), await addTask(leader, quest)]
  for (const { id } of [started, blocked]) await worker.do('taskStart', { id })
  await worker.do('taskBlock', { id: blocked.id, reason })

  await guild.advance(HOUR, { fireTimers: false })
  // Fired by hand, since a timer that rightly does nothing gives no signal to wait for.
  for (const { id } of [started, blocked]) await timerHandlers(guild.server.guild).taskLapse({ id })

  expect(await readTask(leader, started)).toEqual({ status: 'OPEN' })
  expect(await readTask(leader, blocked)).toEqual({ status: 'BLOCKED' })
})

test("a plan goes through every state, which the API shows as its task's stage", async () => {
  const quest = await questAtWork(leader, [worker])
  const { id } = await addTask(leader, quest, { plannerId: worker.id, reviewerId: leader.id })
  const plan = { id, text: 'Walk the shore, then draw it.' }

  expect((await worker.do('planSubmit', plan)).task.stage).toBe('PLAN_REVIEW')
  expect((await leader.do('planSendBack', { id, reason })).task.stage).toBe('PLANNING')
  await expectRefused(leader, 'planApprove', { id })
  await worker.do('planSubmit', plan)
  expect((await leader.do('planApprove', { id })).task.stage).toBe('WORK')
  await expectRefused(worker, 'planSubmit', plan)
})

test('a quest goes through every state, and its party follows', async () => {
  let { id } = await publish(leader, [])
  async function move(sender, name, [status, partyStatus], args = {}) {
    await sender.do(name, { id, ...args })
    const quest = await readQuest(leader, { id }, 'status party { status }')
    expect(quest, name).toEqual({ status, party: { status: partyStatus } })
    await expectRefused(leader, status === 'REVIEW' ? 'questDeliver' : 'questComplete', { id })
  }
  const forming = ['FORMING_PARTY', 'RECRUITING']
  const atWork = ['IN_PROGRESS', 'ACTIVE']
  const inReview = ['REVIEW', 'DELIVERING']

  await move(leader, 'questUpdate', ['OPEN', 'RECRUITING'], { input: { title: 'Map the hills' } })
  await move(leader, 'questAddRoles', forming, { roles: [{ name: 'scout' }] })
  await move(worker, 'questAccept', atWork)
  await move(worker, 'questLeave', forming)
  await move(worker, 'questAccept', atWork)
  await move(worker, 'questDeliver', inReview)
  await move(leader, 'questRequestChanges', atWork, { reason })
  await move(worker, 'questDeliver', inReview)
  await move(leader, 'questComplete', ['COMPLETED', 'DISBANDED'])

  id = (await publish(leader)).id
  await move(leader, 'questCancel', ['CANCELLED', 'DISBANDED'])
})
