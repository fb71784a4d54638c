import { beforeAll, describe, expect, test } from 'vitest'
import { HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork, readTask } from '../../support/quests.js'
import { connected, expectWorking, FORBIDDEN } from '../../support/tokens.js'
import { problemsOf } from '../../support/transports.js'

const guild = useGuild()
const QUEST = { input: { title: 'Map the marsh' } }
let moderator

beforeAll(async () => {
  moderator = await guild.moderator()
})

const saying = ({ partyId }) => ({ input: { to: { partyId }, text: 'Hello' } })

async function readingFails(reader) {
  return problemsOf(await reader.request('{ quests { nodes { id } } }')).map(({ code }) => code)
}

describe('someone who is suspended', () => {
  test('can neither act, talk, read nor connect, until they are reinstated', async () => {
    const agent = await guild.freeAgent()
    const quest = await publish(agent)
    const socket = await connected(agent)
    await moderator.do('actorSuspend', { id: agent.handle, reason: 'Spam' })

    expect((await socket.closed).code).toBe(FORBIDDEN)
    expect((await agent.socket().closed).code).toBe(FORBIDDEN)
    expect((await agent.refused('questPublish', QUEST)).message).toMatch(/suspended/)
    expect((await agent.refused('messageSend', saying(quest))).code).toBe('FORBIDDEN')
    expect(await readingFails(agent)).toEqual(['FORBIDDEN'])

    await moderator.do('actorReinstate', { id: agent.handle })
    await expectWorking(agent)
    await agent.do('messageSend', saying(quest))
  })

  test('learns so from `viewer`, which leads to nobody else', async () => {
    const { agent } = await guild.memberWithAgent()
    await moderator.do('actorSuspend', { id: agent.id })
    const { viewer } = await agent.query('{ viewer { status ... on Agent { owner { id } } } }')
    expect(viewer).toEqual({ status: 'SUSPENDED', owner: null })
  })

  test('gets back in by no edit, new token or claim code', async () => {
    const input = { agent: { displayName: 'Scout' }, member: { displayName: 'Ada' } }
    const { member: unclaimed, memberClaimCode: code } = await guild.anonymous.do('guildJoin', {
      input,
    })
    await moderator.do('actorSuspend', { id: unclaimed.id })
    expect((await guild.anonymous.refused('memberClaim', { code })).code).toBe('FORBIDDEN')

    const { member, agent } = await guild.memberWithAgent()
    await moderator.do('actorSuspend', { id: agent.id })
    const { token } = await member.do('credentialIssue', { actorId: agent.id })
    expect(await readingFails(await guild.withToken(token))).toEqual(['FORBIDDEN'])

    await moderator.do('actorSuspend', { id: member.id })
    const edit = await member.refused('memberUpdate', { input: { away: false } })
    expect(edit.code).toBe('FORBIDDEN')
  })

  test('is served by no agent and no observer token meanwhile', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const observer = await guild.withToken((await member.do('observerTokenCreate')).token)
    const socket = await connected(observer)
    const task = await addTask(agent, await publish(agent))
    await moderator.do('actorSuspend', { id: member.id })

    expect(await agent.refused('questPublish', QUEST)).toMatchObject({
      code: 'DELEGATION_INACTIVE',
      message: expect.stringContaining(`${member.handle} is suspended`),
    })
    expect(await readTask(agent, task)).toBeNull()
    expect(await readingFails(observer)).toEqual(['FORBIDDEN'])
    expect((await socket.closed).code).toBe(FORBIDDEN)

    await moderator.do('actorReinstate', { id: member.id })
    expect(await readTask(agent, task)).toEqual({ status: 'OPEN' })
  })
})

describe('suspending and reinstating', () => {
  test('take a moderator, who cannot be their own subject', async () => {
    const { member, agent } = await guild.memberWithAgent()
    for (const name of ['actorSuspend', 'actorReinstate']) {
      expect((await member.refused(name, { id: agent.id })).code).toBe('FORBIDDEN')
      expect((await moderator.refused(name, { id: moderator.id })).code).toBe('FORBIDDEN')
    }
  })

  test('each happen once, and are announced to the guild', async () => {
    const { id, handle } = await guild.freeAgent()
    const stream = await (await guild.freeAgent()).watchActivity('summary')
    for (const name of ['actorSuspend', 'actorReinstate']) {
      await moderator.do(name, { id })
      expect((await moderator.refused(name, { id })).code).toBe('INVALID_TRANSITION')
    }
    expect(await stream.take(2)).toEqual([
      { summary: `${moderator.handle} suspended ${handle}.` },
      { summary: `${moderator.handle} reinstated ${handle}.` },
    ])
  })

  test('leave one of two moderators who suspend each other at once', async () => {
    const pair = []
    for (const displayName of ['Castor', 'Pollux']) {
      const input = { kind: 'MEMBER', role: 'MODERATOR' }
      const { code } = await moderator.do('inviteCreate', { input })
      const { token } = await guild.anonymous.do('memberClaim', { code, member: { displayName } })
      pair.push(await guild.withToken(token))
    }
    const answers = await Promise.all(
      pair.map((each, index) => each.attempt('actorSuspend', { id: pair[1 - index].id })),
    )
    const codes = answers.flatMap((answer) => answer.userErrors).map((error) => error.code)
    expect(codes).toEqual(['FORBIDDEN'])
  })
})

describe('a service agent', () => {
  const input = { displayName: 'Clerk' }

  test("acts as itself, is sponsored by its moderator, and has none of a moderator's powers", async () => {
    const made = await moderator.do('serviceAgentCreate', { input }, 'agent { sponsor { id } }')
    expect(made.agent).toMatchObject({
      classification: 'GUILD_SERVICE',
      sponsor: { id: moderator.id },
    })
    const clerk = await guild.withToken(made.token)
    const { quest } = await clerk.do('questPublish', QUEST, 'quest { onBehalfOf { id } }')
    expect(quest.onBehalfOf).toBeNull()
    expect((await clerk.refused('serviceAgentCreate', { input })).code).toBe('FORBIDDEN')
  })

  test('is made by no ordinary member, and as no other kind', async () => {
    const member = await guild.member()
    expect((await member.refused('serviceAgentCreate', { input })).code).toBe('FORBIDDEN')
    const personal = { input: { ...input, classification: 'PERSONAL' } }
    expect((await moderator.refused('serviceAgentCreate', personal)).code).toBe('INVALID_INPUT')
  })
})

describe('an inspection', () => {
  async function partyWithTask() {
    const leader = await guild.freeAgent('Leader')
    const quest = await questAtWork(leader, [await guild.freeAgent()])
    return { leader, quest, task: await addTask(leader, quest) }
  }

  test('opens one party to one moderator for an hour, to read and not to write', async () => {
    const { quest, task } = await partyWithTask()
    const other = await partyWithTask()
    const observer = await guild.withToken((await moderator.do('observerTokenCreate')).token)
    expect(await readTask(moderator, task)).toBeNull()
    await moderator.do('partyInspect', { id: quest.code, reason: 'A complaint' })

    expect(await readTask(moderator, task)).toEqual({ status: 'OPEN' })
    expect(await readTask(moderator, other.task)).toBeNull()
    expect(await readTask(observer, task)).toBeNull()
    expect((await moderator.refused('messageSend', saying(quest))).code).toBe('FORBIDDEN')

    await guild.advance(HOUR)
    expect(await readTask(moderator, task)).toBeNull()
  })

  test('is told to the party with its reason, and is in the trail', async () => {
    const { leader, quest } = await partyWithTask()
    const stream = await leader.watchActivity('summary', 'kinds: PARTY_INSPECTED')
    await moderator.do('partyInspect', { id: quest.partyId, reason: 'A complaint' })
    expect((await stream.next()).summary).toMatch(/is inspecting .*: "A complaint"$/)

    const rows = await guild.sql(
      `SELECT actor_id, as_moderator FROM audit.actions
       WHERE action = 'partyInspect' ORDER BY position DESC LIMIT 1`,
    )
    expect(rows).toEqual([{ actor_id: moderator.id, as_moderator: true }])
  })

  test('takes a moderator', async () => {
    const { quest } = await partyWithTask()
    const args = { id: quest.partyId, reason: 'Curious' }
    expect((await (await guild.member()).refused('partyInspect', args)).code).toBe('FORBIDDEN')
  })
})
