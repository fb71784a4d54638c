import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import {
  addTask,
  publish,
  questAtWork,
  readQuest,
  readTask,
  taskAtWork,
} from '../../support/quests.js'

const guild = useGuild()

let leader
let scout
let scribe
let quest

beforeAll(async () => {
  leader = await guild.member('Leader')
  scout = await guild.freeAgent('Scout')
  scribe = await guild.freeAgent('Scribe')
})

beforeEach(async () => {
  quest = await questAtWork(leader, [scout, scribe])
})

const passUnnoticed = (time) => guild.advance(time, { fireTimers: false })
const leaseOf = (task) => Date.parse(task.leaseExpiresAt) - Date.parse(task.updatedAt)

describe('a lease', () => {
  test('lasts an hour, unless the task says otherwise', async () => {
    expect(leaseOf(await taskAtWork(leader, quest, scout))).toBe(HOUR)
    expect(leaseOf(await taskAtWork(leader, quest, scout, { leaseSeconds: 600 }))).toBe(10 * MINUTE)
  })

  test('lapses by its timer, which reopens the task and tells the leader', async () => {
    const task = await taskAtWork(leader, quest, scout)
    await scout.do('taskReportProgress', { id: task.id, progress: 40 })
    const lapses = await leader.watchActivity(
      'actor { id } target { id } task { id status progress assignee { id } }',
      `kinds: [TASK_LAPSED], questId: "${quest.id}"`,
    )

    await guild.advance(HOUR)

    expect(await lapses.next()).toEqual({
      actor: null,
      target: { id: scout.id },
      task: { id: task.id, status: 'OPEN', progress: 0, assignee: null },
    })
  })

  test('has lapsed for whoever uses the task, even if its timer has not run', async () => {
    const { id } = await taskAtWork(leader, quest, scout)
    expect((await scribe.refused('taskStart', { id })).code).toBe('TASK_TAKEN')

    await passUnnoticed(HOUR)

    expect((await scout.refused('taskComplete', { id })).code).toBe('INVALID_TRANSITION')
    expect((await scribe.do('taskStart', { id })).attempt).toBe(2)
    expect((await scout.refused('taskComplete', { id })).code).toBe('TASK_TAKEN')
  })

  test('is renewed by progress', async () => {
    const { id } = await taskAtWork(leader, quest, scout)
    await passUnnoticed(40 * MINUTE)
    expect(leaseOf((await scout.do('taskReportProgress', { id })).task)).toBe(HOUR)
    await passUnnoticed(40 * MINUTE)
    expect((await scout.do('taskComplete', { id })).task.status).toBe('COMPLETED')
  })

  test("is not taken for a person's work", async () => {
    const task = await taskAtWork(leader, quest, leader)
    expect(task.leaseExpiresAt).toBeNull()
    await guild.advance(8 * DAY)
    expect((await leader.do('taskComplete', { id: task.id })).task.status).toBe('COMPLETED')
  })
})

describe('an attempt', () => {
  test('is stale for every write once the task has been started again', async () => {
    const { id, attempt } = await taskAtWork(leader, quest, scout)
    await passUnnoticed(HOUR)
    const again = await scout.do('taskStart', { id })

    const refusals = [
      await scout.refused('taskReportProgress', { id, attempt }),
      await scout.refused('taskBlock', { id, attempt, reason: 'The boat leaks.' }),
      await scout.refused('taskRelease', { id, attempt }),
      await scout.refused('taskComplete', { id, attempt }),
    ]
    expect(refusals.map((refusal) => refusal.code)).toEqual(Array(4).fill('STALE'))
    await scout.do('taskComplete', { id, attempt: again.attempt })
  })

  test('ends for its holder when the task is given to another', async () => {
    const { id, attempt } = await taskAtWork(leader, quest, scout)
    await leader.do('taskAssign', { id, assigneeId: scribe.id })
    expect((await scout.refused('taskComplete', { id, attempt })).code).toBe('TASK_TAKEN')
  })

  test('goes to one of two who claim an open task at once', async () => {
    const { id } = await addTask(leader, quest)
    const answers = await Promise.all(
      [scout, scribe].map((each) => each.attempt('taskStart', { id })),
    )
    expect(answers.flatMap((answer) => answer.userErrors)).toMatchObject([{ code: 'TASK_TAKEN' }])
    expect(await readTask(leader, { id }, 'attempt')).toEqual({ attempt: 1 })
  })
})

describe('a review', () => {
  async function submit(id, content) {
    await scout.do('taskComplete', { id, deliverables: [{ name: 'Map', content }] })
  }

  async function gathered() {
    const { party } = await readQuest(leader, quest, 'party { deliverables { nodes { content } } }')
    return party.deliverables.nodes.map((deliverable) => deliverable.content)
  }

  test('is for the reviewer alone, and falls to the leader if the reviewer leaves', async () => {
    const { id } = await taskAtWork(leader, quest, scout, { reviewerId: scribe.id })
    await submit(id, 'Reeds')
    expect((await scout.refused('taskApprove', { id })).code).toBe('FORBIDDEN')
    expect((await leader.refused('taskApprove', { id })).code).toBe('FORBIDDEN')

    await scribe.do('questLeave', { id: quest.id })
    expect((await leader.do('taskApprove', { id })).task.status).toBe('COMPLETED')
  })

  test("of the leader's own task falls to the rest of the party if the reviewer leaves", async () => {
    const { id } = await taskAtWork(leader, quest, leader, { reviewerId: scribe.id })
    await leader.do('taskComplete', { id })
    await scribe.do('questLeave', { id: quest.id })

    expect((await leader.refused('taskApprove', { id })).code).toBe('FORBIDDEN')
    expect((await scout.do('taskApprove', { id })).task.status).toBe('COMPLETED')
  })

  test('is left to the one who did the task only when nobody else remains', async () => {
    const { id } = await taskAtWork(leader, quest, leader, { reviewerId: scribe.id })
    await leader.do('taskComplete', { id })
    for (const holder of [scout, scribe]) await holder.do('questLeave', { id: quest.id })
    expect((await leader.do('taskApprove', { id })).task.status).toBe('COMPLETED')
  })

  test('is never planned for the one who does the task', async () => {
    const own = {
      partyId: quest.partyId,
      title: 'Draw',
      assigneeId: scout.id,
      reviewerId: scout.id,
    }
    const { id } = await addTask(leader, quest, { reviewerId: scout.id })
    const refusals = [
      await leader.refused('taskCreate', { input: own }),
      await leader.refused('taskAssign', { id, assigneeId: scout.id }),
      await scout.refused('taskStart', { id }),
    ]
    expect(refusals.map((refusal) => refusal.code)).toEqual(Array(3).fill('FORBIDDEN'))
  })

  test("lets only the approved attempt's results into the party's deliverables", async () => {
    const { id, attempt } = await taskAtWork(leader, quest, scout, { reviewerId: scribe.id })
    await submit(id, 'First draft')
    await scribe.do('taskSendBack', { id, reason: 'Add a scale.' })
    await scout.do('taskStart', { id })
    await submit(id, 'Second draft')
    expect(await gathered()).toEqual([])

    expect((await scribe.refused('taskApprove', { id, attempt })).code).toBe('STALE')
    await scribe.do('taskApprove', { id })
    expect(await gathered()).toEqual(['Second draft'])
  })
})

describe('a task that depends on others', () => {
  test('starts only once each of them is completed or cancelled', async () => {
    const first = await taskAtWork(leader, quest, scout)
    const second = await addTask(leader, quest)
    const { id } = await addTask(leader, quest, { dependsOn: [first.id, second.code] })

    await scout.do('taskComplete', { id: first.id })
    const refusal = await scribe.refused('taskStart', { id })
    expect(refusal.code).toBe('INVALID_TRANSITION')
    expect(refusal.message).toContain(second.code)

    await leader.do('taskCancel', { id: second.id })
    expect((await scribe.do('taskStart', { id })).task.status).toBe('IN_PROGRESS')
  })

  test("cannot depend on another party's", async () => {
    const foreign = await addTask(leader, await publish(leader))
    const input = { partyId: quest.partyId, title: 'Draw', dependsOn: [foreign.id] }
    expect(await leader.refused('taskCreate', { input })).toMatchObject({
      code: 'NOT_FOUND',
      field: ['input', 'dependsOn', '0'],
    })
  })
})

describe('a board', () => {
  test('is managed by the leader alone', async () => {
    const { id } = await addTask(leader, quest)
    const refusals = [
      await scout.refused('taskCreate', { input: { partyId: quest.partyId, title: 'Draw' } }),
      await scout.refused('taskAssign', { id, assigneeId: scout.id }),
      await scout.refused('taskCancel', { id }),
    ]
    expect(refusals.map((refusal) => refusal.code)).toEqual(Array(3).fill('FORBIDDEN'))
  })

  test('is worked while the party recruits, but only by those in it', async () => {
    await scribe.do('questLeave', { id: quest.id })
    const { id, status } = await taskAtWork(leader, quest, scout)
    expect(status).toBe('IN_PROGRESS')
    const refusal = await leader.refused('taskAssign', { id, assigneeId: scribe.id })
    expect(refusal).toMatchObject({ code: 'INVALID_INPUT', field: ['assigneeId'] })
  })

  test('takes no new task during a review or after the end', async () => {
    const input = { partyId: quest.partyId, title: 'Draw' }
    await scout.do('questDeliver', { id: quest.id })
    expect((await leader.refused('taskCreate', { input })).code).toBe('INVALID_TRANSITION')
    await leader.do('questComplete', { id: quest.id })
    expect((await leader.refused('taskCreate', { input })).code).toBe('INVALID_TRANSITION')
  })

  test('shows the mean progress of the tasks that are not cancelled', async () => {
    const done = await taskAtWork(leader, quest, scout)
    await scout.do('taskComplete', { id: done.id })
    const underWay = await taskAtWork(leader, quest, scribe)
    await scribe.do('taskReportProgress', { id: underWay.id, progress: 25 })
    await leader.do('taskCancel', { id: (await addTask(leader, quest)).id })

    const { party } = await readQuest(
      scout,
      quest,
      'party { progress { total completed percent } }',
    )
    expect(party.progress).toEqual({ total: 2, completed: 1, percent: 62 })
  })
})
