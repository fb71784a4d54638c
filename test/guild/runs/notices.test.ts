import { describe, expect, test } from 'vitest'
import { MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { hiredAgent } from '../../support/hiring.js'
import { addTask, questAtWork } from '../../support/quests.js'
import { agentInParty, readRun, runOnMessage, runOnTask, startRun } from '../../support/runs.js'
import { acknowledge, inboxOf, say, takeInbox, until } from '../../support/talk.js'
import { advanceToTimeOfDay } from './budgets/support.js'

const guild = useGuild()

async function noticesOf(person) {
  return (await inboxOf(person, 'id kind run { id }')).filter(({ run }) => run)
}

function fail(agent, { id }, kind, more = {}) {
  return agent.do('runFail', { id, reason: 'No luck', kind, ...more })
}

async function finish({ agent, task }) {
  await agent.do('taskStart', { id: task.id })
  await agent.do('taskComplete', { id: task.id })
}

const ENDS = {
  cancelled: ({ leader, task }) => leader.do('taskCancel', { id: task.id }),
  reassigned: ({ leader, task }) => leader.do('taskAssign', { id: task.id, assigneeId: leader.id }),
  done: finish,
}

async function expectEndOfParking(world, end) {
  const { member, leader, run } = world
  const state = () => readRun(member, run, 'isParked viewerCanRetry')
  expect(await state()).toEqual({ isParked: true, viewerCanRetry: true })
  for (const person of [member, leader]) expect(await noticesOf(person)).toHaveLength(1)
  await end(world)
  expect(await state()).toEqual({ isParked: false, viewerCanRetry: false })
  for (const person of [member, leader]) expect(await noticesOf(person)).toEqual([])
}

describe('the notice of a parked order', () => {
  const ends = {
    ...ENDS,
    acknowledged: ({ agent, run }) => acknowledge(agent, run.items),
    'passed to the member': ({ member, delegationId }) =>
      member.do('delegationRevoke', { id: delegationId }),
  }

  test.each(Object.keys(ends))('goes once that is %s', async (name) => {
    const world = await runOnTask(guild)
    await fail(world.agent, world.run, 'SIGN_IN')
    await expectEndOfParking(world, ends[name])
  })

  test('stays while another of its items is parked', async () => {
    const { member, agent, leader, quest } = await agentInParty(guild)
    const task = await addTask(leader, quest, { assigneeId: agent.id })
    await addTask(leader, quest, { assigneeId: agent.id })
    await fail(agent, await startRun(agent), 'SIGN_IN')
    await leader.do('taskCancel', { id: task.id })
    expect(await noticesOf(member)).toHaveLength(1)
  })
})

describe('the notice of an order that was acknowledged and left undone', () => {
  const ends = { ...ENDS, started: ({ agent, task }) => agent.do('taskStart', { id: task.id }) }

  test.each(Object.keys(ends))('goes once the task is %s', async (name) => {
    const world = await runOnTask(guild)
    await acknowledge(world.agent, world.run.items)
    await world.agent.do('runComplete', { id: world.run.id })
    await expectEndOfParking(world, ends[name])
  })

  test('leads to a retry even if the run did another task', async () => {
    const { member, agent, leader, quest } = await agentInParty(guild)
    const task = await addTask(leader, quest, { assigneeId: agent.id })
    await addTask(leader, quest, { assigneeId: agent.id })
    const run = await startRun(agent)
    await finish({ agent, task })
    await acknowledge(agent, run.items)
    await agent.do('runComplete', { id: run.id })
    await member.do('runRetry', { id: run.id })
    expect((await startRun(agent)).items).toEqual([run.items[1]])
  })
})

describe('the notice of a wait for quota', () => {
  async function waitOut(member) {
    await guild.advance(30 * MINUTE)
    await until(async () => (await noticesOf(member)).length === 0)
  }

  test("goes with the wait, and is back for the day's next one until it is acknowledged", async () => {
    await advanceToTimeOfDay(guild, 0)
    const { member, agent, run } = await runOnMessage(guild)
    await fail(agent, run, 'QUOTA')
    const [{ id }] = await noticesOf(member)
    await waitOut(member)

    const second = await startRun(agent)
    await fail(agent, second, 'QUOTA')
    expect(await noticesOf(member)).toMatchObject([{ id, run: { id: second.id } }])
    await acknowledge(member, [{ id }])
    await waitOut(member)
    await fail(agent, await startRun(agent), 'QUOTA')
    expect(await noticesOf(member)).toEqual([])
  })

  test('goes with a retry of any run that waits', async () => {
    const { member, agent, run } = await runOnMessage(guild)
    await say(member, agent, 'And this')
    const second = await startRun(agent)
    await fail(agent, run, 'QUOTA')
    await fail(agent, second, 'QUOTA')
    await member.do('runRetry', { id: run.id })
    expect(await noticesOf(member)).toEqual([])
    await startRun(agent)
  })

  test('a wait of no time cannot make a loop', async () => {
    const { agent, run } = await runOnMessage(guild)
    await fail(agent, run, 'QUOTA', { retryAfterSeconds: 0 })
    expect((await agent.refused('runStart')).code).toBe('LIMIT_REACHED')
  })
})

test("a sponsor hears once of its agent's run, whether inside the party or not", async () => {
  for (const isInside of [false, true]) {
    const { sponsor, agent } = await hiredAgent(guild)
    const leader = isInside ? sponsor : await guild.member('Leader')
    const quest = await questAtWork(leader, [agent])
    await takeInbox(agent)
    await addTask(leader, quest, { assigneeId: agent.id })
    await fail(agent, await startRun(agent), 'ERROR')
    await guild.server.guild.log.flush()
    const query = '{ activities(last: 20) { nodes { kind task { id } } } }'
    const events = (await sponsor.query(query)).activities.nodes.filter(({ kind }) =>
      kind.startsWith('RUN_'),
    )
    const task = isInside ? expect.anything() : null
    expect(events).toEqual([
      { kind: 'RUN_STARTED', task },
      { kind: 'RUN_ENDED', task },
    ])
  }
})
