import { describe, expect, test } from 'vitest'
import { SECOND } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, readTask } from '../../support/quests.js'
import {
  agentInParty,
  readiness,
  readRun,
  runOnMessage,
  runOnTask,
  startRun,
} from '../../support/runs.js'
import { inboxOf, say, takeInbox, until } from '../../support/talk.js'

const guild = useGuild()

test('assigning and mentioning make one run, and another room makes another', async () => {
  const { member, agent, leader, quest } = await agentInParty(guild)
  const task = await addTask(leader, quest, { assigneeId: agent.id })
  await say(member, agent, 'How is it going?')
  await say(leader, quest, `${agent.handle} please start today`)

  const run = await startRun(agent)
  expect(run.items.map(({ kind }) => kind)).toEqual(['TASK_ASSIGNED', 'MESSAGE'])
  expect(await readRun(member, run, 'status task { id } quest { id } onBehalfOf { id }')).toEqual({
    status: 'RUNNING',
    task: { id: task.id },
    quest: { id: quest.id },
    onBehalfOf: { id: member.id },
  })
  expect((await startRun(agent)).items).toHaveLength(1)
  expect((await agent.refused('runStart')).code).toBe('NOTHING_READY')
})

test('listeners at two servers never both get an item', async () => {
  const { agent, leader, quest } = await agentInParty(guild)
  const other = agent.at(await guild.anotherServer())
  for (let count = 0; count < 5; count++) await say(leader, quest, `${agent.handle} one more`)
  const starts = await Promise.all(
    Array.from({ length: 8 }, (_, index) =>
      (index % 2 ? agent : other).attempt('runStart', { mostItems: 1 }, 'run { items { id } }'),
    ),
  )
  const claimed = starts.flatMap(({ run }) => run?.items.map(({ id }) => id) ?? [])
  expect(claimed).toHaveLength(5)
  expect(new Set(claimed).size).toBe(5)
})

test('a claimed item stays in the inbox until its run is completed', async () => {
  const { agent, run } = await runOnMessage(guild)
  expect(await inboxOf(agent)).toHaveLength(1)
  expect((await agent.do('runComplete', { id: run.id })).run.status).toBe('SUCCEEDED')
  expect(await inboxOf(agent)).toEqual([])
  expect((await agent.refused('runComplete', { id: run.id })).code).toBe('INVALID_TRANSITION')
})

test("a model's run has its items to itself, sees no other, and cannot lose one by acknowledging it", async () => {
  const { member, agent, run } = await runOnMessage(guild, { drivesModel: true })
  expect(await inboxOf(agent)).toEqual([])
  await say(member, agent, 'And another thing')
  expect(await inboxOf(run.runner, 'id')).toEqual([{ id: run.items[0].id }])
  await run.runner.do('inboxAcknowledge', { ids: [run.items[0].id] })
  await agent.do('runFail', { id: run.id, reason: 'Crashed' })
  expect(await inboxOf(agent)).toHaveLength(2)
})

test('readiness waits for an item, and for the end of a pause after a failure', async () => {
  const { member, agent, run } = await runOnMessage(guild)
  await agent.do('runFail', { id: run.id, reason: 'Crashed', retryAfterSeconds: 1 })
  expect((await readiness(agent, 'waitSeconds: 100')).isReady).toBe(true)
  await agent.do('runFail', {
    id: (await startRun(agent)).id,
    reason: 'Again',
    retryAfterSeconds: 600,
  })
  expect(await readiness(agent)).toEqual({ isReady: false, obstacle: null })

  const waiting = readiness(agent, 'waitSeconds: 100')
  await say(member, agent, 'Something else')
  expect((await waiting).isReady).toBe(true)
  expect((await startRun(agent)).attempt).toBe(1)
})

describe('with limits on a caller', () => {
  const limited = useGuild({ GUILD_RATE_LIMIT: '600' })

  test("listeners that wait hold up none of the agent's other reads", async () => {
    const { member, agent } = await limited.memberWithAgent()
    await takeInbox(agent)
    const socket = agent.socket()
    const wait = '{ runReadiness(waitSeconds: 120) { isReady } }'
    const waiting = Array.from({ length: 5 }, () => socket.request(wait))
    expect((await socket.request('{ runs { nodes { id } } }')).data.runs.nodes).toEqual([])
    await say(member, agent, 'Wake up')
    for (const { data } of await Promise.all(waiting)) expect(data.runReadiness.isReady).toBe(true)
  })
})

test('a run that stops reporting is lost by the clock, and its items come back', async () => {
  const { member, agent, run } = await runOnMessage(guild)
  await guild.advance(60 * SECOND)
  await agent.do('runReport', { id: run.id })
  await guild.advance(60 * SECOND)
  expect((await readRun(member, run)).status).toBe('RUNNING')

  await guild.advance(31 * SECOND, { fireTimers: false })
  expect(await readRun(member, run)).toEqual({ status: 'LOST', cause: 'SILENCE' })
  expect((await run.runner.request('{ viewer { id } }')).status).toBe(401)
  expect((await agent.refused('runReport', { id: run.id })).code).toBe('INVALID_TRANSITION')
  expect(await startRun(agent)).toMatchObject({ attempt: 2, items: run.items })
})

test('the timer marks a silent run, with no listener left to ask', async () => {
  const { run } = await runOnMessage(guild)
  await guild.advance(91 * SECOND)
  const stored = () => guild.sql('SELECT status FROM runs WHERE id = $1', [run.id])
  await until(async () => (await stored())[0].status === 'LOST')
})

test("a live run keeps its task's lease, which runs out once the run is over", async () => {
  const { agent, leader, task, run } = await runOnTask(guild, { leaseSeconds: 30 })
  await run.runner.do('taskStart', { id: task.id })
  await guild.advance(60 * SECOND, { fireTimers: false })
  expect((await leader.refused('taskNext')).code).toBe('NOTHING_READY')
  await guild.advance(0)
  const lease = async () => (await readTask(leader, task, 'leaseExpiresAt')).leaseExpiresAt
  await until(async () => new Date(await lease()) > guild.now())
  expect((await readTask(leader, task)).status).toBe('IN_PROGRESS')

  await agent.do('runComplete', { id: run.id })
  await guild.advance(31 * SECOND)
  await until(async () => (await readTask(leader, task)).status === 'OPEN')
})

test("a task that is started under a run's token becomes that run's", async () => {
  const { member, agent, leader, quest } = await agentInParty(guild)
  await say(member, agent, 'Take the next task')
  const run = await startRun(agent)
  const task = await addTask(leader, quest)
  await run.runner.do('taskStart', { id: task.id })
  await leader.do('taskCancel', { id: task.id })
  expect(await readRun(member, run)).toEqual({ status: 'STOPPED', cause: 'TASK_WITHDRAWN' })
})

test("only an agent's own token starts runs", async () => {
  const { member, run } = await runOnMessage(guild)
  expect((await member.refused('runStart')).code).toBe('FORBIDDEN')
  expect((await run.runner.refused('runStart')).code).toBe('FORBIDDEN')
})

test('a task that a run keeps is still at work for its actions and for a task line', async () => {
  const { agent, quest, task, run } = await runOnTask(guild, { leaseSeconds: 30 })
  await run.runner.do('taskStart', { id: task.id })
  const before = await readTask(agent, task, 'viewerActions')
  await guild.advance(60 * SECOND, { fireTimers: false })
  expect(await readTask(agent, task, 'viewerActions')).toEqual(before)
  await say(run.runner, quest, `[task] id=${task.code} status=in_progress note=Half way`)
  expect(await readTask(agent, task, 'note attempt')).toMatchObject({
    note: 'Half way',
    attempt: 1,
  })
})

test.each([
  ['taskCancel', ({ leader, task }) => leader.do('taskCancel', { id: task.id })],
  ['questCancel', ({ leader, quest }) => leader.do('questCancel', { id: quest.id })],
  ['delegationRevoke', (world) => world.member.do('delegationRevoke', { id: world.delegationId })],
])('the news of a %s starts no model, and does not stay', async (_name, callOff) => {
  const world = await runOnTask(guild)
  const { agent } = world
  await callOff(world)
  expect(await inboxOf(agent)).not.toEqual([])
  expect((await agent.refused('runStart', { drivesModel: true })).code).toBe('NOTHING_READY')
  expect(await inboxOf(agent)).toEqual([])
})

test('a handler that drives no model still hears that its task is withdrawn', async () => {
  const { agent, leader, task } = await runOnTask(guild)
  await leader.do('taskCancel', { id: task.id })
  expect((await startRun(agent)).items).toMatchObject([{ kind: 'TASK_WITHDRAWN' }])
})

test('a run that was lost stays so when its task is then cancelled', async () => {
  const { leader, task, run } = await runOnTask(guild)
  await guild.advance(600 * SECOND, { fireTimers: false })
  await leader.do('taskCancel', { id: task.id })
  expect(await readRun(leader, run, 'status seconds')).toEqual({ status: 'LOST', seconds: 0 })
})
