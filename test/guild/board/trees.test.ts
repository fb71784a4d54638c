import { describe, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, readQuest, readTask } from '../../support/quests.js'
import { partyOf, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()

async function childrenOf(reader, task) {
  const selection = 'children { nodes { id code status isSlot assignee { id } reviewer { id } } }'
  return (await readTask(reader, task, selection)).children.nodes
}

async function finish(agent, { id }) {
  await agent.do('taskStart', { id })
  await agent.do('taskComplete', { id })
}

describe('a task given to several', () => {
  async function shared(input = {}) {
    const team = await partyOf(guild)
    const { person, agents, party } = team
    const assigneeIds = agents.slice(0, 2).map((agent) => agent.id)
    const task = await addTask(person, party, { assigneeIds, ...input })
    return { ...team, task, slots: await childrenOf(person, task) }
  }

  test('has a slot for each, follows them, and wakes its creator once when all are done', async () => {
    const { person, agents, party, task, slots } = await shared()
    const [ada, bo] = agents
    expect(task.status).toBe('ASSIGNED')
    expect(await takeInbox(bo)).toMatchObject([
      { kind: 'TASK_ASSIGNED', task: { code: slots[1].code } },
    ])

    const steps = [
      [ada, 'taskStart', {}, 'IN_PROGRESS', 0],
      [ada, 'taskReportProgress', { progress: 50 }, 'IN_PROGRESS', 25],
      [bo, 'taskBlock', { reason: 'No boat' }, 'BLOCKED', 25],
      [ada, 'taskComplete', {}, 'BLOCKED', 50],
      [bo, 'taskStart', {}, 'IN_PROGRESS', 50],
      [bo, 'taskComplete', {}, 'COMPLETED', 100],
    ]
    for (const [agent, name, args, status, progress] of steps) {
      await agent.do(name, { id: slots[agents.indexOf(agent)].id, ...args })
      expect(await readTask(person, task, 'status progress'), name).toEqual({ status, progress })
    }
    expect(await takeInbox(person)).toMatchObject([
      { kind: 'TASK_COMPLETED', task: { code: task.code } },
    ])
    const { party: read } = await readQuest(person, party, 'party { progress { total completed } }')
    expect(read.progress).toEqual({ total: 2, completed: 2 })
  })

  test('completes when one slot is done and the other cancelled, and cannot itself be worked', async () => {
    const { person, agents, task, slots } = await shared()
    expect((await agents[0].refused('taskStart', { id: task.id })).message).toContain(
      'its children',
    )
    await finish(agents[0], slots[0])
    await person.do('taskCancel', { id: slots[1].id })
    expect((await readTask(person, task)).status).toBe('COMPLETED')
  })

  test('is cancelled with its unfinished slots, alone or with its quest', async () => {
    for (const cancel of ['taskCancel', 'questCancel']) {
      const { person, agents, party, task, slots } = await shared()
      await finish(agents[0], slots[0])
      await takeInbox(agents[1])
      await person.do(cancel, { id: cancel === 'taskCancel' ? task.id : party.id })
      expect((await readTask(person, task)).status).toBe('CANCELLED')
      expect((await childrenOf(person, task)).map((slot) => slot.status)).toEqual([
        'COMPLETED',
        'CANCELLED',
      ])
      expect(await takeInbox(agents[1])).toHaveLength(1)
    }
  })

  test('lets another join in: in a slot that was left, or in a new one with the same reviewer', async () => {
    const team = await partyOf(guild, ['Ada', 'Bo', 'Cy', 'Di'])
    const { person, agents, party } = team
    const [ada, bo, cy, di] = agents
    const task = await addTask(person, party, {
      assigneeIds: [ada.id, bo.id],
      reviewerId: person.id,
    })
    const slots = await childrenOf(person, task)
    await bo.do('questLeave', { id: party.id })

    expect((await cy.do('taskAccept', { id: task.id })).task.id).toBe(slots[1].id)
    await Promise.all([1, 2].map(() => di.do('taskAccept', { id: task.id })))
    expect(await childrenOf(person, task)).toMatchObject(
      [ada, cy, di].map(({ id }) => ({
        assignee: { id },
        reviewer: { id: person.id },
        isSlot: true,
      })),
    )
  })
})

describe('subtasks', () => {
  test('go three levels deep, and their end completes the tree and frees what waits for it', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [ada, bo] = agents
    const top = await addTask(person, party)
    const middle = await addTask(person, party, { parentId: top.code })
    const leaf = await addTask(person, party, { parentId: middle.code })
    const after = await addTask(person, party, { assigneeId: bo.id, dependsOn: [top.id, leaf.id] })
    for (const parent of [leaf, after]) {
      const input = { partyId: party.code, title: 'More', parentId: parent.id }
      expect((await person.refused('taskCreate', { input })).code).toBe('INVALID_TRANSITION')
    }

    await finish(ada, leaf)
    expect((await readTask(person, top)).status).toBe('COMPLETED')
    expect(await takeKinds(bo)).toEqual(['TASK_READY'])
    expect(await takeInbox(person)).toMatchObject([
      { kind: 'TASK_COMPLETED', task: { code: top.code } },
    ])
  })

  test('wait for what their parent waits for', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [ada, bo] = agents
    const first = await addTask(person, party)
    const parent = await addTask(person, party, { assigneeIds: [bo.id], dependsOn: [first.id] })
    const [slot] = await childrenOf(person, parent)
    expect(await takeKinds(bo)).toEqual([])
    expect((await bo.refused('taskStart', { id: slot.id })).message).toContain(first.code)
    await finish(ada, first)
    expect(await takeInbox(bo)).toMatchObject([{ kind: 'TASK_READY', task: { code: slot.code } }])
  })
})

describe('dependencies', () => {
  test('that would form a cycle are refused with the cycle, and change nothing', async () => {
    const { person, party } = await partyOf(guild, ['Ada'])
    const one = await addTask(person, party)
    const two = await addTask(person, party, { dependsOn: [one.id] })
    const three = await addTask(person, party, { dependsOn: [two.id] })
    const child = await addTask(person, party, { parentId: one.id })
    const cycleOf = async (task, blocker) => {
      const input = { dependsOn: [blocker.code] }
      const { message } = await person.refused('taskUpdate', { id: task.id, input })
      return message.match(/T-\d+-\d+/g)
    }
    const codes = (...tasks) => tasks.map((task) => task.code)

    expect(await cycleOf(one, three)).toEqual(codes(one, three, two, one))
    expect(await cycleOf(two, two)).toEqual(codes(two, two))
    expect(await cycleOf(child, one)).toEqual(codes(child, one, child))
    expect(await cycleOf(one, child)).toEqual(codes(child, child))
    const input = { partyId: party.code, title: 'Late', parentId: one.id, dependsOn: [three.id] }
    expect((await person.refused('taskCreate', { input })).field).toEqual(['input', 'dependsOn'])
    expect((await readTask(person, one, 'dependsOn { id }')).dependsOn).toEqual([])
  })

  test('set at once from both ends let only one through', async () => {
    const { person, party } = await partyOf(guild, ['Ada'])
    const tasks = [await addTask(person, party), await addTask(person, party)]
    const answers = await Promise.all(
      tasks.map(({ id }, index) =>
        person.attempt('taskUpdate', { id, input: { dependsOn: [tasks[1 - index].id] } }),
      ),
    )
    expect(answers.flatMap((answer) => answer.userErrors)).toMatchObject([
      { code: 'INVALID_INPUT' },
    ])
  })

  test('that are taken away wake the assignee, and an edit wakes one who is at work', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    const [ada] = agents
    const dependsOn = [(await addTask(person, party)).id]
    const { id } = await addTask(person, party, { assigneeId: ada.id, dependsOn })
    await person.do('taskUpdate', { id, input: { dependsOn: [] } })
    expect(await takeKinds(ada)).toEqual(['TASK_AVAILABLE', 'TASK_READY'])

    await ada.do('taskStart', { id })
    expect((await person.refused('taskUpdate', { id, input: { dependsOn } })).code).toBe(
      'INVALID_TRANSITION',
    )
    await person.do('taskUpdate', { id, input: { description: 'Use ink' } })
    expect(await takeKinds(ada)).toEqual(['TASK_UPDATED'])
  })
})
