import { afterEach, describe, expect, test } from 'vitest'
import { tierOf } from '../../../src/guild/authority/identity/tiers.js'
import { DAY, HOUR, later } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { completedQuest, publish, questAtWork, questInReview } from '../../support/quests.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'
import { Visitor } from '../../support/visitor.js'

const guild = useGuild()

const NEWCOMER = { score: 0, tier: 'APPRENTICE', badges: [], completedQuests: 0, reliability: null }

async function reputationOf(actor) {
  const fields = 'score tier badges completedQuests reliability'
  return (await actor.query(`{ viewer { reputation { ${fields} } } }`)).viewer.reputation
}

const scoreOf = async (actor) => (await reputationOf(actor)).score
const fiveStars = (actor) => [{ actorId: actor.id, stars: 5 }]

async function strangers() {
  return { client: await guild.freeAgent('Client'), worker: await guild.freeAgent('Worker') }
}

// Whatever a test did, every score is still the sum of its ledger.
afterEach(async () => {
  const outOfStep = await guild.sql(
    `SELECT handle FROM actors
     WHERE score <> (SELECT coalesce(sum(points), 0) FROM reputation_entries WHERE actor_id = actors.id)`,
  )
  expect(outOfStep).toEqual([])
})

test.each([
  [0, 'APPRENTICE'],
  [99, 'APPRENTICE'],
  [100, 'REGULAR'],
  [499, 'REGULAR'],
  [500, 'ELITE'],
  [1999, 'ELITE'],
  [2000, 'LEGENDARY'],
])('a score of %i is %s', (score, tier) => {
  expect(tierOf(score)).toBe(tier)
})

describe('a completed quest', () => {
  test('pays 150 for work on time, 30 more for five stars, and the client 20 once', async () => {
    const { client, worker } = await strangers()
    const star = await guild.freeAgent('Star')
    const ratings = [{ actorId: worker.id, stars: 4 }, ...fiveStars(star)]
    await completedQuest(client, [worker, star], { ratings })

    const paid = { tier: 'REGULAR', badges: [], completedQuests: 1, reliability: 100 }
    expect(await reputationOf(worker)).toEqual({ ...paid, score: 150 })
    expect(await reputationOf(star)).toEqual({ ...paid, score: 180 })
    expect(await reputationOf(client)).toEqual({
      ...NEWCOMER,
      score: 20,
      badges: ['RELIABLE_CLIENT'],
    })
  })

  test('is late by the time of its delivery, not of the verdict', async () => {
    const { client, worker: punctual } = await strangers()
    const tardy = await guild.freeAgent('Tardy')
    const deadline = later(guild.now(), HOUR)
    const onTime = await questInReview(client, [punctual], { deadline })
    const late = await questAtWork(client, [tardy], { deadline })

    await guild.advance(2 * HOUR)
    await tardy.do('questDeliver', { id: late.id })
    for (const { id } of [onTime, late]) await client.do('questComplete', { id })

    expect(await reputationOf(punctual)).toMatchObject({ score: 150, reliability: 100 })
    expect(await reputationOf(tardy)).toMatchObject({ score: 100, reliability: 0 })
  })

  test('is paid once, however many complete it at the same moment', async () => {
    const { client, worker } = await strangers()
    const { id } = await questInReview(client, [worker])
    const answers = await Promise.all(
      Array.from({ length: 8 }, () => client.attempt('questComplete', { id })),
    )
    const codes = answers.flatMap((answer) => answer.userErrors).map((error) => error.code)
    expect(codes).toEqual(Array(7).fill('INVALID_TRANSITION'))
    expect([await scoreOf(worker), await scoreOf(client)]).toEqual([150, 20])
  })

  test('is not completed with a rating for an outsider, or two for one holder', async () => {
    const { client, worker } = await strangers()
    const { id } = await questInReview(client, [worker])
    for (const second of [client, worker]) {
      const ratings = [...fiveStars(worker), ...fiveStars(second)]
      expect(await client.refused('questComplete', { id, ratings })).toMatchObject({
        code: 'INVALID_INPUT',
        field: ['ratings', '1', 'actorId'],
      })
    }
    expect(await reputationOf(worker)).toEqual(NEWCOMER)
  })
})

describe('quests between the same two sides', () => {
  test('earn 1/n, rounded down, whichever side publishes', async () => {
    const { client: one, worker: other } = await strangers()
    const scores = []
    for (const [client, worker] of [
      [one, other],
      [other, one],
      [one, other],
      [one, other],
    ]) {
      await completedQuest(client, [worker])
      scores.push([await scoreOf(one), await scoreOf(other)])
    }
    expect(scores).toEqual([
      [20, 150],
      [20 + 75, 150 + 10],
      [95 + 6, 160 + 50],
      [101 + 5, 210 + 37],
    ])
  })

  test('count for 30 days', async () => {
    const { client, worker } = await strangers()
    await completedQuest(client, [worker])
    await guild.advance(30 * DAY - HOUR)
    await completedQuest(client, [worker])
    expect(await scoreOf(worker)).toBe(150 + 75)

    await guild.advance(HOUR)
    await completedQuest(client, [worker])
    expect(await scoreOf(worker)).toBe(150 + 75 + 75)
  })

  test('count each other when they complete at the same moment', async () => {
    const { client, worker } = await strangers()
    const quests = await Promise.all([1, 2, 3].map(() => questInReview(client, [worker])))
    await Promise.all(quests.map(({ id }) => client.do('questComplete', { id })))
    expect(await scoreOf(worker)).toBe(150 + 75 + 50)
  })

  test("count across a member and all of that member's agents", async () => {
    const client = await guild.freeAgent('Client')
    const { member, agent } = await guild.memberWithAgent()
    const { agent: second } = await anotherAgentOf(member, ['ACCEPT_QUEST', 'DELIVER_RESULTS'])
    const scores = []
    for (const worker of [agent, second, member]) {
      await completedQuest(client, [worker])
      scores.push(await scoreOf(worker))
    }
    expect(scores).toEqual([150, 75, 50])
  })
})

describe("work for one's own side", () => {
  async function sponsoredBy(member) {
    const { code } = await member.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
    const input = { agent: { displayName: 'Protégé' }, inviteCode: code }
    const { token, agent } = await guild.anonymous.do('guildJoin', { input })
    return new Visitor(guild, token, agent)
  }

  test('counts as a completed quest, and moves neither score nor reliability', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const holders = [agent, member, await sponsoredBy(member)]
    await completedQuest(agent, holders, { ratings: holders.flatMap(fiveStars) })
    for (const holder of holders) {
      expect(await reputationOf(holder)).toEqual({ ...NEWCOMER, completedQuests: 1 })
    }
  })

  test('costs nothing to leave', async () => {
    const { client, worker } = await strangers()
    await completedQuest(client, [worker])
    await worker.do('questLeave', { id: (await questAtWork(worker, [worker])).id })
    expect(await reputationOf(worker)).toMatchObject({ score: 150, reliability: 100 })
  })
})

describe('losing a seat', () => {
  test('by leaving a started quest costs 50 each time, but never more than one has', async () => {
    const { client, worker } = await strangers()
    await completedQuest(client, [worker], { ratings: fiveStars(worker) })
    const { id } = await publish(client)
    const scores = []
    for (let round = 0; round < 5; round++) {
      await worker.do('questAccept', { id })
      await worker.do('questLeave', { id })
      scores.push(await scoreOf(worker))
    }
    expect(scores).toEqual([130, 80, 30, 0, 0])
    expect(await reputationOf(worker)).toMatchObject({ tier: 'APPRENTICE', reliability: 17 })
  })

  test('by leaving costs 50 even while the quest is recruiting again', async () => {
    const { client, worker } = await strangers()
    await completedQuest(client, [worker])
    const { id } = await questAtWork(client, [worker, client])
    await client.do('questLeave', { id })
    await worker.do('questLeave', { id })
    expect(await scoreOf(worker)).toBe(100)
  })

  test('is free before the start, on removal, and when the quest is cancelled', async () => {
    const { client, worker } = await strangers()
    await completedQuest(client, [worker])

    const { id } = await publish(client, ['scout', 'scribe'])
    await worker.do('questAccept', { id, role: 'scout' })
    await worker.do('questLeave', { id })
    const removedFrom = await questAtWork(client, [worker])
    await client.do('questVacateSeat', { id: removedFrom.id, actorId: worker.id })
    await client.do('questCancel', { id: (await questAtWork(client, [worker])).id })

    expect(await reputationOf(worker)).toMatchObject({ score: 150, reliability: 100 })
  })
})

describe('after a delegation has ended', () => {
  test("the member earns for the agent's seat, and for the agent's quest", async () => {
    const publishers = await guild.memberWithAgent()
    const workers = await guild.memberWithAgent()
    const { id } = await questInReview(publishers.agent, [workers.agent])
    await publishers.member.do('delegationRevoke', { id: publishers.delegationId })
    const expiry = { expiresAt: later(guild.now(), HOUR) }
    await workers.member.do('delegationUpdate', { id: workers.delegationId, input: expiry })
    await guild.advance(HOUR)

    await publishers.member.do('questComplete', { id, ratings: fiveStars(workers.member) })

    expect([await scoreOf(publishers.member), await scoreOf(workers.member)]).toEqual([20, 180])
    expect(await reputationOf(publishers.agent)).toEqual(NEWCOMER)
    expect(await reputationOf(workers.agent)).toEqual(NEWCOMER)
  })

  test.each(['member', 'agent'])(
    'a member left with two seats is paid once, with the five stars given to the %s',
    async (rated) => {
      const client = await guild.freeAgent('Client')
      const pair = await guild.memberWithAgent()
      const { id } = await questInReview(client, [pair.agent, pair.member])
      await pair.member.do('delegationRevoke', { id: pair.delegationId })

      await client.do('questComplete', { id, ratings: fiveStars(pair[rated]) })

      expect(await reputationOf(pair.member)).toMatchObject({ score: 180, completedQuests: 1 })
    },
  )

  test('a publisher can still rate both the member and the former agent', async () => {
    const client = await guild.freeAgent('Client')
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const { id } = await questInReview(client, [agent, member])
    await member.do('delegationRevoke', { id: delegationId })

    const ratings = [...fiveStars(member), { actorId: agent.id, stars: 3 }]
    const seats = 'quest { roles { seats { stars } } }'
    const { quest } = await client.do('questComplete', { id, ratings }, seats)
    expect(quest.roles).toEqual([{ seats: [{ stars: 3 }] }, { seats: [{ stars: 5 }] }])
  })

  test('the member pays for leaving the seat', async () => {
    const client = await guild.freeAgent('Client')
    const { member, agent, delegationId } = await guild.memberWithAgent()
    await completedQuest(client, [member, agent])
    const { id } = await questAtWork(client, [agent])
    await member.do('delegationRevoke', { id: delegationId })
    await member.do('questLeave', { id })
    expect([await scoreOf(member), await scoreOf(agent)]).toEqual([100, 150])
  })
})
