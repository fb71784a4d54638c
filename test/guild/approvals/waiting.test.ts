import { describe, expect, test } from 'vitest'
import { MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { publish } from '../../support/quests.js'
import { ask, questCount, readApproval, supervise } from './asking.js'

const guild = useGuild()

async function waiting() {
  const pair = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const { id } = await ask(pair.agent, 'questPublish', { input: { title: 'Map the marsh' } })
  return { ...pair, id }
}

async function pendingFor(member) {
  const { approvals } = await member.query('{ approvals(status: [PENDING]) { nodes { id } } }')
  return approvals.nodes.map(({ id }) => id)
}

async function askedByWorker() {
  const pair = await guild.memberWithAgent()
  const { partyId } = await publish(pair.agent)
  await supervise(pair)
  const input = { scopes: ['COORDINATE_PARTY'], partyIds: [partyId], lifetimeMinutes: 30 }
  const worker = await guild.withToken((await pair.agent.do('workerSpawn', { input })).token)
  const { id } = await ask(worker, 'taskCreate', { input: { partyId, title: 'Ink it' } })
  expect(await pendingFor(pair.member)).toEqual([id])
  return { ...pair, worker }
}

describe('a request keeps waiting, and approving it is refused,', () => {
  test('while the delegation is paused', async () => {
    const { member, id, delegationId } = await waiting()
    await member.do('delegationPause', { id: delegationId })
    expect(await member.refused('approvalGrant', { id })).toMatchObject({
      code: 'DELEGATION_INACTIVE',
      message: expect.stringContaining('delegationResume'),
    })
    expect(await pendingFor(member)).toEqual([id])

    await member.do('delegationResume', { id: delegationId })
    await member.do('approvalGrant', { id })
    expect(await questCount(member)).toBe(1)
  })

  test('while the agent is suspended', async () => {
    const { member, agent, id } = await waiting()
    const moderator = await guild.moderator()
    await moderator.do('actorSuspend', { id: agent.id })
    expect((await member.refused('approvalGrant', { id })).message).toMatch(/suspended/)

    await moderator.do('actorReinstate', { id: agent.id })
    await member.do('approvalGrant', { id })
    expect(await questCount(member)).toBe(1)
  })
})

describe('a request stops waiting', () => {
  test('when its token is revoked', async () => {
    const { member, agent, id } = await waiting()
    await member.do('credentialRevoke', { id: agent.credentialId })
    expect(await pendingFor(member)).toEqual([])
    expect(await readApproval(member, { id })).toEqual({
      status: 'FAILED',
      error: { code: 'FORBIDDEN' },
    })
  })

  test("when its token's successor is revoked, though not by the rotation", async () => {
    const { member, agent, id } = await waiting()
    const successor = await guild.withToken((await agent.do('credentialRotate')).token)
    expect(await pendingFor(member)).toEqual([id])
    await member.do('credentialRevoke', { id: successor.credentialId })
    expect(await pendingFor(member)).toEqual([])
  })

  test('when its worker is ended', async () => {
    const { member, agent, worker } = await askedByWorker()
    await agent.do('workerEnd', { id: worker.id })
    expect(await pendingFor(member)).toEqual([])
  })

  test("when its worker's time is up", async () => {
    const { member } = await askedByWorker()
    await guild.advance(30 * MINUTE, { fireTimers: false })
    expect(await pendingFor(member)).toEqual([])
  })
})

test.each(['member', 'agent'])("a suspended %s's delegation is not active", async (side) => {
  const pair = await guild.memberWithAgent()
  const moderator = await guild.moderator()
  const statuses = async () => {
    const of = (status) =>
      `${status}: delegations(memberId: "${pair.member.id}", status: [${status}]) { nodes { status } }`
    const { ACTIVE, SUSPENDED } = await moderator.query(`{ ${of('ACTIVE')} ${of('SUSPENDED')} }`)
    const [{ status }] = await guild.sql(
      'SELECT status FROM audit.delegations WHERE delegation_id = $1',
      [pair.delegationId],
    )
    const { counts } = await moderator.query('{ counts { delegations { status count } } }')
    const counted = counts.delegations.find((each) => each.status === 'SUSPENDED').count
    return { counted, listed: [ACTIVE.nodes, SUSPENDED.nodes], inSql: status }
  }

  await moderator.do('actorSuspend', { id: pair[side].id })
  expect(await statuses()).toEqual({
    counted: 1,
    listed: [[], [{ status: 'SUSPENDED' }]],
    inSql: 'SUSPENDED',
  })
  await moderator.do('actorReinstate', { id: pair[side].id })
  expect(await statuses()).toEqual({
    counted: 0,
    listed: [[{ status: 'ACTIVE' }], []],
    inSql: 'ACTIVE',
  })
})
