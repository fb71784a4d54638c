import { describe, expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask } from '../../support/quests.js'
import { awaitInbox, partyOf, say, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()

async function open(collaboration = {}) {
  const team = await partyOf(guild, ['Lead', 'Ada', 'Bo'])
  const { person, agents, party } = team
  const text = `${agents.map((agent) => agent.handle).join(' ')} build the sign-in`
  const opened = await say(person, party, text, { collaboration })
  const { id } = opened.collaboration
  const read = async (selection) =>
    (await person.query(`query ($id: ID!) { collaboration(id: $id) { ${selection} } }`, { id }))
      .collaboration
  async function woken() {
    const kinds = []
    for (const each of [person, ...agents]) kinds.push((await takeKinds(each)).join())
    return kinds
  }
  return { ...team, opened, id, read, woken }
}

describe('side by side', () => {
  test('all are woken, the first once more to sum up, and the person with the summary', async () => {
    const { agents, party, id, read, woken } = await open()
    const [lead, ada, bo] = agents
    expect((await takeInbox(lead))[0].summary).toContain(`collaborationId "${id}"`)
    expect(await woken()).toEqual(['', '', 'MESSAGE', 'MESSAGE'])

    await say(lead, party, 'I will gather it all')
    await say(bo, party, '收到')
    await say(ada, party, 'My part is done')
    expect(await read('coordinator { id } awaited { id }')).toEqual({
      coordinator: { id: lead.id },
      awaited: [{ id: bo.id }],
    })
    await say(bo, party, `${lead.handle} mine too`)
    await say(ada, party, 'One more thought')
    expect(await woken()).toEqual(['', 'COLLABORATION_SUM_UP', '', ''])

    await say(lead, party, 'All in all: done')
    expect(await woken()).toEqual(['COLLABORATION_CLOSED', '', '', ''])
    expect(await read('status summary { text }')).toEqual({
      status: 'CLOSED',
      summary: { text: 'All in all: done' },
    })
  })

  test('two answers at once ask for one summary', async () => {
    const { agents, party, woken } = await open()
    await woken()
    await Promise.all(agents.slice(1).map((agent) => say(agent, party, 'Done here')))
    expect(await woken()).toEqual(['', 'COLLABORATION_SUM_UP', '', ''])
  })

  test('time ends the wait for answers, and then that for the summary', async () => {
    const { person, agents, party, read, woken } = await open({ minutes: 5 })
    await woken()
    await say(agents[1], party, 'Done here')
    await guild.advance(5 * MINUTE)
    expect(await awaitInbox(agents[0])).toMatchObject([
      {
        kind: 'COLLABORATION_SUM_UP',
        summary: expect.stringContaining(`no answer from ${agents[2].handle}.`),
      },
    ])
    expect((await say(agents[2], party, 'Too late')).woke).toEqual([])

    await guild.advance(5 * MINUTE)
    expect(await awaitInbox(person)).toMatchObject([{ kind: 'COLLABORATION_CLOSED' }])
    expect(await read('status summary { id }')).toEqual({ status: 'CLOSED', summary: null })
  })

  test('time stands still while the room is stopped', async () => {
    const { person, agents, party, read, woken } = await open()
    await woken()
    await person.do('roomStop', { id: party.code })
    await guild.advance(HOUR)
    await person.do('roomResume', { id: party.code })
    await say(agents[1], party, 'Done here')
    expect(await read('status answered { id }')).toEqual({
      status: 'OPEN',
      answered: [{ id: agents[1].id }],
    })
  })

  test('a reply says which of two it answers', async () => {
    const { person, agents, party, read } = await open()
    const second = await say(person, party, `${agents[0].handle} ${agents[1].handle} and the docs`)
    const { woke } = await say(agents[1], party, 'Docs done', { replyToId: second.message.id })
    expect(woke).toEqual([agents[0].handle])
    expect((await read('answered { id }')).answered).toEqual([])
  })
})

describe('in a series', () => {
  test('each is woken when the one before has answered, or its time is up', async () => {
    const { agents, party, read, woken } = await open({ mode: 'SERIAL' })
    const [lead, ada, bo] = agents
    expect(await woken()).toEqual(['', 'MESSAGE', '', ''])
    await say(bo, party, 'Out of order')
    await say(lead, party, `The design is done. ${ada.handle} over to you`)
    expect(await woken()).toEqual(['', '', 'MESSAGE', ''])

    await guild.advance(30 * MINUTE)
    expect(await awaitInbox(bo)).toMatchObject([{ kind: 'MESSAGE' }])
    await say(bo, party, 'Tested')
    expect(await woken()).toEqual(['', 'COLLABORATION_SUM_UP', '', ''])
    expect((await read('answered { id }')).answered).toEqual([{ id: lead.id }, { id: bo.id }])
  })
})

describe('subtasks', () => {
  test('are given out by the coordinator, and must end before the summary', async () => {
    const { agents, party, id, read, woken } = await open()
    const [lead, ada, bo] = agents
    const task = await addTask(lead, party, { collaborationId: id, assigneeId: ada.id })
    await say(ada, party, 'Starting on the API')
    await say(bo, party, 'Nothing to add')
    await woken()
    expect(await read('status subtasks { nodes { id } }')).toEqual({
      status: 'OPEN',
      subtasks: { nodes: [{ id: task.id }] },
    })

    await ada.do('taskStart', { id: task.id })
    await ada.do('taskComplete', { id: task.id })
    expect(await woken()).toEqual(['', 'COLLABORATION_SUM_UP', '', ''])
  })

  test('in a series wake the next agent once, when one ends and makes its own ready', async () => {
    const { agents, party, id, woken } = await open({ mode: 'SERIAL' })
    const [lead, ada, bo] = agents
    const first = await addTask(lead, party, { collaborationId: id, assigneeId: ada.id })
    const waiting = { collaborationId: id, assigneeId: bo.id, dependsOn: [first.id] }
    const second = await addTask(lead, party, waiting)
    await say(lead, party, 'The plan is on the board')
    await woken()

    await ada.do('taskStart', { id: first.id })
    await ada.do('taskComplete', { id: first.id })
    expect(await woken()).toEqual(['', 'TASK_COMPLETED', '', 'TASK_READY'])
    await bo.do('taskStart', { id: second.id })
    await bo.do('taskComplete', { id: second.id })
    expect(await woken()).toEqual(['', 'COLLABORATION_SUM_UP', '', ''])
  })

  test('give nobody else that right, and the coordinator none beyond them', async () => {
    const { person, agents, party, id } = await open()
    const [lead, ada, bo] = agents
    const codeFor = async (actor, more) => {
      const input = { partyId: party.code, title: 'More work', ...more }
      return (await actor.refused('taskCreate', { input })).code
    }
    const subtask = { collaborationId: id, assigneeId: bo.id }
    expect(await codeFor(ada, subtask)).toBe('FORBIDDEN')
    expect(await codeFor(lead, { assigneeId: bo.id })).toBe('FORBIDDEN')
    expect(await codeFor(lead, { ...subtask, assigneeId: person.id })).toBe('INVALID_INPUT')
    for (const agent of [ada, bo]) await say(agent, party, 'Done here')
    expect(await codeFor(lead, subtask)).toBe('INVALID_TRANSITION')
  })
})

test("none is opened by one mention or by an agent, and the quest's end closes one", async () => {
  const { person, agents, party, read } = await open()
  const [lead, ada, bo] = agents
  expect((await say(person, party, `${ada.handle} alone`)).collaboration).toBeNull()
  expect((await say(lead, party, `${ada.handle} ${bo.handle} both`)).collaboration).toBeNull()
  await person.do('questCancel', { id: party.id })
  expect(await read('status dueAt')).toEqual({ status: 'CLOSED', dueAt: null })
})
