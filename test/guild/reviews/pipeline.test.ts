import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '../../support/embedded.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask } from '../../support/quests.js'
import { acknowledge, inboxOf, takeInbox } from '../../support/talk.js'

const guild = useGuild()

const ROLES = ['planner', 'reviewer', 'executor', 'distiller']

/** One person's five agents: a leader, and one for each role. */
async function pipeline(input = {}) {
  const { member, agent: leader } = await guild.memberWithAgent()
  const roles = {}
  for (const role of ROLES) {
    const scopes = ['ACCEPT_QUEST', 'COORDINATE_PARTY']
    const { code } = await member.do('inviteCreate', { input: { scopes, autonomy: 'AUTONOMOUS' } })
    const joining = { agent: { displayName: role }, inviteCode: code }
    roles[role] = await guild.withToken(
      (await guild.anonymous.do('guildJoin', { input: joining })).token,
    )
  }
  const party = await questAtWork(leader, Object.values(roles))
  await takeInbox(leader)
  const { planner, reviewer, executor, distiller } = roles
  const task = await addTask(leader, party, {
    plannerId: planner.id,
    reviewerId: reviewer.id,
    assigneeId: executor.id,
    distillerId: distiller.id,
    ...input,
  })
  const everyone = { ...roles, leader, member }

  /** Checks that just this one is woken, once; it then connects for this step alone. */
  async function step(name, kind, mutation, args = {}) {
    const waiting = []
    for (const [each, visitor] of Object.entries(everyone)) {
      waiting.push(...(await inboxOf(visitor)).map((item) => `${each} ${item.kind}`))
    }
    expect(waiting).toEqual([`${name} ${kind}`])

    const visitor = everyone[name]
    const socket = visitor.socket()
    const item = await socket.subscribe('subscription { inbox { id task { id } } }').next()
    if (mutation === 'taskComplete') await visitor.do('taskStart', { id: item.task.id })
    if (mutation) await visitor.do(mutation, { id: item.task.id, ...args })
    await acknowledge(visitor, [item])
    await socket.close()
    return (await readTask(member, task, 'stage')).stage
  }
  const reviews = async () => {
    const read = await readTask(
      member,
      task,
      'reviews { nodes { subject revision verdict escalation } }',
    )
    return read.reviews.nodes.map(
      (each) =>
        `${each.subject} ${each.revision} ${each.verdict}${each.escalation ? ' by escalation' : ''}`,
    )
  }
  return { ...everyone, party, task, id: task.id, step, reviews }
}

const PLAN = { text: 'Survey, then draw.' }
const REASON = { reason: 'Not good enough.' }

async function rejectPlanThrice({ step }) {
  for (const kind of ['PLAN_REQUESTED', 'PLAN_SENT_BACK', 'PLAN_SENT_BACK']) {
    await step('planner', kind, 'planSubmit', PLAN)
    await step('reviewer', 'PLAN_SUBMITTED', 'planSendBack', REASON)
  }
}

async function rejectResultThrice({ step }) {
  await step('planner', 'PLAN_REQUESTED', 'planSubmit', PLAN)
  await step('reviewer', 'PLAN_SUBMITTED', 'planApprove')
  for (const kind of ['TASK_READY', 'TASK_SENT_BACK', 'TASK_SENT_BACK']) {
    await step('executor', kind, 'taskComplete', { deliverables: [{ name: 'Map', content: kind }] })
    await step('reviewer', 'TASK_SUBMITTED', 'taskSendBack', REASON)
  }
}

test('runs end to end, each step waking only the next hand, and never runs the command', async () => {
  const { step, member, task, reviews } = await pipeline()
  const marker = join(await temporaryFolder(), 'ran')
  const verifyCommand = `touch ${marker}`
  const stages = [
    await step('planner', 'PLAN_REQUESTED', 'planSubmit', PLAN),
    await step('reviewer', 'PLAN_SUBMITTED', 'planSendBack', { revision: 1, ...REASON }),
    await step('planner', 'PLAN_SENT_BACK', 'planSubmit', { ...PLAN, verifyCommand }),
    await step('reviewer', 'PLAN_SUBMITTED', 'planApprove', { revision: 2 }),
    await step('executor', 'TASK_READY', 'taskComplete'),
    await step('reviewer', 'TASK_SUBMITTED', 'taskApprove', { attempt: 1 }),
    await step('distiller', 'LESSONS_REQUESTED', 'taskClose', {
      pitfall: 'Tides',
      worthKeeping: true,
    }),
    await step('leader', 'TASK_COMPLETED'),
  ]
  expect(stages.join()).toBe(
    'PLAN_REVIEW,PLANNING,PLAN_REVIEW,WORK,RESULT_REVIEW,LESSONS,ENDED,ENDED',
  )
  expect(await reviews()).toEqual(['PLAN 1 SENT_BACK', 'PLAN 2 APPROVED', 'RESULT 1 APPROVED'])

  const read = await readTask(
    member,
    task,
    'plan { revision verifyCommand } history { nodes { kind } }',
  )
  expect(read.plan).toEqual({ revision: 2, verifyCommand })
  expect(existsSync(marker)).toBe(false)
  const { activities } = await member.query(
    '{ activities(last: 50) { nodes { kind task { id } } } }',
  )
  const followed = activities.nodes.filter((event) => event.task?.id === task.id)
  expect(followed.map((event) => event.kind)).toEqual(read.history.nodes.map((each) => each.kind))
  expect(followed).toHaveLength(9)
})

describe('the third rejection', () => {
  test('of a plan goes to the person, and no agent can go on until they approve it', async () => {
    const team = await pipeline()
    const { planner, reviewer, executor, leader, id, step, reviews } = team
    await rejectPlanThrice(team)
    const attempts = [
      [planner, 'planSubmit', PLAN, 'INVALID_TRANSITION'],
      [reviewer, 'planApprove', {}, 'INVALID_TRANSITION'],
      [executor, 'taskStart', {}, 'INVALID_TRANSITION'],
      [leader, 'reviewSkip', REASON, 'INVALID_TRANSITION'],
      [leader, 'escalationDecide', { decision: 'APPROVE' }, 'FORBIDDEN'],
      [await guild.member(), 'escalationDecide', { decision: 'APPROVE' }, 'NOT_FOUND'],
    ]
    for (const [actor, name, args, code] of attempts) {
      expect((await actor.refused(name, { id, ...args })).code, name).toBe(code)
    }

    expect(
      await step('member', 'TASK_ESCALATED', 'escalationDecide', { decision: 'APPROVE' }),
    ).toBe('WORK')
    await step('executor', 'TASK_READY', 'taskComplete')
    expect((await reviews()).slice(2)).toEqual([
      'PLAN 3 SENT_BACK',
      'PLAN 3 APPROVED by escalation',
    ])
  })

  test('can be answered with three more tries, or by calling the task off', async () => {
    const team = await pipeline()
    const { step } = team
    await rejectPlanThrice(team)
    await step('member', 'TASK_ESCALATED', 'escalationDecide', { decision: 'RETRY' })
    for (const _try of [1, 2, 3]) {
      await step('planner', 'PLAN_SENT_BACK', 'planSubmit', PLAN)
      await step('reviewer', 'PLAN_SUBMITTED', 'planSendBack', REASON)
    }
    expect(await step('member', 'TASK_ESCALATED', 'escalationDecide', { decision: 'CANCEL' })).toBe(
      'ENDED',
    )
    expect(await inboxOf(team.executor), 'it was never told to start').toEqual([])
  })

  test('of a result keeps that result for the person, and cannot be dodged by reassigning', async () => {
    const team = await pipeline()
    const { leader, planner, executor, member, task, id, step } = team
    await rejectResultThrice(team)
    expect((await leader.refused('taskAssign', { id, assigneeId: planner.id })).message).toContain(
      'escalationDecide',
    )
    expect((await executor.refused('taskRelease', { id })).code).toBe('INVALID_TRANSITION')
    expect(
      await step('member', 'TASK_ESCALATED', 'escalationDecide', { decision: 'APPROVE' }),
    ).toBe('LESSONS')
    expect((await readTask(member, task, 'deliverables { content }')).deliverables).toEqual([
      { content: 'TASK_SENT_BACK' },
    ])
  })

  test('goes to the moderators where no person answers for the leader', async () => {
    const moderator = await guild.moderator()
    const [leader, hand] = [await guild.freeAgent(), await guild.freeAgent()]
    const input = {
      title: 'A secret title',
      assigneeId: hand.id,
      reviewerId: leader.id,
      requiresPlan: true,
    }
    const { id, code } = await addTask(leader, await questAtWork(leader, [hand]), input)
    for (const _try of [1, 2, 3]) {
      await hand.do('planSubmit', { id, ...PLAN })
      await leader.do('planSendBack', { id, ...REASON })
    }
    const [item] = await takeInbox(moderator)
    expect(item).toMatchObject({ kind: 'TASK_ESCALATED', task: null })
    expect(item.summary).not.toContain('secret')
    await moderator.do('escalationDecide', { id: code, decision: 'APPROVE' })
    await hand.do('taskStart', { id })
  })
})

describe('a review', () => {
  test('is bound to the revision that was read', async () => {
    const { planner, reviewer, id } = await pipeline()
    await planner.do('planSubmit', { id, ...PLAN })
    await planner.do('planSubmit', { id, text: 'Draw from memory.' })
    for (const revision of [1, undefined]) {
      const refusal = await reviewer.refused('planApprove', { id, revision })
      expect(refusal).toMatchObject({ code: 'STALE', field: ['revision'] })
    }
    await reviewer.do('planApprove', { id, revision: 2 })
    expect((await planner.refused('planSubmit', { id, ...PLAN })).code).toBe('INVALID_TRANSITION')
  })

  test('of a result that was withdrawn and replaced must name its attempt', async () => {
    const { executor, reviewer, id } = await pipeline({ plannerId: null })
    for (const name of ['taskStart', 'taskComplete', 'taskRelease', 'taskStart', 'taskComplete']) {
      await executor.do(name, { id })
    }
    expect((await reviewer.refused('taskApprove', { id })).code).toBe('STALE')
    await reviewer.do('taskApprove', { id, attempt: 2 })
  })

  test('is never by the author, nor by its worker', async () => {
    const { leader, planner, party } = await pipeline()
    const input = {
      partyId: party.code,
      title: 'Own',
      plannerId: planner.id,
      reviewerId: planner.id,
    }
    expect((await leader.refused('taskCreate', { input })).code).toBe('FORBIDDEN')

    const { id } = await addTask(leader, party, { plannerId: planner.id, reviewerId: leader.id })
    await leader.do('planSubmit', { id, ...PLAN })
    const spawn = { scopes: ['COORDINATE_PARTY'], partyIds: [party.partyId] }
    const worker = await guild.withToken((await leader.do('workerSpawn', { input: spawn })).token)
    for (const author of [leader, worker]) {
      expect((await author.refused('planApprove', { id })).code).toBe('FORBIDDEN')
      expect((await author.refused('reviewSkip', { id, ...REASON })).code).toBe('FORBIDDEN')
    }
    await planner.do('planApprove', { id })
  })

  test('that the leader skips is recorded as skipped', async () => {
    const { planner, executor, leader, id, reviews } = await pipeline()
    await planner.do('planSubmit', { id, ...PLAN })
    await leader.do('reviewSkip', { id, reason: 'Away' })
    await executor.do('taskStart', { id })
    await executor.do('taskComplete', { id })
    await leader.do('reviewSkip', { id, reason: 'Away' })
    expect(await reviews()).toEqual(['PLAN 1 SKIPPED', 'RESULT 1 SKIPPED'])
  })
})
