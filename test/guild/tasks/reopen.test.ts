import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, readTask, taskAtWork } from '../../support/quests.js'
import { inboxOf, partyOf, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()
const reason = 'The scale is missing.'

async function finish(agent, { id }, content = 'A map') {
  await agent.do('taskStart', { id })
  await agent.do('taskComplete', { id, deliverables: [{ name: 'Map', content }] })
}

async function completedTask(inputOf = async (_team) => ({})) {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo', 'Cy'])
  const [ada, bo, cy] = agents
  const team = { person, ada, bo, cy, party }
  const task = await addTask(person, party, { assigneeId: ada.id, ...(await inputOf(team)) })
  await finish(ada, task)
  return { ...team, task, args: { id: task.id, reason } }
}

test('the assignee gets the task back with the reason, and only its new result is delivered', async () => {
  const { person, ada, party, task, args } = await completedTask()
  expect((await ada.refused('taskReopen', args)).code).toBe('FORBIDDEN')
  await person.do('taskReopen', args)
  expect(await inboxOf(ada, 'kind task { status progress note }')).toEqual([
    { kind: 'TASK_REOPENED', task: { status: 'ASSIGNED', progress: 0, note: reason } },
  ])
  expect(await inboxOf(person)).toEqual([])
  expect((await ada.refused('questDeliver', { id: party.id })).message).toContain(task.code)

  await finish(ada, task, 'A map with a scale')
  const read = await person.query(
    `{ party(id: "${party.code}") { deliverables { nodes { content } } } }`,
  )
  expect(read.party.deliverables.nodes).toEqual([{ content: 'A map with a scale' }])
})

test('it is too late once the quest is delivered, until the delivery is sent back', async () => {
  const { person, ada, party, args } = await completedTask()
  await ada.do('questDeliver', { id: party.id })
  expect((await person.refused('taskReopen', args)).message).toContain('questRequestChanges')
  await person.do('questRequestChanges', { id: party.id, reason })
  await person.do('taskReopen', args)
  expect((await person.refused('taskReopen', args)).code).toBe('INVALID_TRANSITION')
})

test('what waits for it waits again, and work that has begun on it is warned', async () => {
  const { person, ada, bo, cy, party, task, args } = await completedTask()
  const waiting = await addTask(person, party, { assigneeId: bo.id, dependsOn: [task.id] })
  await taskAtWork(person, party, cy, { dependsOn: [task.id] })
  await person.do('taskReopen', args)
  expect([await takeKinds(bo), await takeKinds(cy)]).toEqual([[], ['TASK_UPDATED']])
  expect((await bo.refused('taskStart', { id: waiting.id })).message).toContain(task.code)
  await finish(ada, task)
  expect(await takeKinds(bo)).toEqual(['TASK_READY'])
})

test('its parent goes back to work with it, but cannot be reopened itself', async () => {
  let parent
  const { person, ada, task, args } = await completedTask(async (team) => {
    parent = await addTask(team.person, team.party)
    return { parentId: parent.id }
  })
  const refusal = await person.refused('taskReopen', { id: parent.id, reason })
  expect(refusal.message).toContain('children')
  await person.do('taskReopen', args)
  expect(await readTask(person, parent)).toEqual({ status: 'ASSIGNED' })
  await finish(ada, task)
  expect(await readTask(person, parent)).toEqual({ status: 'COMPLETED' })
})

test('it is refused under a cancelled task, and where tasks would wait for each other', async () => {
  let parent
  const { person, party, task, args } = await completedTask(async (team) => {
    parent = await addTask(team.person, team.party)
    const input = { parentId: parent.id, assigneeId: team.bo.id }
    const sibling = await addTask(team.person, team.party, input)
    await team.bo.do('taskBlock', { id: sibling.id, reason })
    return { parentId: parent.id }
  })
  const later = await addTask(person, party, { dependsOn: [task.id] })
  await person.do('taskUpdate', { id: parent.id, input: { dependsOn: [later.id] } })
  expect((await person.refused('taskReopen', args)).message).toContain('wait for each other')
  await person.do('taskCancel', { id: parent.id })
  expect((await person.refused('taskReopen', args)).message).toContain('was cancelled')
})

test('it goes back on the board if its assignee has left', async () => {
  const { person, ada, bo, party, task, args } = await completedTask()
  await ada.do('questLeave', { id: party.id })
  await person.do('taskReopen', args)
  expect(await readTask(person, task, 'status note')).toEqual({ status: 'OPEN', note: reason })
  expect(await takeKinds(bo)).toEqual(['TASK_AVAILABLE'])
})

test('one that was closed keeps its lesson, and its distiller is not asked again', async () => {
  const { person, ada, bo, task, args } = await completedTask(async (team) => ({
    distillerId: team.bo.id,
  }))
  await bo.do('taskClose', { id: task.id, worthKeeping: false })
  await person.do('taskReopen', args)
  await takeInbox(person)
  await finish(ada, task)
  expect([await takeKinds(bo), await takeKinds(person)]).toEqual([[], ['TASK_COMPLETED']])
})
