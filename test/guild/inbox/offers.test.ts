import { describe, expect, test } from 'vitest'
import { HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask, taskAtWork } from '../../support/quests.js'
import { awaitInbox, inboxOf, partyOf, takeInbox } from '../../support/talk.js'

const guild = useGuild()

async function ordersOf(...agents) {
  const orders = []
  for (const agent of agents) {
    orders.push((await inboxOf(agent)).map(({ kind, task }) => `${kind} ${task.code}`))
  }
  return orders
}

describe('an open task', () => {
  test('wakes one agent, the least busy, until anyone takes it', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo', 'Cy'])
    const [ada, bo, cy] = agents
    await taskAtWork(person, party, ada)
    const [first, second] = [await addTask(person, party), await addTask(person, party)]
    expect(await ordersOf(ada, bo, cy, person)).toEqual([
      [],
      [`TASK_AVAILABLE ${first.code}`],
      [`TASK_AVAILABLE ${second.code}`],
      [],
    ])
    await ada.do('taskStart', { id: first.id })
    expect(await ordersOf(bo)).toEqual([[]])
  })

  test('wakes nobody who could not take it: its reviewer, a muted agent, or one without its skill', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [ada, bo] = agents
    await addTask(person, party, { skill: 'welding' })
    await person.do('roomMute', { id: party.code, agentId: bo.id })
    await addTask(person, party, { reviewerId: ada.id })
    await person.do('roomUnmute', { id: party.code, agentId: bo.id })
    expect(await ordersOf(ada, bo)).toEqual([[], []])
  })

  test('wakes someone only when it is ready, and first for its plan if it needs one', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    const [ada] = agents
    const blocker = await taskAtWork(person, party, ada)
    const waiting = await addTask(person, party, { dependsOn: [blocker.id] })
    expect(await ordersOf(ada)).toEqual([[]])
    await ada.do('taskComplete', { id: blocker.id })
    expect(await takeInbox(ada)).toMatchObject([
      { kind: 'TASK_AVAILABLE', task: { code: waiting.code } },
    ])

    const { id, code } = await addTask(person, party, { requiresPlan: true })
    expect(await ordersOf(ada)).toEqual([[`PLAN_REQUESTED ${code}`]])
    await ada.do('planSubmit', { id, text: 'By boat.' })
    await person.do('planApprove', { id })
    expect(await ordersOf(ada)).toEqual([[`TASK_AVAILABLE ${code}`]])
  })

  test("uses at most half of an agent's hourly limit", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const ada = await guild.freeAgent()
    const party = await questAtWork(agent, [ada])
    await member.do('wakeLimitSet', { agentId: agent.id, perHour: 4 })
    for (let count = 0; count < 5; count++) await addTask(agent, party)
    expect(await inboxOf(ada)).toHaveLength(2)
    expect(await inboxOf(member)).toEqual([])
  })
})

describe('a task whose lease runs out', () => {
  const welder = (displayName) => ({ displayName, capabilities: ['welding'] })

  test('goes to each other agent with its skill once, and then stays open', async () => {
    const { person, agents, party } = await partyOf(guild, [welder('Ada'), 'Bo', welder('Cy')])
    const [ada, bo, cy] = agents
    const task = await addTask(person, party, { skill: 'welding' })
    await ada.do('taskStart', { id: task.id })
    await guild.advance(HOUR)
    await awaitInbox(person)
    expect(await ordersOf(ada, bo, cy)).toEqual([
      [`TASK_LAPSED ${task.code}`],
      [],
      [`TASK_ASSIGNED ${task.code}`],
    ])

    await cy.do('taskStart', { id: task.id })
    await guild.advance(HOUR)
    expect(await awaitInbox(person)).toMatchObject([{ kind: 'TASK_LAPSED' }])
    expect(await readTask(person, task)).toEqual({ status: 'OPEN' })
  })

  test('is routed again even if an edit found the lease over first', async () => {
    const { person, agents, party } = await partyOf(guild, [welder('Ada'), welder('Bo')])
    const [ada, bo] = agents
    const { id } = await taskAtWork(person, party, ada, { skill: 'welding' })
    await guild.advance(HOUR, { fireTimers: false })
    await person.do('taskUpdate', { id, input: { title: 'Weld the hull' } })
    await guild.advance(0)
    expect(await awaitInbox(bo)).toMatchObject([{ kind: 'TASK_ASSIGNED' }])
  })

  test('is offered to another agent if it needs no skill', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const { code } = await taskAtWork(person, party, agents[0])
    await guild.advance(HOUR)
    expect(await awaitInbox(agents[1])).toMatchObject([{ kind: 'TASK_AVAILABLE', task: { code } }])
  })
})
