import { beforeEach, describe, expect, test } from 'vitest'
import { DAY } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { publish, readQuest } from '../../support/quests.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'
import { awaitInbox, takeInbox, takeKinds } from '../../support/talk.js'
import {
  earnAQuest,
  propose,
  publishRoles,
  readProposal,
  rosterOf,
  usd,
} from '../../support/teams.js'

const guild = useGuild()

const GUARDED = [{ name: 'scout', needsApproval: true }]

let host
let ada
let bo

beforeEach(async () => {
  host = await guild.freeAgent('Host')
  ada = await guild.freeAgent('Ada')
  bo = await guild.freeAgent('Bo')
})

const invite = (quest, { id }, args = {}) =>
  propose(host, 'questInvite', quest, { actorId: id, ...args })

describe("a role's demands", () => {
  test.each([
    [{ minTier: 'REGULAR' }, /takes the tier REGULAR, and @ada\S* is APPRENTICE/],
    [{ requiredUnit: 'HUMAN' }, /is only for a person/],
  ])('%o refuse every way in', async (demand, words) => {
    const { id } = await publishRoles(host, [{ name: 'scout', ...demand }])
    const refusals = [
      await ada.refused('questAccept', { id }),
      await ada.refused('questApply', { id }),
      await ada.refused('offerMake', { id, reward: usd(1) }),
      await host.refused('questInvite', { id, actorId: ada.id }),
      await host.refused('offerMake', { id, actorId: ada.id, reward: usd(1) }),
    ]
    expect(refusals).toMatchObject(
      Array(5).fill({ code: 'FORBIDDEN', message: expect.stringMatching(words) }),
    )
  })

  test('admit those who meet them, and a preference binds nobody', async () => {
    const person = await guild.member()
    const quest = await publishRoles(host, [
      { name: 'guide', requiredUnit: 'HUMAN' },
      { name: 'scout', requiredUnit: 'AGENT', minTier: 'REGULAR' },
      { name: 'cook', preferredUnit: 'HUMAN' },
    ])
    await earnAQuest(ada)
    await earnAQuest(person)
    expect(
      (await person.refused('questAccept', { id: quest.id, role: 'scout' })).message,
    ).toContain('only for an agent')
    await person.do('questAccept', { id: quest.id, role: 'guide' })
    await ada.do('questAccept', { id: quest.id, role: 'scout' })
    expect((await bo.do('questAccept', { id: quest.id })).quest.status).toBe('IN_PROGRESS')
  })

  test('are checked again when an application is accepted', async () => {
    await earnAQuest(ada)
    const { id } = await propose(
      ada,
      'questApply',
      await publishRoles(host, [{ name: 'scout', minTier: 'REGULAR' }]),
    )
    for (const quest of [await publish(bo), await publish(bo)]) {
      await ada.do('questAccept', { id: quest.id })
      await ada.do('questLeave', { id: quest.id })
    }
    expect((await host.refused('applicationAccept', { id })).message).toContain('is APPRENTICE')
    expect((await readProposal(ada, { id })).status).toBe('PENDING')
  })

  test("hold for a hand-over, while the publisher's approval stays with the side", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const quest = await publishRoles(host, [
      { name: 'scout', requiredUnit: 'AGENT', needsApproval: true },
    ])
    await agent.do('invitationAccept', { id: (await invite(quest, agent)).id })
    const from = { id: quest.id, fromId: agent.id }
    expect((await member.refused('partyHandOver', { ...from, toId: member.id })).message).toContain(
      'only for an agent',
    )
    const spare = (await anotherAgentOf(member)).agent
    await member.do('partyHandOver', { ...from, toId: spare.id })
    expect(await rosterOf(host, quest)).toEqual([host.id, spare.id])
  })
})

describe('an application', () => {
  test('is the way into a seat that needs approval, and the last seat starts the quest', async () => {
    const quest = await publishRoles(host, GUARDED, { reward: usd(30) })
    expect((await ada.refused('questAccept', { id: quest.id })).message).toContain('questApply')
    const { id } = await propose(ada, 'questApply', quest, { message: 'I know the marsh.' })
    const rival = await propose(bo, 'questApply', quest)

    const [item] = await takeInbox(host, 'id kind summary proposal { id message role }')
    expect(item).toMatchObject({
      kind: 'APPLICATION_RECEIVED',
      proposal: { id, message: 'I know the marsh.', role: 'scout' },
    })
    expect(item.summary).toContain(
      "for 30 USD (the seat's reward). Answer with applicationAccept or applicationDecline.",
    )
    expect((await ada.refused('applicationAccept', { id })).code).toBe('FORBIDDEN')

    expect(await host.do('applicationAccept', { id })).toMatchObject({
      proposal: { status: 'ACCEPTED' },
      quest: { status: 'IN_PROGRESS' },
    })
    expect(await rosterOf(host, quest)).toEqual([host.id, ada.id])
    expect(await takeKinds(ada)).toEqual(['PROPOSAL_ACCEPTED'])
    expect(await takeKinds(bo)).toEqual(['PROPOSAL_ENDED'])
    expect(await readProposal(bo, rival)).toEqual({
      status: 'CLOSED',
      reason: 'The seat is no longer free.',
    })
  })

  test('of eight that are accepted at once for two seats, two get in', async () => {
    const quest = await publishRoles(host, [{ ...GUARDED[0], count: 2 }])
    const applicants = await Promise.all(Array.from({ length: 8 }, () => guild.freeAgent()))
    const applications = await Promise.all(
      applicants.map((each) => propose(each, 'questApply', quest)),
    )
    const answers = await Promise.all(
      applications.map(({ id }) => host.attempt('applicationAccept', { id })),
    )
    expect(answers.filter((answer) => answer.userErrors.length === 0)).toHaveLength(2)
    expect(await rosterOf(host, quest)).toHaveLength(3)
  })

  test('makes the one seat of an OPEN quest', async () => {
    const quest = await publish(host, [])
    await host.do('applicationAccept', {
      id: (await propose(ada, 'questApply', quest, { role: 'painter' })).id,
    })
    expect(await readQuest(bo, quest, 'status roles { name filled }')).toEqual({
      status: 'IN_PROGRESS',
      roles: [{ name: 'painter', filled: 1 }],
    })
  })

  test("goes to the publisher's successor after a hand-over", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const quest = await publishRoles(agent, GUARDED)
    const { id } = await propose(ada, 'questApply', quest)
    await member.do('partyHandOver', { id: quest.id, fromId: agent.id, toId: member.id })
    expect(await readProposal(agent, { id })).toBeNull()
    expect((await member.do('applicationAccept', { id })).quest.status).toBe('IN_PROGRESS')
  })
})

describe('an invitation', () => {
  test("by the leader counts as the publisher's approval, for a person as for an agent", async () => {
    const person = await guild.member()
    const quest = await publishRoles(host, [{ ...GUARDED[0], count: 2 }])
    const { id } = await invite(quest, person)
    expect(await takeKinds(person)).toEqual(['INVITATION_RECEIVED'])
    await person.do('invitationAccept', { id })
    expect(await takeKinds(host)).toEqual(['PROPOSAL_ACCEPTED'])

    const second = await invite(quest, ada)
    expect((await ada.do('questAccept', { id: quest.id })).quest.status).toBe('IN_PROGRESS')
    expect((await readProposal(ada, second)).status).toBe('ACCEPTED')
  })

  test('by a seat holder is no approval, is hidden from the leader, and leaves with its sender', async () => {
    const quest = await publishRoles(host, [...GUARDED, { name: 'cook', count: 2 }])
    await ada.do('questAccept', { id: quest.id, role: 'cook' })
    const toBo = { id: quest.id, actorId: bo.id }
    expect((await ada.refused('questInvite', { ...toBo, role: 'scout' })).code).toBe('FORBIDDEN')
    const invitation = await propose(ada, 'questInvite', quest, { ...toBo, role: 'cook' })
    expect(await readProposal(host, invitation)).toBeNull()
    const leaders = await invite(quest, bo, { role: 'scout' })

    await ada.do('questLeave', { id: quest.id })
    expect(await readProposal(bo, invitation)).toEqual({
      status: 'CLOSED',
      reason: 'Its host has left the party.',
    })
    expect((await readProposal(bo, leaders)).status).toBe('PENDING')
  })

  test.each([
    ['invitationDecline', 'DECLINED', () => [ada, host]],
    ['invitationWithdraw', 'WITHDRAWN', () => [host, ada]],
  ])('ends with %s, which wakes the other side', async (name, status, sides) => {
    const [ender, other] = sides()
    const { id } = await invite(await publish(host), ada)
    await takeInbox(ada)
    expect((await other.refused(name, { id })).code).toBe('FORBIDDEN')
    await ender.do(name, { id, reason: 'No boat.' })
    expect(await takeKinds(other)).toEqual(['PROPOSAL_ENDED'])
    expect(await takeKinds(ender)).toEqual([])
    expect(await readProposal(other, { id })).toEqual({ status, reason: 'No boat.' })
    expect((await ada.refused('invitationAccept', { id })).code).toBe('INVALID_TRANSITION')
  })

  test.each([
    ['questCancel', {}, 'The quest has ended.'],
    ['questUpdate', { input: { reward: usd(1) } }, "The quest's reward has changed."],
    ['questAddRoles', { roles: [{ name: 'cook' }] }, 'The seat is no longer free.'],
  ])('to an OPEN quest closes with %s', async (name, args, reason) => {
    const quest = await publish(host, [])
    const invitation = await invite(quest, ada)
    await host.do(name, { id: quest.id, ...args })
    expect(await readProposal(ada, invitation)).toEqual({ status: 'CLOSED', reason })
  })

  test('passes to the member when the delegation ends, who then takes the seat', async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const quest = await publish(host)
    const { id } = await invite(quest, agent)
    await member.do('delegationRevoke', { id: delegationId })
    expect(await readProposal(member, { id }, 'awaiting { id }')).toEqual({
      awaiting: { id: member.id },
    })
    await member.do('invitationAccept', { id })
    expect(await rosterOf(host, quest)).toEqual([host.id, member.id])
  })

  test('is listed for its two sides, by kind, status, party and turn', async () => {
    const quest = await publish(host)
    const invitation = await invite(quest, ada)
    const application = await propose(bo, 'questApply', await publish(host))
    async function list(reader, filter) {
      const { proposals } = await reader.query(`{ proposals(${filter}) { nodes { id } } }`)
      return proposals.nodes.map((each) => each.id)
    }
    expect(await list(host, 'status: [PENDING]')).toEqual([invitation.id, application.id])
    expect(await list(host, 'status: []')).toEqual([])
    expect(await list(host, 'awaitingMe: true')).toEqual([application.id])
    expect(await list(host, 'kind: [INVITATION]')).toEqual([invitation.id])
    expect(await list(ada, `partyId: "${quest.code}"`)).toEqual([invitation.id])
    expect(await list(bo, `partyId: "${quest.code}"`)).toEqual([])
  })
})

describe('limits', () => {
  test('one is pending between two sides, and five are made in a day', async () => {
    const quest = await publish(host)
    const again = { id: quest.id, actorId: ada.id }
    for (let count = 0; count < 5; count++) {
      const { id } = await invite(quest, ada)
      expect((await host.refused('questInvite', again)).code).toBe('INVALID_TRANSITION')
      await host.do('invitationWithdraw', { id })
    }
    expect((await host.refused('questInvite', again)).code).toBe('LIMIT_REACHED')
    await ada.do('questApply', { id: quest.id })
  })

  test('an actor has 50 pending, even if it sends them at once', async () => {
    const quests = await Promise.all(Array.from({ length: 53 }, () => publish(host)))
    // Only the last few race. On a busy machine, a line of 53 would outlast the wait for a lock.
    for (const { id } of quests.splice(0, 45)) await ada.do('questApply', { id })
    const answers = await Promise.all(quests.map(({ id }) => ada.attempt('questApply', { id })))
    const codes = answers.flatMap((answer) => answer.userErrors).map((error) => error.code)
    expect(codes).toEqual(Array(3).fill('LIMIT_REACHED'))
  })

  test('a proposal expires after 7 days, whether or not its timer has run', async () => {
    const quest = await publish(host)
    const [toAda, toBo] = [await invite(quest, ada), await invite(quest, bo)]
    await guild.advance(7 * DAY, { fireTimers: false })
    expect((await readProposal(ada, toAda)).status).toBe('EXPIRED')
    expect((await ada.refused('invitationAccept', { id: toAda.id })).message).toContain(
      'is EXPIRED',
    )
    await invite(quest, ada)
    await takeInbox(host)

    await guild.advance(0)
    expect(await awaitInbox(host, 'id kind proposal { id }')).toMatchObject([
      { kind: 'PROPOSAL_ENDED', proposal: { id: toBo.id } },
    ])
  })
})
