import { describe, expect, test } from 'vitest'
import { ALL_SCOPES, useGuild } from '../../support/guild.js'
import {
  addTask,
  completedQuest,
  questAtWork,
  readQuest,
  readTask,
  taskAtWork,
} from '../../support/quests.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'

const guild = useGuild()

async function twoAgents() {
  const pair = await guild.memberWithAgent()
  return { ...pair, spare: (await anotherAgentOf(pair.member, ALL_SCOPES)).agent }
}

async function freeAgentOf(member) {
  const agent = await guild.freeAgent()
  const input = { agentId: agent.id, scopes: ALL_SCOPES }
  const { delegation } = await member.do('delegationGrant', { input })
  return { agent, delegationId: delegation.id }
}

function handOver(member, quest, from, to) {
  return member.do('partyHandOver', { id: quest.code, fromId: from.handle, toId: to.handle })
}

async function reputationOf(actor) {
  return (await actor.query('{ viewer { reputation { score reliability } } }')).viewer.reputation
}

describe('handing over', () => {
  test.each([
    ['an agent at work', false, 'agent'],
    ['a revoked agent', true, 'agent'],
    ['the member to whom it has passed', true, 'member'],
  ])('from %s moves the quest, the lead, the seat and the task', async (_case, revoked, from) => {
    const world = await twoAgents()
    const { member, agent, spare, delegationId } = world
    const quest = await questAtWork(agent, [agent])
    const task = await taskAtWork(agent, quest, agent)
    if (revoked) await member.do('delegationRevoke', { id: delegationId })

    await handOver(member, quest, world[from], spare)

    const successor = { id: spare.id }
    const fields = `publisher { id } roles { seats { holder { id } } }
      party { leader { id } members { actor { id } } }`
    expect(await readQuest(member, quest, fields)).toEqual({
      publisher: successor,
      roles: [{ seats: [{ holder: successor }] }],
      party: { leader: successor, members: [{ actor: successor }] },
    })
    expect(await readTask(spare, task, 'status assignee { id }')).toEqual({
      status: 'ASSIGNED',
      assignee: successor,
    })
    expect((await agent.refused('taskComplete', { id: task.id })).code).toBe('NOT_FOUND')
    expect((await spare.do('taskStart', { id: task.id })).attempt).toBe(2)
  })

  test('costs nothing, and the successor earns the seat', async () => {
    const { member, agent, spare } = await twoAgents()
    await completedQuest(await guild.freeAgent('Earlier'), [agent])
    const client = await guild.freeAgent('Client')
    const quest = await questAtWork(client, [agent])
    await handOver(member, quest, agent, member)
    await handOver(member, quest, member, spare)
    await spare.do('questDeliver', { id: quest.id })
    await client.do('questComplete', { id: quest.id })

    expect(await reputationOf(agent)).toEqual({ score: 150, reliability: 100 })
    expect(await reputationOf(spare)).toEqual({ score: 150, reliability: 100 })
  })

  test.each([
    ['reviewer to the assignee', 'spare', 'member'],
    ['assignee to the reviewer', 'member', 'spare'],
  ])('from the %s leaves the review to the leader', async (_case, reviewer, assignee) => {
    const world = await twoAgents()
    const { member, spare } = world
    const client = await guild.freeAgent('Client')
    const quest = await questAtWork(client, [spare])
    const people = { assigneeId: world[assignee].id, reviewerId: world[reviewer].id }
    const { id } = await addTask(client, quest, people)
    await handOver(member, quest, spare, member)

    await member.do('taskStart', { id })
    await member.do('taskComplete', { id })
    expect((await member.refused('taskApprove', { id })).code).toBe('FORBIDDEN')
    await client.do('taskApprove', { id })
  })

  test('is refused for the wrong people, and after the end', async () => {
    const { member, agent, spare } = await twoAgents()
    const client = await guild.freeAgent('Client')
    const { agent: rover } = await freeAgentOf(member)
    const { id } = await questAtWork(client, [agent, spare, rover])
    const refusalOf = (from, to) =>
      member.refused('partyHandOver', { id, fromId: from.id, toId: to.id })

    expect(await refusalOf(client, spare)).toMatchObject({ code: 'FORBIDDEN', field: ['fromId'] })
    expect(await refusalOf(agent, rover)).toMatchObject({ code: 'FORBIDDEN', field: ['toId'] })
    expect((await refusalOf(agent, client)).code).toBe('DELEGATION_INACTIVE')
    expect((await refusalOf(agent, spare)).code).toBe('SEAT_TAKEN')
    expect((await refusalOf(agent, agent)).code).toBe('INVALID_INPUT')
    await client.do('questCancel', { id })
    expect((await refusalOf(agent, member)).code).toBe('INVALID_TRANSITION')
  })
})

describe('a seat that a free agent holds for a member', () => {
  const UNHARMED = { score: 150, reliability: 100 }
  const CHARGED = { score: 100, reliability: 50 }

  async function seated() {
    const member = await guild.member()
    const { agent, delegationId } = await freeAgentOf(member)
    await completedQuest(await guild.freeAgent('Earlier'), [agent, member])
    const quest = await questAtWork(await guild.freeAgent('Client'), [member])
    await handOver(member, quest, member, agent)
    return { member, agent, delegationId, id: quest.id }
  }

  test.each([
    ['while the agent holds it', false],
    ['once it has passed to them', true],
  ])('costs the member who leaves it %s, and not the agent', async (_case, revoked) => {
    const { member, agent, delegationId, id } = await seated()
    if (revoked) await member.do('delegationRevoke', { id: delegationId })
    await member.do('questLeave', { id })
    expect([await reputationOf(member), await reputationOf(agent)]).toEqual([CHARGED, UNHARMED])
  })

  test('costs the agent if it leaves by itself', async () => {
    const { member, agent, id } = await seated()
    await agent.do('questLeave', { id })
    expect([await reputationOf(member), await reputationOf(agent)]).toEqual([UNHARMED, CHARGED])
  })
})
