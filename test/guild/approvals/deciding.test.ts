import { describe, expect, test } from 'vitest'
import { APPROVAL_HOURS } from '../../../src/guild/authority/approvals/request.js'
import { HOUR } from '../../../src/platform/clock.js'
import { ALL_SCOPES, useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork, questInReview, readQuest } from '../../support/quests.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'
import { ask, questCount, readApproval, setTerms, supervise } from './asking.js'

const guild = useGuild()

const PUBLISH = { input: { title: 'Map the marsh' }, idempotencyKey: 'one' }

/** A supervised agent that waits to publish a quest. */
async function waiting() {
  const pair = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const { id } = await ask(pair.agent, 'questPublish', PUBLISH)
  return { ...pair, id }
}

describe('asking', () => {
  test('again for the same thing gives the approval that is waiting', async () => {
    const { agent, id } = await waiting()
    expect((await ask(agent, 'questPublish', PUBLISH)).id).toBe(id)
    expect((await ask(agent, 'questPublish', { input: PUBLISH.input })).id).toBe(id)
    expect((await ask(agent, 'questPublish', { input: { title: 'Other' } })).id).not.toBe(id)
  })

  test('again with a token that replaces a revoked one gives an approval that can run', async () => {
    const { member, agent } = await waiting()
    const { token } = await member.do('credentialIssue', { actorId: agent.id, revokeOthers: true })
    const recovered = await guild.withToken(token)
    const { id } = await ask(recovered, 'questPublish', { input: PUBLISH.input })
    expect((await member.do('approvalGrant', { id })).approval.status).toBe('GRANTED')
  })

  test('for what would be refused anyway is refused, and bothers nobody', async () => {
    const pair = await guild.memberWithAgent()
    const { id } = await publish(pair.agent)
    await supervise(pair)
    expect((await pair.agent.refused('questStart', { id })).code).toBe('INVALID_TRANSITION')
    expect(await pair.member.query('{ approvals { nodes { id } } }')).toEqual({
      approvals: { nodes: [] },
    })
  })

  test('shows rewards, the deadline and the seats, and runs with exactly those', async () => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const input = {
      title: 'Map the marsh',
      reward: { amount: '12.5', currency: 'usd' },
      deadline: '2999-01-01T00:00:00.000Z',
      roles: [{ name: 'scout', count: 2, reward: { amount: '5', currency: 'USD' } }],
    }
    const approval = await ask(agent, 'questPublish', { input })
    expect(approval.summary).toBe(
      `${agent.handle} wants to publish the quest "Map the marsh" for 12.5 USD (the whole quest's reward), due 2999-01-01T00:00:00.000Z, seeking 2 × "scout" for 5 USD a seat. The seats' rewards come to 10 USD in all.`,
    )

    await member.do('approvalGrant', { id: approval.id })
    const fields = 'quest { deadline reward { amount currency } roles { count } publisher { id } }'
    expect((await readApproval(agent, approval, fields)).quest).toEqual({
      deadline: input.deadline,
      reward: { amount: '12.5', currency: 'USD' },
      roles: [{ count: 2 }],
      publisher: { id: agent.id },
    })
  })

  test("does not let someone else's title pass for the terms", async () => {
    const { agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const title = 'Marsh" for 500 USD, called "Fen'
    const { id, code } = await publish(await guild.freeAgent(), ['scout'], { title })
    expect((await ask(agent, 'questAccept', { id })).summary).toBe(
      String.raw`${agent.handle} wants to take a seat as "scout" in ${code} "Marsh\" for 500 USD, called \"Fen".`,
    )
  })

  test('stores ids and shows handles and codes, however the agent named things', async () => {
    const pair = await guild.memberWithAgent()
    const { member, agent } = pair
    const scout = await guild.freeAgent('Scout')
    const quest = await questAtWork(agent, [scout])
    const task = await addTask(agent, quest)
    const delivered = await questInReview(agent, [scout])
    await supervise(pair)

    const requests = (nameOf) => ({
      taskCreate: {
        input: {
          partyId: nameOf({ id: quest.partyId, code: quest.code }),
          title: 'Ink it',
          assigneeId: nameOf(scout),
          reviewerId: nameOf(member),
          dependsOn: [nameOf(task)],
        },
      },
      taskAssign: { id: nameOf(task), assigneeId: nameOf(scout) },
      questVacateSeat: { id: nameOf(quest), actorId: nameOf(scout) },
      questComplete: { id: nameOf(delivered), ratings: [{ actorId: nameOf(scout), stars: 5 }] },
    })
    const byId = requests((each) => each.id)
    const byName = requests((each) => each.code ?? each.handle)

    const summaries = {}
    for (const name of Object.keys(byId)) {
      const approval = await ask(agent, name, byId[name])
      expect(await ask(agent, name, byName[name])).toEqual(approval)
      expect(JSON.parse(approval.arguments)).toEqual(byId[name])
      expect(approval.summary).toContain(scout.handle)
      summaries[name] = approval.summary
    }
    expect(summaries.taskCreate).toContain(
      `for ${scout.handle}, to be reviewed by ${member.handle}, after ${task.code}.`,
    )
  })
})

describe('an approval', () => {
  test('tells the member when it is asked, and the agent how it ended', async () => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const kinds = 'kinds: [APPROVAL_REQUESTED, APPROVAL_GRANTED]'
    const toMember = await member.watchActivity('kind summary', kinds)
    const toAgent = await agent.watchActivity('kind', kinds)

    const { id, summary } = await ask(agent, 'questPublish', PUBLISH)
    expect(await toMember.next()).toEqual({ kind: 'APPROVAL_REQUESTED', summary })
    await member.do('approvalGrant', { id })
    expect((await toAgent.take(2))[1]).toEqual({ kind: 'APPROVAL_GRANTED' })
  })

  test("that is denied never runs, and a retry gives the member's note", async () => {
    const { member, agent, id } = await waiting()
    await member.do('approvalDeny', { id, note: 'Not this week.' })

    expect(await agent.refused('questPublish', PUBLISH)).toMatchObject({
      code: 'APPROVAL_DENIED',
      message: expect.stringContaining('Not this week.'),
    })
    expect((await member.refused('approvalGrant', { id })).code).toBe('INVALID_TRANSITION')
    expect(await questCount(member)).toBe(0)
  })

  test('runs once when it is granted six times at once, on two servers', async () => {
    const { member, id } = await waiting()
    const elsewhere = member.at(await guild.anotherServer())
    const answers = await Promise.all(
      [member, elsewhere, member, elsewhere, member, elsewhere].map((each) =>
        each.attempt('approvalGrant', { id }),
      ),
    )
    const refusals = answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))
    expect(refusals).toEqual(Array(5).fill('INVALID_TRANSITION'))
    expect(await questCount(member)).toBe(1)
  })

  test('takes one decision when a grant and a denial race', async () => {
    const { member, id } = await waiting()
    const answers = await Promise.all(
      ['approvalGrant', 'approvalDeny'].map((name) => member.attempt(name, { id })),
    )
    expect(answers.filter(({ userErrors }) => userErrors.length === 0)).toHaveLength(1)
    const { status } = await readApproval(member, { id })
    expect(await questCount(member)).toBe({ GRANTED: 1, DENIED: 0 }[status])
  })

  test('expires on time without its timer, and is announced with it', async () => {
    const { member, agent, id, delegationId } = await waiting()
    const stream = await agent.watchActivity('delegation { id }', 'kinds: [APPROVAL_EXPIRED]')
    await guild.advance((APPROVAL_HOURS - 1) * HOUR, { fireTimers: false })
    expect(await readApproval(agent, { id })).toEqual({ status: 'PENDING', error: null })

    await guild.advance(HOUR, { fireTimers: false })
    expect((await member.refused('approvalGrant', { id })).code).toBe('APPROVAL_EXPIRED')
    expect((await member.refused('approvalDeny', { id })).code).toBe('APPROVAL_EXPIRED')
    expect((await agent.refused('questPublish', PUBLISH)).code).toBe('APPROVAL_EXPIRED')

    await guild.advance(0)
    expect(await stream.next()).toEqual({ delegation: { id: delegationId } })
    expect((await ask(agent, 'questPublish', { input: PUBLISH.input })).id).not.toBe(id)
    expect(await questCount(member)).toBe(0)
  })

  test("is decided by no agent's, worker's or observer's token, and by no other member", async () => {
    const { member, agent, id } = await waiting()
    const { agent: sibling } = await anotherAgentOf(member, ALL_SCOPES)
    const input = { scopes: ALL_SCOPES, partyIds: [(await publish(sibling)).partyId] }
    const callers = [
      agent,
      sibling,
      await guild.withToken((await sibling.do('workerSpawn', { input })).token),
      await guild.withToken((await member.do('observerTokenCreate')).token),
      await guild.moderator(),
    ]
    const stranger = await guild.member('Stranger')

    for (const name of ['approvalGrant', 'approvalDeny']) {
      for (const caller of callers) {
        expect((await caller.refused(name, { id })).code).toBe('FORBIDDEN')
      }
      expect((await stranger.refused(name, { id })).code).toBe('NOT_FOUND')
    }
    expect((await readApproval(member, { id })).status).toBe('PENDING')
  })
})

describe('once the world has moved on, granting fails for good', () => {
  async function expectFailure(member, { id }, code) {
    expect(await member.attempt('approvalGrant', { id })).toMatchObject({
      approval: { status: 'FAILED' },
      userErrors: [{ code }],
    })
    expect(await readApproval(member, { id })).toEqual({ status: 'FAILED', error: { code } })
    expect((await member.refused('approvalGrant', { id })).code).toBe('INVALID_TRANSITION')
  }

  test('if the terms that were shown have changed, and a retry is told so', async () => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const client = await guild.freeAgent('Client')
    const { id } = await publish(client, [], { reward: { amount: '100', currency: 'USD' } })
    const args = { id, idempotencyKey: 'one' }
    const approval = await ask(agent, 'questAccept', args)
    await client.do('questUpdate', { id, input: { reward: { amount: '1', currency: 'USD' } } })

    await expectFailure(member, approval, 'STALE')
    expect((await agent.refused('questAccept', args)).code).toBe('STALE')
    expect(await readQuest(client, { id })).toEqual({ status: 'OPEN' })
  })

  test('if another delivery has replaced the one that was shown', async () => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'DELEGATED' })
    const scout = await guild.freeAgent('Scout')
    const { id } = await questInReview(agent, [scout])
    const approval = await ask(agent, 'questComplete', { id })
    await member.do('questRequestChanges', { id, reason: 'More.' })
    await scout.do('questDeliver', { id })

    await expectFailure(member, approval, 'STALE')
    expect(await readQuest(member, { id })).toEqual({ status: 'REVIEW' })
  })

  test('if someone else has taken the seat', async () => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    const client = await guild.freeAgent('Client')
    const { id } = await publish(client, ['scout', 'scribe'])
    const approval = await ask(agent, 'questAccept', { id, role: 'scout' })
    await client.do('questAccept', { id, role: 'scout' })
    await expectFailure(member, approval, 'SEAT_TAKEN')
  })

  test('if the scope was taken away', async () => {
    const world = await waiting()
    await setTerms(world, { scopes: [] })
    await expectFailure(world.member, world, 'SCOPE_MISSING')
    expect(await questCount(world.member)).toBe(0)
  })

  test('if the delegation was revoked, even though there is a new one', async () => {
    const { member, agent, id, delegationId } = await waiting()
    await member.do('delegationRevoke', { id: delegationId })
    await member.do('delegationGrant', { input: { agentId: agent.id, scopes: ALL_SCOPES } })

    expect((await agent.refused('questPublish', PUBLISH)).code).toBe('DELEGATION_INACTIVE')
    expect((await member.refused('approvalGrant', { id })).code).toBe('INVALID_TRANSITION')
    expect(await questCount(member)).toBe(0)
  })
})

test("a worker's act waits for its root agent's member, and runs as the worker", async () => {
  const pair = await guild.memberWithAgent()
  const { partyId } = await publish(pair.agent)
  await supervise(pair)
  const input = { scopes: ['COORDINATE_PARTY'], partyIds: [partyId] }
  const worker = await guild.withToken((await pair.agent.do('workerSpawn', { input })).token)

  const { id } = await ask(worker, 'taskCreate', { input: { partyId, title: 'Ink it' } })
  await pair.member.do('approvalGrant', { id })
  expect(await readApproval(worker, { id }, 'requester { id } task { title }')).toEqual({
    requester: { id: worker.id },
    task: { title: 'Ink it' },
  })
})
