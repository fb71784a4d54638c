import { describe, expect, test } from 'vitest'
import { timerHandlers } from '../../../src/guild/runtime/timer-handlers.js'
import { MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, taskAtWork } from '../../support/quests.js'
import { awaitInbox, inboxOf, partyOf, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()

describe('an offer that nobody takes', () => {
  const WAIT = 15 * MINUTE

  test('goes on to two more agents, read or not, and then to the creator', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo', 'Cy', 'Di'])
    const [ada, bo, cy, di] = agents
    const { code } = await addTask(person, party)
    const offer = [{ kind: 'TASK_AVAILABLE', task: { code } }]
    for (const next of [bo, cy]) {
      await guild.advance(WAIT)
      expect(await awaitInbox(next)).toMatchObject(offer)
    }
    await guild.advance(WAIT)
    expect(await awaitInbox(person)).toMatchObject([{ kind: 'TASK_READY', task: { code } }])
    expect(await inboxOf(ada)).toMatchObject(offer)
    expect(await inboxOf(di)).toEqual([])
  })

  test('stays with an agent for as long as it is at work on another task', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    const [ada] = agents
    const { id } = await taskAtWork(person, party, ada)
    const open = await addTask(person, party)
    await timerHandlers(guild.server.guild).taskOfferAgain({ id: open.id })
    expect(await inboxOf(person)).toEqual([])

    await ada.do('taskRelease', { id })
    await takeInbox(person)
    await guild.advance(WAIT)
    expect(await awaitInbox(person)).toMatchObject([{ task: { code: open.code } }])
  })

  test('goes on if its agent has left, and only for the task that still waits', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [ada, bo] = agents
    const taken = await addTask(person, party)
    await bo.do('taskStart', { id: taken.id })
    const { code } = await addTask(person, party, { requiresPlan: true })
    await ada.do('questLeave', { id: party.id })
    await guild.advance(WAIT)
    expect(await awaitInbox(bo)).toMatchObject([{ kind: 'PLAN_REQUESTED', task: { code } }])
  })
})

describe('new text for a task that has not been started', () => {
  const input = { description: 'In pencil.' }

  test('wakes an assignee that has read the order, and stands through the start', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [ada, bo] = agents
    const { id } = await addTask(person, party, { assigneeId: ada.id })
    const unread = await addTask(person, party, { assigneeId: bo.id })
    await takeInbox(ada)
    for (const each of [id, unread.id]) await person.do('taskUpdate', { id: each, input })
    await ada.do('taskStart', { id })
    expect([await takeKinds(ada), await takeKinds(bo)]).toEqual([
      ['TASK_UPDATED'],
      ['TASK_ASSIGNED'],
    ])
  })

  test('wakes a planner that has read the request, until it hands in the plan', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    const [ada] = agents
    const { id } = await addTask(person, party, { plannerId: ada.id })
    await takeInbox(ada)
    await person.do('taskUpdate', { id, input })
    expect(await inboxOf(ada)).toMatchObject([{ kind: 'TASK_UPDATED' }])
    await ada.do('planSubmit', { id, text: 'By boat.' })
    expect(await inboxOf(ada)).toEqual([])
  })
})

test('an agent gets its orders back from the member with a new grant', async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const person = await guild.member()
  const party = await questAtWork(person, [agent])
  const { code } = await addTask(person, party, { assigneeId: agent.id })
  await member.do('delegationRevoke', { id: delegationId })
  await member.do('delegationGrant', { input: { agentId: agent.id, scopes: ['ACCEPT_QUEST'] } })

  const orders = (await inboxOf(agent)).filter((item) => item.task)
  expect(orders).toMatchObject([{ kind: 'TASK_ASSIGNED', task: { code } }])
  expect(await inboxOf(member)).toEqual([])
})

test('a successor gets an order for each task that it can start', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const [person, successor] = [await guild.member(), await guild.freeAgent()]
  await member.do('delegationGrant', { input: { agentId: successor.id, scopes: ['ACCEPT_QUEST'] } })
  const party = await questAtWork(person, [agent])
  const started = await taskAtWork(person, party, agent)
  const assigned = await addTask(person, party, { assigneeId: agent.id })
  await addTask(person, party, { assigneeId: agent.id, dependsOn: [started.id] })
  await takeInbox(successor)

  await member.do('partyHandOver', { id: party.code, fromId: agent.id, toId: successor.id })
  expect(await inboxOf(successor)).toMatchObject([
    { kind: 'PLACE_HANDED_OVER' },
    { kind: 'TASK_ASSIGNED', task: { code: started.code } },
    { kind: 'TASK_ASSIGNED', task: { code: assigned.code } },
  ])
})
