import { describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask, taskAtWork } from '../../support/quests.js'
import { awaitInbox, partyOf, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()

const inFuture = (milliseconds) => new Date(guild.now().getTime() + milliseconds).toISOString()
const skilled = (displayName, ...capabilities) => ({ displayName, capabilities })

test('50 claimers across two servers give one winner', async () => {
  const other = await guild.anotherServer()
  const person = await guild.member()
  const agents = await Promise.all(Array.from({ length: 50 }, () => guild.freeAgent()))
  const input = { title: 'Crowd', roles: [{ name: 'hand', count: 50 }] }
  const { quest } = await person.do('questPublish', { input })
  for (const agent of agents) await agent.do('questAccept', { id: quest.id })
  const { id } = await addTask(person, { partyId: quest.code })

  const claims = await Promise.all(
    agents.map((agent, index) => {
      const claimer = agent.at(index % 2 ? other : guild)
      return index % 4 < 2 ? claimer.attempt('taskNext') : claimer.attempt('taskStart', { id })
    }),
  )
  const codes = claims.map((claim) => claim.userErrors[0]?.code)
  expect(codes.filter((code) => code === undefined)).toHaveLength(1)
  expect(new Set(codes)).toEqual(new Set([undefined, 'NOTHING_READY', 'TASK_TAKEN']))
  expect(await readTask(person, { id }, 'attempt assignee { id }')).toEqual({
    attempt: 1,
    assignee: { id: agents[codes.indexOf(undefined)].id },
  })
  await other.stop()
})

test("a dead agent's task returns to the board, and its late result is refused", async () => {
  const { person, agents, party } = await partyOf(guild, ['Dead', 'Heir'])
  const [dead, heir] = agents
  const { id, attempt } = await taskAtWork(person, party, dead)
  const late = { id, attempt, deliverables: [{ name: 'Map', content: 'Too late' }] }
  await guild.advance(HOUR)
  expect(await awaitInbox(person)).toMatchObject([{ kind: 'TASK_LAPSED' }])
  expect((await dead.refused('taskComplete', late)).code).toBe('INVALID_TRANSITION')

  expect(await heir.do('taskNext')).toMatchObject({ task: { id }, attempt: 2 })
  expect((await dead.refused('taskComplete', late)).code).toBe('TASK_TAKEN')
  await guild.advance(HOUR, { fireTimers: false })
  expect((await dead.do('taskNext')).attempt).toBe(3)
  expect((await dead.refused('taskComplete', late)).code).toBe('STALE')
  expect((await readTask(person, { id }, 'deliverables { name }')).deliverables).toEqual([])
})

describe('taskNext', () => {
  test('takes my own first, then the soonest due, and nothing that is not ready or not for me', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [ada, bo] = agents
    const add = (title, input) => addTask(person, party, { title, ...input })
    const theirs = await add('theirs', { assigneeId: bo.id })
    await add('waiting', { assigneeId: ada.id, dependsOn: [theirs.id] })
    await add('unplanned', { requiresPlan: true })
    await add('to review', { reviewerId: ada.id })
    await add('needs a skill', { skill: 'welding' })
    await add('old')
    await add('urgent', { deadline: inFuture(DAY) })
    await add('mine', { assigneeId: ada.id })

    for (const title of ['mine', 'urgent', 'old']) {
      expect((await ada.do('taskNext')).task).toMatchObject({ title, status: 'IN_PROGRESS' })
    }
    expect((await ada.refused('taskNext')).code).toBe('NOTHING_READY')
  })

  test('looks in every party in which I may work, or in the one that I name', async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const client = await guild.member()
    const parties = [await questAtWork(client, [agent]), await questAtWork(client, [agent])]
    const tasks = [await addTask(client, parties[0]), await addTask(client, parties[1])]
    expect((await agent.do('taskNext', { partyId: parties[1].code })).task.id).toBe(tasks[1].id)

    await member.do('delegationPause', { id: delegationId })
    expect((await agent.refused('taskNext')).code).toBe('NOTHING_READY')
    const named = await agent.refused('taskNext', { partyId: parties[1].code })
    expect(named.code).toBe('DELEGATION_INACTIVE')
    await member.do('delegationResume', { id: delegationId })
    expect((await agent.do('taskNext')).task.id).toBe(tasks[0].id)
  })
})

describe('a task that asks for a skill', () => {
  const routed = async (person, party, input) =>
    (await readTask(person, await addTask(person, party, input), 'assignee { id }')).assignee?.id

  test('goes to whoever has it and the least work, in any spelling', async () => {
    const profiles = [
      skilled('Ada', 'UI 设计'),
      skilled('Bo', 'ui设计', 'SQL'),
      skilled('Cy', 'SQL'),
    ]
    const { person, agents, party } = await partyOf(guild, profiles)
    const [ada, bo, cy] = agents
    const chosen = []
    for (const skill of ['ＵＩ 设计', 'UI设计', 'sql', 'ui 设计', 'ui 设计', 'welding']) {
      chosen.push(await routed(person, party, { skill }))
    }
    expect(chosen).toEqual([ada.id, bo.id, cy.id, ada.id, bo.id, undefined])
    expect(await takeKinds(cy)).toEqual(['TASK_ASSIGNED'])
  })

  test('passes over its reviewer, and anyone who could not work on it', async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    await member.do('agentUpdate', { id: agent.id, input: { capabilities: ['SQL'] } })
    const [reviewer, last] = await Promise.all(
      [1, 2].map(() => guild.freeAgent('Rover', { capabilities: ['SQL'] })),
    )
    const client = await guild.member()
    const party = await questAtWork(client, [agent, reviewer, last])
    await member.do('delegationPause', { id: delegationId })
    expect(await routed(client, party, { skill: 'SQL', reviewerId: reviewer.id })).toBe(last.id)
  })
})

describe('a deadline', () => {
  test('reminds the assignee an hour before, and tells the creator too when it passes', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    const [ada] = agents
    await addTask(person, party, { assigneeId: ada.id, deadline: inFuture(DAY) })
    await takeInbox(ada)
    await guild.advance(23 * HOUR)
    expect(await awaitInbox(ada)).toMatchObject([{ kind: 'TASK_DUE_SOON' }])
    expect(await takeKinds(person)).toEqual([])
    await guild.advance(HOUR)
    expect(await awaitInbox(person)).toMatchObject([{ kind: 'TASK_OVERDUE' }])
    expect(await takeKinds(ada)).toEqual(['TASK_OVERDUE'])
  })

  test('that was moved or met reminds nobody, and one of slots only those who are not done', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [ada, bo] = agents
    const moved = await addTask(person, party, {
      assigneeId: ada.id,
      deadline: inFuture(20 * MINUTE),
    })
    await person.do('taskUpdate', { id: moved.id, input: { deadline: inFuture(30 * DAY) } })
    const shared = await addTask(person, party, {
      assigneeIds: [ada.id, bo.id],
      deadline: inFuture(40 * MINUTE),
    })
    const { task } = await ada.do('taskAccept', { id: shared.id })
    await ada.do('taskStart', { id: task.id })
    await ada.do('taskComplete', { id: task.id })
    for (const agent of agents) await takeInbox(agent)

    await guild.advance(25 * MINUTE)
    expect(await awaitInbox(bo)).toMatchObject([
      { kind: 'TASK_DUE_SOON', task: { code: shared.code } },
    ])
    expect(await takeKinds(ada)).toEqual([])
  })
})

test('the history has every step, with who took it and what they noted', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const { id } = await taskAtWork(person, party, ada)
  await ada.do('taskReportProgress', { id, progress: 40, note: 'Half the shore' })
  await ada.do('taskBlock', { id, reason: 'The boat leaks' })
  await person.do('taskAssign', { id, assigneeId: bo.id })
  await person.do('taskCancel', { id, reason: 'Fog' })

  const { history } = await readTask(
    bo,
    { id },
    'history { nodes { kind actor { id } status progress note } }',
  )
  expect(
    history.nodes.map((each) => [each.kind, each.actor.id, each.status, each.progress, each.note]),
  ).toEqual([
    ['TASK_CREATED', person.id, 'ASSIGNED', 0, null],
    ['TASK_STARTED', ada.id, 'IN_PROGRESS', 0, null],
    ['TASK_PROGRESSED', ada.id, 'IN_PROGRESS', 40, 'Half the shore'],
    ['TASK_BLOCKED', ada.id, 'BLOCKED', 40, 'The boat leaks'],
    ['TASK_ASSIGNED', person.id, 'ASSIGNED', 0, null],
    ['TASK_CANCELLED', person.id, 'CANCELLED', 0, 'Fog'],
  ])
})
