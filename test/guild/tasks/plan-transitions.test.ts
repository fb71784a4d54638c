import { beforeEach, describe, expect, test } from 'vitest'
import { PLAN_TRANSITIONS } from '../../../src/guild/work/reviews/plan-status.js'
import { PlanStatus } from '../../../src/platform/database/models.js'
import { GuildInMemory } from '../../support/memory/guild.js'
import { addTask, questAtWork } from '../../support/quests.js'

let guild
let leader
let planner
let quest

beforeEach(async () => {
  guild = new GuildInMemory()
  leader = guild.freeAgent('Leader')
  planner = guild.freeAgent('Planner')
  quest = await questAtWork(leader, [planner])
})

const ACTIONS = {
  submit: (id) => planner.attempt('planSubmit', { id, text: 'Walk the shore, then draw it.' }),
  approve: (id) => leader.attempt('planApprove', { id }),
  sendBack: (id) => leader.attempt('planSendBack', { id, reason: 'Too vague.' }),
}

const PATH_TO = { NEEDED: [], IN_REVIEW: ['submit'], APPROVED: ['submit', 'approve'] }

async function taskWithPlan(state) {
  let task = await addTask(leader, quest, { plannerId: planner.id, reviewerId: leader.id })
  for (const action of PATH_TO[state]) task = ACTIONS[action](task.id).task
  expect(task.planStatus).toBe(state)
  return task
}

function expectRefused(action, task) {
  const { userErrors } = ACTIONS[action](task.id)
  expect(userErrors, action).toMatchObject([{ code: 'INVALID_TRANSITION' }])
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
        expect(act(id)).toMatchObject({ userErrors: [], task: { planStatus: next } })
      })
    } else {
      test(`refuses ${action}`, async () => expectRefused(action, await taskWithPlan(state)))
    }
  }

  test('refuses every action once its task is cancelled', async () => {
    const { task } = leader.do('taskCancel', { id: (await taskWithPlan(state)).id })
    for (const action of Object.keys(ACTIONS)) expectRefused(action, task)
  })
})

test('a task that needs no plan refuses every action', async () => {
  const task = await addTask(leader, quest, { assigneeId: planner.id, reviewerId: leader.id })
  for (const action of Object.keys(ACTIONS)) expectRefused(action, task)
})

test('an early start tells the planner to write the plan, and then to wait for it', async () => {
  const { id } = await addTask(leader, quest, { assigneeId: planner.id, requiresPlan: true })
  expect(planner.refused('taskStart', { id }).message).toContain('send planSubmit')
  ACTIONS.submit(id)
  expect(planner.refused('taskStart', { id }).message).toContain('Wait for that')
})
