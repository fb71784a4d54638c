import { beforeAll, describe, expect, test } from 'vitest'
import { PLAN_TRANSITIONS } from '../../../src/guild/work/reviews/plan-status.js'
import { PlanStatus } from '../../../src/platform/database/models.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask } from '../../support/quests.js'

const guild = useGuild()

let leader
let planner
let quest

beforeAll(async () => {
  leader = await guild.freeAgent('Leader')
  planner = await guild.freeAgent('Planner')
  quest = await questAtWork(leader, [planner])
})

const ACTIONS = {
  submit: (id) => planner.attempt('planSubmit', { id, text: 'Walk the shore, then draw it.' }),
  approve: (id) => leader.attempt('planApprove', { id }),
  sendBack: (id) => leader.attempt('planSendBack', { id, reason: 'Too vague.' }),
}

const PATH_TO = { NEEDED: [], IN_REVIEW: ['submit'], APPROVED: ['submit', 'approve'] }

/** The API shows a plan's state as its task's stage. */
const STAGE_OF = { NEEDED: 'PLANNING', IN_REVIEW: 'PLAN_REVIEW', APPROVED: 'WORK' }

async function taskWithPlan(state) {
  let task = await addTask(leader, quest, { plannerId: planner.id, reviewerId: leader.id })
  for (const action of PATH_TO[state]) task = (await ACTIONS[action](task.id)).task
  expect(task.stage).toBe(STAGE_OF[state])
  return task
}

async function expectRefused(action, task) {
  const { userErrors } = await ACTIONS[action](task.id)
  expect(userErrors, action).toMatchObject([{ code: 'INVALID_TRANSITION' }])
  expect(task).toMatchObject(await readTask(leader, task, 'stage updatedAt'))
}

test('the table holds these moves and no others', () => {
  expect(PLAN_TRANSITIONS).toEqual({
    NEEDED: { submit: 'IN_REVIEW' },
    IN_REVIEW: { submit: 'IN_REVIEW', approve: 'APPROVED', sendBack: 'NEEDED' },
    APPROVED: {},
  })
})

test('every state and every action is tried', () => {
  const actions = Object.values(PLAN_TRANSITIONS).flatMap((moves) => Object.keys(moves))
  expect(new Set(Object.keys(ACTIONS))).toEqual(new Set(actions))
  expect(new Set(Object.keys(PLAN_TRANSITIONS))).toEqual(new Set(Object.values(PlanStatus)))
})

describe.each(Object.keys(PLAN_TRANSITIONS))('a plan that is %s', (state) => {
  for (const [action, act] of Object.entries(ACTIONS)) {
    const next = PLAN_TRANSITIONS[state][action]
    if (next) {
      test(`is ${next} after ${action}`, async () => {
        const { id } = await taskWithPlan(state)
        expect(await act(id)).toMatchObject({ userErrors: [], task: { stage: STAGE_OF[next] } })
      })
    } else {
      test(`refuses ${action}`, async () => expectRefused(action, await taskWithPlan(state)))
    }
  }

  test('refuses every action once its task is cancelled', async () => {
    const { task } = await leader.do('taskCancel', { id: (await taskWithPlan(state)).id })
    for (const action of Object.keys(ACTIONS)) await expectRefused(action, task)
  })
})

test('a task that needs no plan refuses every action', async () => {
  const task = await addTask(leader, quest, { assigneeId: planner.id, reviewerId: leader.id })
  for (const action of Object.keys(ACTIONS)) await expectRefused(action, task)
})

test('an early start tells the planner to write the plan, and then to wait for it', async () => {
  const { id } = await addTask(leader, quest, { assigneeId: planner.id, requiresPlan: true })
  expect((await planner.refused('taskStart', { id })).message).toContain('send planSubmit')
  await ACTIONS.submit(id)
  expect((await planner.refused('taskStart', { id })).message).toContain('Wait for that')
})
