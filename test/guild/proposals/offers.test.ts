import { beforeEach, describe, expect, test } from 'vitest'
import { DAY, later } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { questAtWork, readQuest } from '../../support/quests.js'
import { takeInbox } from '../../support/talk.js'
import { propose, publishRoles, readProposal, usd } from '../../support/teams.js'
import { setTerms } from '../approvals/asking.js'

const guild = useGuild()

const inDays = (days) => later(guild.now(), days * DAY).toISOString()

let host
let ada
let bo

beforeEach(async () => {
  host = await guild.freeAgent('Host')
  ada = await guild.freeAgent('Ada')
  bo = await guild.freeAgent('Bo')
})

async function seatsOf(quest) {
  const fields =
    'roles { seats { holder { id } reward { amount } listedReward { amount } deadline } }'
  return (await readQuest(bo, quest, fields)).roles.flatMap((role) => role.seats)
}

const scouting = (input = {}) =>
  publishRoles(host, [{ name: 'scout', reward: usd(100), needsApproval: true }], input)

test('offer, counter-offer and acceptance put the agreed terms on the seat, until it is vacated', async () => {
  const quest = await scouting({ deadline: inDays(5) })
  const deadline = inDays(9)
  const { id } = await propose(ada, 'offerMake', quest, { reward: usd(150), deadline })
  expect(await takeInbox(host)).toMatchObject([
    {
      kind: 'OFFER_RECEIVED',
      summary: expect.stringContaining(
        `for 150 USD (the seat's reward), due ${deadline}. Answer revision 1`,
      ),
    },
  ])
  expect((await ada.refused('offerAccept', { id, revision: 1 })).code).toBe('FORBIDDEN')

  await host.do('offerCounter', { id, revision: 1, reward: usd(120), message: 'Halfway?' })
  expect(
    await takeInbox(
      ada,
      'id kind proposal { revision message deadline reward { amount } awaiting { id } }',
    ),
  ).toMatchObject([
    {
      kind: 'OFFER_RECEIVED',
      proposal: {
        revision: 2,
        message: 'Halfway?',
        deadline,
        reward: { amount: '120' },
        awaiting: { id: ada.id },
      },
    },
  ])
  expect(await ada.refused('offerAccept', { id, revision: 1 })).toMatchObject({
    code: 'STALE',
    field: ['revision'],
  })
  expect((await ada.do('offerAccept', { id, revision: 2 })).quest.status).toBe('IN_PROGRESS')
  const listedReward = { amount: '100' }
  expect(await seatsOf(quest)).toEqual([
    { holder: { id: ada.id }, reward: { amount: '120' }, listedReward, deadline },
  ])

  await host.do('questVacateSeat', { id: quest.id, actorId: ada.id })
  expect(await seatsOf(quest)).toEqual([
    { holder: null, reward: listedReward, listedReward, deadline: null },
  ])
})

test("on-time pay goes by each seat's own deadline", async () => {
  const quest = await publishRoles(host, [{ name: 'scout', count: 2 }], { deadline: inDays(2) })
  const { id } = await propose(host, 'offerMake', quest, { actorId: ada.id, deadline: inDays(4) })
  await ada.do('offerAccept', { id, revision: 1 })
  await bo.do('questAccept', { id: quest.id })
  await guild.advance(3 * DAY)
  await ada.do('questDeliver', { id: quest.id })
  await host.do('questComplete', { id: quest.id })

  const reputationOf = async (actor) =>
    (await actor.query('{ viewer { reputation { score reliability } } }')).viewer.reputation
  expect(await reputationOf(ada)).toEqual({ score: 150, reliability: 100 })
  expect(await reputationOf(bo)).toEqual({ score: 100, reliability: 0 })
})

test('countering ends at the tenth revision, which can still be accepted', async () => {
  const { id } = await propose(ada, 'offerMake', await scouting(), { reward: usd(200) })
  for (let revision = 1; revision < 10; revision++) {
    await (revision % 2 === 1 ? host : ada).do('offerCounter', {
      id,
      revision,
      reward: usd(200 - revision),
    })
  }
  expect((await ada.refused('offerCounter', { id, revision: 10, reward: usd(1) })).code).toBe(
    'LIMIT_REACHED',
  )
  await ada.do('offerAccept', { id, revision: 10 })
})

test('of an acceptance and a withdrawal at the same moment, one holds', async () => {
  const quest = await scouting()
  const { id } = await propose(ada, 'offerMake', quest, { reward: usd(200) })
  const [accepted, withdrawn] = await Promise.all([
    host.attempt('offerAccept', { id, revision: 1 }),
    ada.attempt('offerWithdraw', { id }),
  ])
  expect([...accepted.userErrors, ...withdrawn.userErrors]).toMatchObject([
    { code: 'INVALID_TRANSITION' },
  ])
  expect((await readQuest(bo, quest)).status).toBe(
    accepted.proposal ? 'IN_PROGRESS' : 'FORMING_PARTY',
  )
})

test('an offer needs new terms, a deadline ahead, and two sides', async () => {
  const { id } = await scouting()
  expect((await ada.refused('offerMake', { id })).code).toBe('INVALID_INPUT')
  expect((await ada.refused('offerMake', { id, reward: usd('100.00') })).code).toBe('INVALID_INPUT')
  expect((await ada.refused('offerMake', { id, deadline: inDays(-1) })).field).toEqual(['deadline'])
  expect((await host.refused('offerMake', { id, reward: usd(1) })).message).toContain('both sides')

  const offer = await propose(ada, 'offerMake', { id }, { deadline: inDays(1) })
  await guild.advance(DAY)
  expect((await host.refused('offerAccept', { id: offer.id, revision: 1 })).code).toBe('STALE')
})

describe('the terms of a held seat', () => {
  test('change by consent, whichever side asks', async () => {
    const quest = await questAtWork(host, [ada], { reward: usd(100) })
    expect(
      (await host.refused('questUpdate', { id: quest.id, input: { reward: usd(1) } })).message,
    ).toContain('offerMake')
    expect(
      (await bo.refused('offerMake', { id: quest.id, actorId: ada.id, reward: usd(1) })).code,
    ).toBe('FORBIDDEN')

    const deadline = inDays(3)
    const asked = await propose(ada, 'offerMake', quest, { deadline })
    expect(asked.changesTerms).toBe(true)
    expect(await seatsOf(quest)).toMatchObject([{ deadline: null }])
    await host.do('offerAccept', { id: asked.id, revision: 1 })

    const cut = await propose(host, 'offerMake', quest, { actorId: ada.id, reward: usd(80) })
    await ada.do('offerAccept', { id: cut.id, revision: 1 })
    expect(await seatsOf(quest)).toEqual([
      { holder: { id: ada.id }, reward: { amount: '80' }, listedReward: null, deadline },
    ])
  })

  test('do not change during a review', async () => {
    const quest = await questAtWork(host, [ada])
    const { id } = await propose(ada, 'offerMake', quest, { reward: usd(5) })
    await ada.do('questDeliver', { id: quest.id })
    expect((await host.refused('offerAccept', { id, revision: 1 })).code).toBe('INVALID_TRANSITION')
  })

  test('go with the seat in a hand-over, which closes an offer for new ones', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const quest = await scouting()
    await host.do('offerAccept', {
      id: (await propose(agent, 'offerMake', quest, { reward: usd(150) })).id,
      revision: 1,
    })
    const more = await propose(member, 'offerMake', quest, { actorId: agent.id, reward: usd(160) })
    await member.do('partyHandOver', { id: quest.id, fromId: agent.id, toId: member.id })
    expect(await seatsOf(quest)).toMatchObject([
      { holder: { id: member.id }, reward: { amount: '150' } },
    ])
    expect(await readProposal(host, more)).toEqual({
      status: 'CLOSED',
      reason: 'The seat has changed hands.',
    })
  })
})

describe('an offer of only a deadline, where seats share the reward of their quest', () => {
  const shared = () => publishRoles(host, [{ name: 'scout', count: 2 }], { reward: usd(1000) })

  test('does not give one seat the whole of it', async () => {
    const quest = await shared()
    const deadline = inDays(3)
    const offer = await propose(ada, 'offerMake', quest, { deadline })
    await host.do('offerAccept', { id: offer.id, revision: 1 })
    expect((await seatsOf(quest))[0]).toMatchObject({ reward: null, deadline })
  })

  test("is no way round a delegation's reward limit", async () => {
    const pair = await guild.memberWithAgent()
    await setTerms(pair, { limits: { maxReward: usd(100) } })
    const bid = { id: (await shared()).id, deadline: inDays(3) }
    expect(await pair.agent.refused('offerMake', bid)).toMatchObject({ code: 'APPROVAL_REQUIRED' })
  })
})
