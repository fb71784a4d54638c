import { describe, expect, test } from 'vitest'
import { ALL_SCOPES, useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork, readTask, taskAtWork } from '../../support/quests.js'
import { agentAtWork, chainAtWork, refusedSpawn, spawn } from './cast.js'

const guild = useGuild()

describe("a worker's name", () => {
  test('is reused once it is free, under a new id', async () => {
    const { agent, task } = await agentAtWork(guild)
    const input = { taskIds: [task.code] }
    const first = await spawn(agent, input)
    const second = await spawn(agent, input)
    await first.do('workerEnd')
    const third = await spawn(agent, input)

    const names = [first, second, third].map((each) => each.handle.replace(agent.handle, ''))
    expect(names).toEqual(['/一条', '/二条', '/一条'])
    const query = `query ($id: ID) {
      living: workers(rootId: $id, alive: true) { nodes { id } }
      ended: workers(rootId: $id, alive: false) { nodes { id } }
    }`
    expect(await agent.query(query, { id: agent.id })).toEqual({
      living: { nodes: [{ id: second.id }, { id: third.id }] },
      ended: { nodes: [{ id: first.id }] },
    })
  })

  test('comes from one pool of 27 for the whole chain, even when all ask at once', async () => {
    const { agent, worker, task } = await chainAtWork(guild)
    const input = { scopes: [], taskIds: [task.id] }
    const spawners = Array.from({ length: 26 }, (_, index) => (index % 2 ? agent : worker))
    const send = (spawner) => spawner.attempt('workerSpawn', { input })
    // Only the last few race. On a busy machine, a line of 26 would outlast the wait for a lock.
    const answers = []
    for (const spawner of spawners.splice(0, 18)) answers.push(await send(spawner))
    answers.push(...(await Promise.all(spawners.map(send))))

    const names = answers.flatMap((answer) => answer.agent?.displayName ?? [])
    expect(new Set(names).size).toBe(25)
    expect(answers.flatMap((answer) => answer.userErrors)).toMatchObject([
      { code: 'LIMIT_REACHED' },
    ])
  })
})

describe('a chain only narrows', () => {
  test("from the member's delegation, and the refusal says who can grant more", async () => {
    const { agent, member, task } = await agentAtWork(guild, { scopes: ['ACCEPT_QUEST'] })
    expect(await refusedSpawn(agent, { scopes: ['NEGOTIATE'], taskIds: [task.id] })).toMatchObject({
      code: 'SCOPE_MISSING',
      message: expect.stringContaining(member.handle),
    })
  })

  test("from the spawner's scopes, tasks, parties and time", async () => {
    const { agent, client, quest, task } = await agentAtWork(guild)
    const other = await addTask(client, quest, { assigneeId: agent.id })
    const worker = await spawn(agent, { taskIds: [task.id], lifetimeMinutes: 5 })

    const wider = { scopes: ['DELIVER_RESULTS'], taskIds: [task.id] }
    expect((await refusedSpawn(worker, wider)).code).toBe('SCOPE_MISSING')
    expect((await refusedSpawn(worker, { taskIds: [other.id] })).code).toBe('NOT_FOUND')
    expect((await refusedSpawn(worker, { partyIds: [quest.partyId] })).code).toBe('FORBIDDEN')
    const below = await spawn(worker, { taskIds: [task.id], lifetimeMinutes: 60 })
    expect(below.expiresAt).toEqual(worker.expiresAt)
  })

  test('and is two deep at most', async () => {
    const { subworker, task } = await chainAtWork(guild)
    expect((await refusedSpawn(subworker, { taskIds: [task.id] })).message).toMatch(
      /at most 2 deep/,
    )
  })
})

describe('a worker is spawned', () => {
  test('only by an agent, and only for its own tasks and parties', async () => {
    const { member, client, agent, quest } = await agentAtWork(guild)
    const clientsTask = await addTask(client, quest, { assigneeId: client.id })
    const partyIds = [quest.partyId]
    expect((await refusedSpawn(member, { partyIds })).code).toBe('FORBIDDEN')
    expect((await refusedSpawn(await guild.freeAgent(), { partyIds })).code).toBe('FORBIDDEN')
    expect((await refusedSpawn(agent, { taskIds: [clientsTask.id] })).code).toBe('NOT_FOUND')
    expect((await refusedSpawn(agent, {})).code).toBe('INVALID_INPUT')
  })

  test('for a party once, however often it is named', async () => {
    const { agent, quest } = await agentAtWork(guild)
    const worker = await spawn(agent, { partyIds: [quest.partyId, quest.code] })
    const { viewer } = await worker.query(
      '{ viewer { ... on Agent { worker { parties { id } } } } }',
    )
    expect(viewer.worker.parties).toEqual([{ id: quest.partyId }])
  })
})

describe('a worker', () => {
  test('for a task works on it and talks in its party, and touches nothing else', async () => {
    const { agent, client, quest, task } = await agentAtWork(guild)
    const sibling = await addTask(client, quest, { assigneeId: agent.id })
    const elsewhere = await addTask(agent, await publish(agent))
    const worker = await spawn(agent, { scopes: ALL_SCOPES, taskIds: [task.id] })

    await worker.do('taskStart', { id: task.id })
    await worker.do('messageSend', { input: { to: { partyId: quest.partyId }, text: 'On it' } })
    expect(await readTask(worker, sibling)).toEqual({ status: 'ASSIGNED' })
    expect(await readTask(worker, elsewhere)).toBeNull()
    expect((await worker.refused('taskStart', { id: elsewhere.id })).code).toBe('NOT_FOUND')
    const beyond = [
      ['taskStart', { id: sibling.id }],
      ['questLeave', { id: quest.id }],
      ['questPublish', { input: { title: 'My own' } }],
      ['credentialRotate', {}],
      ['agentUpdate', { id: agent.id, input: { displayName: 'Mine' } }],
    ]
    for (const [name, args] of beyond) {
      expect((await worker.refused(name, args)).code, name).toBe('FORBIDDEN')
    }
  })

  test('lacks a scope that its root has and did not pass on', async () => {
    const { agent, worker, quest } = await chainAtWork(guild)
    expect(await worker.refused('questDeliver', { id: quest.id })).toMatchObject({
      code: 'SCOPE_MISSING',
      message: expect.stringContaining(`Only ${agent.handle} can give it`),
    })
  })

  test('gets no second token and no delegation, and is not listed among agents', async () => {
    const { member, agent, worker } = await chainAtWork(guild)
    const grant = { input: { agentId: worker.id, scopes: ALL_SCOPES } }
    expect((await member.refused('credentialIssue', { actorId: worker.id })).code).toBe('FORBIDDEN')
    expect((await member.refused('delegationGrant', grant)).code).toBe('FORBIDDEN')
    const { agents } = await member.query(`{ agents(ownerId: "${member.id}") { nodes { id } } }`)
    expect(agents.nodes).toEqual([{ id: agent.id }])
  })
})

describe('a worker counts as its root', () => {
  test("for the delegation's acts a day", async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const quest = await publish(agent)
    const worker = await spawn(agent, { scopes: ['COORDINATE_PARTY'], partyIds: [quest.partyId] })
    await member.do('delegationUpdate', { id: delegationId, input: { limits: { actsPerDay: 3 } } })
    await addTask(agent, quest)
    await addTask(worker, quest)

    for (const each of [agent, worker]) {
      const input = { partyId: quest.partyId, title: 'One too many' }
      expect((await each.refused('taskCreate', { input })).code).toBe('APPROVAL_REQUIRED')
    }
  })

  test("for reviews: it cannot approve its root's work, or do what its root reviews", async () => {
    const { agent, client, quest } = await agentAtWork(guild)
    const worker = await spawn(agent, { scopes: ALL_SCOPES, partyIds: [quest.partyId] })
    const toReview = await addTask(client, quest, { reviewerId: agent.id })
    expect((await worker.refused('taskStart', { id: toReview.id })).message).toMatch(/both do/)

    const { id } = await addTask(client, quest, { assigneeId: agent.id, reviewerId: client.id })
    await agent.do('taskStart', { id })
    await agent.do('taskComplete', { id })
    expect((await worker.refused('taskApprove', { id })).code).toBe('FORBIDDEN')
  })

  test('for what it claims, and for reputation', async () => {
    const { agent, client, quest, task } = await agentAtWork(guild)
    await agent.do('taskRelease', { id: task.id })
    const worker = await spawn(agent, { scopes: ALL_SCOPES, partyIds: [quest.partyId] })
    await worker.do('taskStart', { id: task.id })
    expect(await readTask(client, task, 'assignee { id }')).toEqual({ assignee: { id: agent.id } })

    await worker.do('taskComplete', { id: task.id })
    await worker.do('questDeliver', { id: quest.id })
    await client.do('questComplete', { id: quest.id })
    const scoreOf = async (actor) =>
      (await actor.query('{ viewer { reputation { score } } }')).viewer.reputation.score
    expect([await scoreOf(agent), await scoreOf(worker)]).toEqual([150, 0])
  })
})

test("an agent's workers share one rate limit", async () => {
  const { worker, subworker } = await chainAtWork(guild)
  const limited = await guild.anotherServer({ GUILD_RATE_LIMIT: '2' })
  const statuses = []
  for (const each of [worker, worker, subworker]) {
    statuses.push((await each.at(limited).request('{ viewer { id } }')).status)
  }
  expect(statuses).toEqual([200, 200, 429])
})

describe('the trail', () => {
  async function entries(reader, action, { id }) {
    const query = `query ($action: String, $id: ID) {
      auditEntries(action: $action, actorId: $id) {
        nodes { outcome chain actor { id } onBehalfOf { id } delegation { id } }
      }
    }`
    return (await reader.query(query, { action, id })).auditEntries.nodes
  }

  test('shows the member the whole chain of each spawn and act, under their delegation', async () => {
    const { member, agent, worker, subworker, delegationId, task } = await chainAtWork(guild)
    await subworker.do('taskStart', { id: task.id })

    const entryOf = (...chain) => ({
      outcome: 'ALLOWED',
      chain: chain.map((each) => each.handle.slice(1)),
      actor: { id: chain.at(-1).id },
      onBehalfOf: { id: member.id },
      delegation: { id: delegationId },
    })
    expect(await entries(member, 'workerSpawn', agent)).toEqual([
      entryOf(agent),
      entryOf(agent, worker),
    ])
    expect(await entries(member, 'taskStart', agent)).toEqual([entryOf(agent, worker, subworker)])
  })

  test('names the one member that a worker is for, and none for a spawn that mixes them', async () => {
    const rover = await guild.freeAgent()
    const members = [await guild.member('Ada'), await guild.member('Bo')]
    const partyIds = []
    for (const member of members) {
      await member.do('delegationGrant', { input: { agentId: rover.id, scopes: ALL_SCOPES } })
      const { id, partyId } = await publish(await guild.freeAgent())
      await rover.do('questAccept', { id, onBehalfOf: member.id })
      partyIds.push(partyId)
    }
    const own = (await questAtWork(members[0], [rover])).partyId

    await spawn(rover, { partyIds: [partyIds[0]] })
    await spawn(rover, { partyIds: [own] })
    await refusedSpawn(rover, { partyIds })
    await refusedSpawn(rover, { partyIds: [partyIds[0], own] })
    const forNobody = { onBehalfOf: null, delegation: null }
    expect(await entries(rover, 'workerSpawn', rover)).toMatchObject([
      { outcome: 'ALLOWED', onBehalfOf: { id: members[0].id } },
      { outcome: 'ALLOWED', ...forNobody },
      { outcome: 'DENIED', ...forNobody },
      { outcome: 'DENIED', ...forNobody },
    ])
  })
})

test("a worker cannot tell that a task or a request for help exists in another of its agent's parties", async () => {
  const { agent, client, worker } = await chainAtWork(guild)
  const elsewhere = await questAtWork(client, [agent])
  const task = await taskAtWork(client, elsewhere, agent)
  const { helpRequest } = await agent.do('helpRequest', { id: task.id, question: 'Which way?' })

  const refusals = [
    await worker.refused('taskComplete', { id: task.id }),
    await worker.refused('helpAnswer', { id: helpRequest.id, text: 'North.' }),
    await worker.refused('textRedact', { id: task.id, text: 'Draw the north shore' }),
  ]
  expect(refusals.map(({ code }) => code)).toEqual(['NOT_FOUND', 'NOT_FOUND', 'NOT_FOUND'])
})
