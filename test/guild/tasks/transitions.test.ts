import { beforeEach, describe, expect, test } from 'vitest'
import { fireLapseTimer } from '../../../src/guild/work/tasks/lease.js'
import { TASK_TRANSITIONS } from '../../../src/guild/work/tasks/transitions.js'
import { HOUR } from '../../../src/platform/clock.js'
import { TaskStatus } from '../../../src/platform/database/models.js'
import { GuildInMemory } from '../../support/memory/guild.js'
import { addTask, questAtWork } from '../../support/quests.js'

let guild
let leader
let worker
let quest

beforeEach(async () => {
  guild = new GuildInMemory()
  leader = guild.freeAgent('Leader')
  worker = guild.freeAgent('Worker')
  quest = await questAtWork(leader, [worker])
})

// `complete` and `submit` are one mutation: which it means depends on the task having a reviewer.
const ACTIONS = {
  assign: (id) => leader.attempt('taskAssign', { id, assigneeId: worker.id }),
  release: (id) => worker.attempt('taskRelease', { id }),
  cancel: (id) => leader.attempt('taskCancel', { id }),
  start: (id) => worker.attempt('taskStart', { id }),
  progress: (id) => worker.attempt('taskReportProgress', { id, progress: 40 }),
  block: (id) => worker.attempt('taskBlock', { id, reason: 'The boat leaks.' }),
  complete: (id) => worker.attempt('taskComplete', { id }),
  submit: (id) => worker.attempt('taskComplete', { id }),
  approve: (id) => leader.attempt('taskApprove', { id }),
  reopen: (id) => leader.attempt('taskReopen', { id, reason: 'Add a scale.' }),
  sendBack: (id) => leader.attempt('taskSendBack', { id, reason: 'Add a scale.' }),
}

const PATH_TO = {
  OPEN: [],
  ASSIGNED: ['assign'],
  IN_PROGRESS: ['start'],
  BLOCKED: ['start', 'block'],
  IN_REVIEW: ['start', 'submit'],
  COMPLETED: ['start', 'submit', 'approve'],
  CANCELLED: ['start', 'cancel'],
}

async function taskIn(state, { reviewed = true } = {}) {
  let task = await addTask(leader, quest, { reviewerId: reviewed ? leader.id : null })
  for (const action of PATH_TO[state]) task = ACTIONS[action](task.id).task
  expect(task.status).toBe(state)
  return task
}

test('the table holds these moves and no others', () => {
  const moves = Object.entries(TASK_TRANSITIONS).flatMap(([from, actions]) =>
    Object.entries(actions).map(([action, to]) => `${from} ${action} ${to}`),
  )
  const held = ['ASSIGNED', 'IN_PROGRESS', 'BLOCKED', 'IN_REVIEW']
  expect(new Set(moves)).toEqual(
    new Set([
      'OPEN start IN_PROGRESS',
      'ASSIGNED start IN_PROGRESS',
      'BLOCKED start IN_PROGRESS',
      'ASSIGNED block BLOCKED',
      'IN_PROGRESS block BLOCKED',
      'IN_PROGRESS progress IN_PROGRESS',
      'IN_PROGRESS complete COMPLETED',
      'IN_PROGRESS submit IN_REVIEW',
      'IN_PROGRESS lapse OPEN',
      'IN_REVIEW approve COMPLETED',
      'IN_REVIEW sendBack ASSIGNED',
      'COMPLETED reopen ASSIGNED',
      ...['OPEN', ...held].map((state) => `${state} assign ASSIGNED`),
      ...['OPEN', ...held].map((state) => `${state} cancel CANCELLED`),
      ...held.map((state) => `${state} release OPEN`),
    ]),
  )
})

test('every state and every action is tried', () => {
  const actions = Object.values(TASK_TRANSITIONS).flatMap((moves) => Object.keys(moves))
  expect(new Set([...Object.keys(ACTIONS), 'lapse'])).toEqual(new Set(actions))
  expect(new Set(Object.keys(TASK_TRANSITIONS))).toEqual(new Set(Object.values(TaskStatus)))
})

describe.each(Object.keys(TASK_TRANSITIONS))('a task that is %s', (state) => {
  for (const [action, act] of Object.entries(ACTIONS)) {
    const next = TASK_TRANSITIONS[state][action]
    if (next) {
      test(`is ${next} after ${action}`, async () => {
        const { id } = await taskIn(state, { reviewed: action !== 'complete' })
        expect(act(id)).toMatchObject({ userErrors: [], task: { status: next } })
      })
    } else {
      test(`refuses ${action}`, async () => {
        const { id } = await taskIn(state)
        expect(act(id).userErrors).toMatchObject([{ code: 'INVALID_TRANSITION' }])
      })
    }
  }

  const afterLapse = TASK_TRANSITIONS[state].lapse ?? state

  test(`is ${afterLapse} once a lease's time has passed`, async () => {
    const { id } = await taskIn(state)
    guild.advance(HOUR)
    expect(fireLapseTimer(guild.step(), id)).toBe(afterLapse !== state)
    expect(guild.copy.find('Task', id).status).toBe(afterLapse)
  })
})
