import { describe, expect, test } from 'vitest'
import { HOUR, later } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { ask, readApproval, setTerms } from '../approvals/asking.js'

const guild = useGuild()

const SCOPES = ['PUBLISH_QUEST']
const publishFor = (member) => ({ onBehalfOf: member.handle, input: { title: 'Map the marsh' } })

async function grant(member, agent, terms = {}) {
  const input = { agentId: agent.handle, scopes: SCOPES, ...terms }
  const { delegation } = await member.do('delegationGrant', { input })
  return { member, agent, delegation, delegationId: delegation.id }
}

const AGENTS = {
  async 'their own agent'() {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    await member.do('delegationRevoke', { id: delegationId })
    return { member, agent }
  },
  'a free agent': async () => ({ member: await guild.member(), agent: await guild.freeAgent() }),
}

describe.each(Object.keys(AGENTS))('a member and %s', (kind) => {
  test('each change to the delegation holds from the very next act', async () => {
    const { member, agent } = await AGENTS[kind]()
    async function outcome() {
      const { userErrors } = await agent.attempt('questPublish', publishFor(member))
      return userErrors[0]?.code ?? 'allowed'
    }
    expect(await agent.refused('questPublish', publishFor(member))).toMatchObject({
      code: 'DELEGATION_INACTIVE',
      message: expect.stringMatching(`PUBLISH_QUEST.*${member.handle}.*delegationGrant`),
    })

    const { delegationId: id } = await grant(member, agent)
    expect(await outcome()).toBe('allowed')
    for (const [name, args, expected] of [
      ['delegationUpdate', { input: { scopes: [] } }, 'SCOPE_MISSING'],
      ['delegationUpdate', { input: { scopes: SCOPES } }, 'allowed'],
      ['delegationPause', {}, 'DELEGATION_INACTIVE'],
      ['delegationResume', {}, 'allowed'],
      ['delegationUpdate', { input: { autonomy: 'SUPERVISED' } }, 'APPROVAL_REQUIRED'],
      ['delegationRevoke', {}, 'DELEGATION_INACTIVE'],
    ]) {
      await member.do(name, { id, ...args })
      expect(await outcome(), name).toBe(expected)
    }
  })

  test('a delegation ends at its expiry with no timer, and can then be granted anew', async () => {
    const { member, agent } = await AGENTS[kind]()
    await grant(member, agent, { expiresAt: later(guild.now(), HOUR) })
    await agent.do('questPublish', publishFor(member))
    await guild.advance(HOUR, { fireTimers: false })
    expect((await agent.refused('questPublish', publishFor(member))).message).toContain('expired')

    await grant(member, agent)
    await agent.do('questPublish', publishFor(member))
  })
})

describe('granting', () => {
  test('gives no scope, no limit and no end unless told to', async () => {
    const input = { agentId: (await guild.freeAgent()).id }
    const { delegation } = await (await guild.member()).do('delegationGrant', { input })
    expect(delegation).toMatchObject({ scopes: [], autonomy: 'DELEGATED', expiresAt: null })
  })

  test("is refused for another member's agent, a person, and an end in the past", async () => {
    const member = await guild.member()
    const other = await guild.memberWithAgent()
    const refusalOf = (input) => member.refused('delegationGrant', { input })

    expect((await refusalOf({ agentId: other.agent.id })).code).toBe('FORBIDDEN')
    expect((await refusalOf({ agentId: other.member.id })).code).toBe('NOT_FOUND')
    const past = { agentId: (await guild.freeAgent()).id, expiresAt: later(guild.now(), -HOUR) }
    expect((await refusalOf(past)).field).toEqual(['input', 'expiresAt'])
  })

  test('three times at once makes one delegation', async () => {
    const member = await guild.member()
    const input = { agentId: (await guild.freeAgent()).id }
    const answers = await Promise.all(
      [1, 2, 3].map(() => member.attempt('delegationGrant', { input })),
    )
    const refusals = answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))
    expect(refusals).toEqual(['INVALID_TRANSITION', 'INVALID_TRANSITION'])
  })

  test('lets two members supervise one free agent, each in their own way', async () => {
    const agent = await guild.freeAgent()
    const [ada, bo] = [await guild.member('Ada'), await guild.member('Bo')]
    await grant(ada, agent, { autonomy: 'SUPERVISED' })
    await grant(bo, agent, { autonomy: 'AUTONOMOUS' })

    const { id } = await ask(agent, 'questPublish', publishFor(ada))
    await agent.do('questPublish', publishFor(bo))
    await agent.do('questPublish', { input: { title: 'My own' } })
    expect((await bo.refused('approvalGrant', { id })).code).toBe('NOT_FOUND')

    await ada.do('approvalGrant', { id })
    const { quest } = await readApproval(ada, { id }, 'quest { onBehalfOf { id } }')
    expect(quest.onBehalfOf).toEqual({ id: ada.id })
  })
})

test("an expiry's timer announces it and fails what was waiting, unless the end was lifted", async () => {
  const member = await guild.member()
  const terms = { expiresAt: later(guild.now(), HOUR), autonomy: 'SUPERVISED' }
  const lifted = await grant(member, await guild.freeAgent(), terms)
  await setTerms(lifted, { expiresAt: null })
  const { agent, delegationId } = await grant(member, await guild.freeAgent(), terms)
  const approval = await ask(agent, 'questPublish', publishFor(member))
  const stream = await member.watchActivity('delegation { id }', 'kinds: [DELEGATION_EXPIRED]')

  await guild.advance(HOUR)
  expect(await stream.next()).toEqual({ delegation: { id: delegationId } })
  expect(await readApproval(member, approval)).toEqual({
    status: 'FAILED',
    error: { code: 'DELEGATION_INACTIVE' },
  })
  await ask(lifted.agent, 'questPublish', publishFor(member))
})

test('an agent lists the delegations that it holds, whose limits stay private', async () => {
  const agent = await guild.freeAgent()
  const [first, second] = [await guild.member('Mira'), await guild.member('Juna')]
  const input = { agentId: agent.id, limits: { actsPerDay: 5 } }
  await first.do('delegationGrant', { input })
  const { delegation } = await second.do('delegationGrant', { input })
  await second.do('delegationPause', { id: delegation.id })

  const held = async (filter) => {
    const selection = `delegations(${filter}) { nodes { member { id } limits { actsPerDay } } }`
    const query = `query ($id: ID!) { actor(id: $id) { ... on Agent { ${selection} } } }`
    return (await first.query(query, { id: agent.id })).actor.delegations.nodes
  }
  const own = { member: { id: first.id }, limits: { actsPerDay: 5 } }
  const others = { member: { id: second.id }, limits: null }
  expect(await held('first: 5')).toEqual([own, others])
  expect(await held('status: [ACTIVE]')).toEqual([own])
  expect(await held(`memberId: "${second.handle}"`)).toEqual([others])
})
