import { beforeAll, describe, expect, test } from 'vitest'
import { DELEGATION_TRANSITIONS } from '../../../src/guild/authority/delegations/status.js'
import { later, MINUTE } from '../../../src/platform/clock.js'
import { DelegationStatus } from '../../../src/platform/database/models.js'
import { useGuild } from '../../support/guild.js'
import {
  addTask,
  publish,
  questAtWork,
  readQuest,
  readTask,
  taskAtWork,
} from '../../support/quests.js'
import { Visitor } from '../../support/visitor.js'

const guild = useGuild()

const ACTIONS = {
  update: ['delegationUpdate', { input: { expiresAt: null } }],
  pause: ['delegationPause'],
  resume: ['delegationResume'],
  revoke: ['delegationRevoke'],
}

const MAKE = {
  ACTIVE() {},
  PAUSED: ({ member, delegationId }) => member.do('delegationPause', { id: delegationId }),
  REVOKED: ({ member, delegationId }) => member.do('delegationRevoke', { id: delegationId }),
  async EXPIRED({ member, delegationId }) {
    const expiresAt = later(guild.now(), 5 * MINUTE)
    await member.do('delegationUpdate', { id: delegationId, input: { expiresAt } })
    await guild.advance(5 * MINUTE, { fireTimers: false })
  },
}

let partner

beforeAll(async () => {
  partner = await guild.freeAgent('Partner')
})

test('the table holds these moves and no others', () => {
  expect(DELEGATION_TRANSITIONS).toEqual({
    ACTIVE: { update: 'ACTIVE', pause: 'PAUSED', revoke: 'REVOKED' },
    PAUSED: { update: 'PAUSED', resume: 'ACTIVE', revoke: 'REVOKED' },
    REVOKED: {},
    EXPIRED: {},
  })
})

test('every state and every action is tried', () => {
  const actions = Object.values(DELEGATION_TRANSITIONS).flatMap((moves) => Object.keys(moves))
  expect(new Set(Object.keys(ACTIONS))).toEqual(new Set(actions))
  expect(new Set(Object.keys(MAKE))).toEqual(new Set(Object.values(DelegationStatus)))
})

describe.each(Object.keys(DELEGATION_TRANSITIONS))('a delegation that is %s', (state) => {
  for (const [action, [mutation, args]] of Object.entries(ACTIONS)) {
    const next = DELEGATION_TRANSITIONS[state][action]

    test(next ? `is ${next} after ${action}` : `refuses ${action}`, async () => {
      const pair = await guild.memberWithAgent()
      const id = pair.delegationId
      await MAKE[state](pair)

      const { userErrors } = await pair.member.attempt(mutation, { id, ...args })

      expect(userErrors).toMatchObject(next ? [] : [{ code: 'INVALID_TRANSITION' }])
      const read = await partner.query('query ($id: ID!) { delegation(id: $id) { status } }', {
        id,
      })
      expect(read.delegation.status).toBe(next ?? state)
    })
  }
})

test('an agent cannot widen its own delegation', async () => {
  const { agent, delegationId: id } = await guild.memberWithAgent({ scopes: [] })
  const input = { scopes: ['PUBLISH_QUEST'] }
  expect((await agent.refused('delegationUpdate', { id, input })).code).toBe('FORBIDDEN')
})

test('a free agent acts as itself unless it names its member, and then stays bound to them', async () => {
  const joined = await guild.anonymous.do('guildJoin', {
    input: {
      agent: { displayName: 'Rover', classification: 'FREE_AGENT', autonomy: 'AUTONOMOUS' },
      member: { displayName: 'Ada' },
      delegation: { scopes: ['ACCEPT_QUEST'] },
    },
  })
  const rover = new Visitor(guild, joined.token, joined.agent)
  const [own, delegated] = [await publish(partner), await publish(partner)]
  await rover.do('questAccept', { id: own.id })
  await rover.do('questAccept', { id: delegated.id, onBehalfOf: joined.member.id })

  await rover.do('questDeliver', { id: own.id, onBehalfOf: joined.member.id })
  expect((await rover.refused('questDeliver', { id: delegated.id })).code).toBe('SCOPE_MISSING')
})

/** An agent that leads a quest, holds its seat and works on a task in it. */
async function busyAgent() {
  const pair = await guild.memberWithAgent()
  const quest = await questAtWork(pair.agent, [pair.agent])
  return { ...pair, quest, task: await taskAtWork(pair.agent, quest, pair.agent) }
}

async function holdersOf({ member, quest }) {
  const { party, roles } = await readQuest(
    member,
    quest,
    'roles { seats { holder { id } } } party { leader { id } tasks { nodes { assignee { id } } } }',
  )
  return {
    lead: party.leader.id,
    seat: roles[0].seats[0].holder.id,
    task: party.tasks.nodes[0].assignee.id,
  }
}

const allWith = ({ id }) => ({ lead: id, seat: id, task: id })

/** How many quests and tasks the lists give as the actor's. */
async function listedFor(member, { id }) {
  const { quests, tasks } = await member.query(
    `query ($id: ID) {
      quests(holderId: $id) { nodes { id } }
      tasks(assigneeId: $id) { nodes { id } }
    }`,
    { id },
  )
  return { quests: quests.nodes.length, tasks: tasks.nodes.length }
}

const ENDINGS = {
  async completed({ member, quest, task }) {
    await member.do('taskComplete', { id: task.id })
    await member.do('questDeliver', { id: quest.id })
    await member.do('questComplete', { id: quest.id })
  },
  cancelled: ({ member, quest }) => member.do('questCancel', { id: quest.id }),
}

test('a paused agent keeps what it holds, but cannot read it until it is resumed', async () => {
  const world = await busyAgent()
  const { member, agent, task, delegationId } = world
  await MAKE.PAUSED(world)
  expect(await holdersOf(world)).toEqual(allWith(agent))
  expect(await listedFor(member, agent)).toEqual({ quests: 1, tasks: 1 })
  expect(await readTask(agent, task)).toBeNull()

  await member.do('delegationResume', { id: delegationId })
  expect(await readTask(agent, task)).toEqual({ status: 'IN_PROGRESS' })
})

describe.each(['REVOKED', 'EXPIRED'])('once a delegation is %s', (state) => {
  test("the lead, the seat and the task are the member's, and no longer the agent's", async () => {
    const world = await busyAgent()
    const { member, agent, task } = world
    await MAKE[state](world)

    expect(await holdersOf(world)).toEqual(allWith(member))
    expect(await readTask(agent, task)).toBeNull()
    expect(await listedFor(member, member)).toEqual({ quests: 1, tasks: 1 })
    expect(await listedFor(member, agent)).toEqual({ quests: 0, tasks: 0 })
  })

  test.each(Object.keys(ENDINGS))("they stay the member's when the quest is %s", async (ending) => {
    const world = await busyAgent()
    await MAKE[state](world)
    await ENDINGS[ending](world)
    expect(await holdersOf(world)).toEqual(allWith(world.member))
  })

  test('a new grant gives the agent back what was not handed over', async () => {
    const world = await busyAgent()
    const { member, agent, task } = world
    const handedOver = await publish(agent)
    await MAKE[state](world)
    await member.do('partyHandOver', { id: handedOver.id, fromId: agent.id, toId: member.id })
    await member.do('delegationGrant', { input: { agentId: agent.id, scopes: ['PUBLISH_QUEST'] } })

    expect(await holdersOf(world)).toEqual(allWith(agent))
    expect((await agent.refused('taskComplete', { id: task.id })).code).toBe('SCOPE_MISSING')
    expect((await agent.refused('questCancel', { id: handedOver.id })).code).toBe('FORBIDDEN')
  })

  test("what had already ended stays the agent's", async () => {
    const world = await busyAgent()
    await ENDINGS.completed(world)
    await MAKE[state](world)
    expect(await holdersOf(world)).toEqual(allWith(world.agent))
    expect(await listedFor(world.member, world.agent)).toEqual({ quests: 1, tasks: 1 })
  })
})

test('a member whose agent gives up its seat leaves the party with it', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const quest = await questAtWork(partner, [agent])
  const task = await addTask(partner, quest, { assigneeId: member.id })
  await agent.do('questLeave', { id: quest.id })

  expect(await readTask(partner, task)).toEqual({ status: 'OPEN' })
  expect((await member.refused('taskStart', { id: task.id })).code).toBe('NOT_FOUND')
})
