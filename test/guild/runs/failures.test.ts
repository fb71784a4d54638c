import { expect, test } from 'vitest'
import { MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask } from '../../support/quests.js'
import {
  agentInParty,
  readiness,
  readRun,
  runOnMessage,
  runOnTask,
  startRun,
} from '../../support/runs.js'
import { acknowledge, inboxOf, say, takeInbox } from '../../support/talk.js'

const guild = useGuild()

const NOTICE = 'kind summary run { id reason viewerCanRetry }'

async function failNext(agent, args = {}) {
  const { id } = await startRun(agent)
  return (await agent.do('runFail', { id, reason: 'The disk is full', ...args })).run
}

test('the third failure parks an item, and tells its owner and its sender how to retry', async () => {
  const { member, agent, leader, quest } = await agentInParty(guild)
  await say(leader, quest, `${agent.handle} please build it`)
  await failNext(agent)
  expect((await failNext(agent)).isParked).toBe(false)
  expect(await inboxOf(member)).toEqual([])
  const run = await failNext(agent)
  expect(run).toMatchObject({ status: 'FAILED', attempt: 3, isParked: true })
  expect((await agent.refused('runStart')).code).toBe('NOTHING_READY')

  for (const person of [member, leader]) {
    expect(await inboxOf(person, NOTICE)).toEqual([
      {
        kind: 'RUN_PARKED',
        summary: expect.stringMatching(/"The disk is full".*runRetry/),
        run: { id: run.id, reason: 'The disk is full', viewerCanRetry: true },
      },
    ])
  }
  const { runs } = await member.query('{ runs(parked: true) { nodes { id } } }')
  expect(runs.nodes).toEqual([{ id: run.id }])

  await leader.do('runRetry', { id: run.id })
  expect(await inboxOf(member)).toEqual([])
  expect((await startRun(agent)).attempt).toBe(1)
  expect((await member.refused('runRetry', { id: run.id })).code).toBe('INVALID_TRANSITION')
})

test('a missing sign-in parks at once, and an interruption never does', async () => {
  const { member, agent, run } = await runOnMessage(guild)
  await agent.do('runFail', { id: run.id, reason: 'Ctrl-C', kind: 'INTERRUPTED' })
  for (let count = 0; count < 3; count++) await failNext(agent, { kind: 'INTERRUPTED' })
  expect(await failNext(agent, { kind: 'SIGN_IN' })).toMatchObject({ attempt: 1, isParked: true })
  expect(await inboxOf(member, 'kind')).toContainEqual({ kind: 'RUN_PARKED' })
})

test('after a quota error all runs wait, the owner is told once, and nothing is parked', async () => {
  const { member, agent, leader, quest } = await agentInParty(guild)
  await say(leader, quest, `${agent.handle} please build it`)
  await say(member, agent, 'And this')
  await failNext(agent, { kind: 'QUOTA', retryAfterSeconds: 60 })
  expect((await agent.refused('runStart')).code).toBe('LIMIT_REACHED')
  expect((await readiness(agent)).obstacle).toMatch(/quota/)

  await guild.advance(MINUTE)
  const run = await failNext(agent, { kind: 'QUOTA' })
  expect(run).toMatchObject({ attempt: 1, isParked: false })
  expect(await inboxOf(member, NOTICE)).toMatchObject([
    { kind: 'RUNS_WAITING', run: { id: run.id } },
  ])
  await member.do('runRetry', { id: run.id })
  expect(await inboxOf(member)).toEqual([])
  await startRun(agent)
})

test('a run that leaves its assigned task untouched has failed, and the order comes back', async () => {
  const { agent, leader, quest } = await agentInParty(guild)
  await addTask(leader, quest, { assigneeId: agent.id })
  await say(leader, quest, `${agent.handle} please start today`)
  const { run } = await agent.do('runComplete', { id: (await startRun(agent)).id })
  expect(run).toMatchObject({ status: 'FAILED', cause: 'UNTOUCHED' })
  expect(await startRun(agent)).toMatchObject({ attempt: 2, items: [{ kind: 'TASK_ASSIGNED' }] })
})

test('a run that does one of its two tasks has succeeded, and the other comes back', async () => {
  const { agent, leader, quest } = await agentInParty(guild)
  const first = await addTask(leader, quest, { assigneeId: agent.id })
  await addTask(leader, quest, { assigneeId: agent.id })
  const run = await startRun(agent)
  await run.runner.do('taskStart', { id: first.id })
  await run.runner.do('taskComplete', { id: first.id })
  expect((await agent.do('runComplete', { id: run.id })).run.status).toBe('SUCCEEDED')
  expect(await startRun(agent)).toMatchObject({ attempt: 1, items: [run.items[1]] })
})

test('an untouched order that was acknowledged is not repeated, but people hear of it', async () => {
  const { member, agent, leader, run } = await runOnTask(guild)
  await acknowledge(agent, run.items)
  await agent.do('runComplete', { id: run.id })
  expect(await readRun(leader, run)).toEqual({ status: 'FAILED', cause: 'UNTOUCHED' })
  expect(await inboxOf(agent)).toEqual([])
  expect(await inboxOf(leader, NOTICE)).toMatchObject([{ run: { viewerCanRetry: true } }])

  await member.do('runRetry', { id: run.id })
  expect((await startRun(agent)).items).toEqual(run.items)
})

test('a run that crashes half way through its task is followed by one for the same task', async () => {
  const { agent, task, run } = await runOnTask(guild)
  await run.runner.do('taskStart', { id: task.id })
  await agent.do('runFail', { id: run.id, reason: 'Crashed' })
  const next = await startRun(agent)
  expect(next.items).toEqual(run.items)
  expect((await agent.do('runComplete', { id: next.id })).run.cause).toBe('UNTOUCHED')
})

test('two broken agents do not keep telling each other', async () => {
  const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bo')]
  await takeInbox(ada)
  await say(ada, bo, 'Can you help?')
  await failNext(bo, { kind: 'SIGN_IN' })
  expect(await inboxOf(ada, 'kind')).toEqual([{ kind: 'RUN_PARKED' }])
  await failNext(ada, { kind: 'SIGN_IN' })
  expect((await bo.refused('runStart')).code).toBe('NOTHING_READY')
})
