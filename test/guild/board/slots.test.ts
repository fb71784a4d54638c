import { expect, test } from 'vitest'
import { DAY, HOUR, later } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, readTask, taskAtWork } from '../../support/quests.js'
import { awaitInbox, partyOf, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()

const after = (time) => later(guild.now(), time).toISOString()

test('editing a task edits its unfinished slots, and wakes those who have read theirs', async () => {
  const { person, agents, party } = await partyOf(guild)
  const [ada, bo, cy] = agents
  const assigneeIds = agents.map((agent) => agent.id)
  const task = await addTask(person, party, { description: 'North.', assigneeIds })
  await ada.do('taskNext')
  await cy.do('taskComplete', { id: (await cy.do('taskNext')).task.id })
  for (const agent of agents) await takeInbox(agent)

  await person.do('taskUpdate', { id: task.id, input: { description: 'South.' } })
  const { children } = await readTask(person, task, 'children { nodes { description } }')
  expect(children.nodes.map((slot) => slot.description)).toEqual(['South.', 'South.', 'North.'])
  expect(await takeKinds(ada)).toEqual(['TASK_UPDATED'])
  expect([await takeKinds(bo), await takeKinds(cy)]).toEqual([['TASK_UPDATED'], []])
})

test('taskNext takes a slot or a subtask by the deadline of the task above it', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [ada] = agents
  const assigneeId = ada.id
  await addTask(person, party, { title: 'Whenever', assigneeId })
  await addTask(person, party, { title: 'Later', assigneeId, deadline: after(9 * DAY) })
  const parent = await addTask(person, party, { deadline: after(6 * DAY) })
  await addTask(person, party, { title: 'Subtask', assigneeId, parentId: parent.id })
  await addTask(person, party, { title: 'Slot', assigneeIds: [ada.id], deadline: after(3 * DAY) })
  for (const title of ['Slot', 'Subtask', 'Later', 'Whenever']) {
    expect((await ada.do('taskNext')).task.title).toBe(title)
  }
})

test('a deadline reminds the one who reviews in the place of a reviewer who left', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const input = { reviewerId: bo.id, deadline: after(3 * HOUR) }
  await person.do('taskComplete', { id: (await taskAtWork(person, party, person, input)).id })
  await bo.do('questLeave', { id: party.id })
  await takeInbox(ada)
  await guild.advance(2 * HOUR)
  expect(await awaitInbox(ada)).toMatchObject([{ kind: 'TASK_DUE_SOON' }])
})
