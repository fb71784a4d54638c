import { beforeAll, describe, expect, test } from 'vitest'
import { DAY, HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork } from '../../support/quests.js'
import { ask, questCount, setTerms } from '../approvals/asking.js'

const guild = useGuild()

const usd = (amount) => ({ amount, currency: 'USD' })
const PUBLISH = { input: { title: 'Map the marsh' } }

async function limitedTo(limits) {
  const pair = await guild.memberWithAgent()
  await setTerms(pair, { limits })
  return pair
}

// Days are counted in UTC, so no test may run across midnight.
beforeAll(() => guild.advance(DAY - (guild.now().getTime() % DAY) + HOUR))

describe('a largest reward of 100 USD', () => {
  let agent
  let client

  beforeAll(async () => {
    agent = (await limitedTo({ maxReward: usd('100') })).agent
    client = await guild.freeAgent('Client')
  })

  const seats = (count, reward) => ({ roles: [{ name: 'scout', count, reward }] })

  test.each([
    ['no reward', {}],
    ['exactly that', { reward: usd('100.00') }],
    ['its currency in small letters', { reward: { amount: '5', currency: 'usd' } }],
    ['seats that add up to it', seats(4, usd('25'))],
  ])('lets the agent publish with %s', async (_case, terms) => {
    expect((await publish(agent, [], terms)).code).toMatch(/^QUEST-/)
  })

  test.each([
    ['the least bit more', { reward: usd('100.00000001') }],
    ['another currency', { reward: { amount: '1', currency: 'EUR' } }],
    ['seats that add up to more', seats(4, usd('26'))],
    ['a seat in another currency', seats(1, { amount: '1', currency: 'EUR' })],
  ])('makes it ask to publish with %s', async (_case, terms) => {
    const { reason } = await ask(agent, 'questPublish', { input: { ...PUBLISH.input, ...terms } })
    expect(reason).toBe("The reward is over the delegation's limit of 100 USD.")
  })

  test('cannot be passed by raising a reward or adding seats later', async () => {
    const { id } = await publish(agent, [], seats(1, usd('60')))
    await ask(agent, 'questUpdate', { id, input: { reward: usd('101') } })
    await ask(agent, 'questAddRoles', { id, roles: [{ name: 'scribe', reward: usd('41') }] })
    await agent.do('questAddRoles', { id, roles: [{ name: 'scribe', reward: usd('40') }] })
  })

  test("holds for taking a seat, by the seat's reward or else the quest's", async () => {
    const large = await publish(client, [], { reward: usd('500') })
    await ask(agent, 'questAccept', { id: large.id })
    const share = await publish(client, [], { reward: usd('500'), ...seats(5, usd('100')) })
    await agent.do('questAccept', { id: share.id })
  })
})

describe('a limit on acts a day', () => {
  test('makes further acts wait, until the next day', async () => {
    const { agent } = await limitedTo({ actsPerDay: 2 })
    await publish(agent)
    await publish(agent)
    expect((await ask(agent, 'questPublish', PUBLISH)).reason).toContain('acts a day (2)')
    await guild.advance(DAY, { fireTimers: false })
    await agent.do('questPublish', PUBLISH)
  })

  test('counts no refusal, replay, message, or work on its own task', async () => {
    const { member, agent } = await limitedTo({ actsPerDay: 2 })
    const quest = await publish(member)
    const accept = { id: quest.id, idempotencyKey: 'one' }
    await agent.do('questAccept', accept)
    await agent.do('questAccept', accept)
    await agent.refused('questAccept', { id: quest.id })
    await agent.do('messageSend', { input: { to: { partyId: quest.partyId }, text: 'Hello.' } })
    await agent.do('taskStart', { id: (await addTask(member, quest)).id })

    await agent.do('questPublish', PUBLISH)
    await ask(agent, 'questPublish', PUBLISH)
  })

  test.each(['delegationUpdate', 'delegationGrant'])(
    'counts the acts of the whole day when %s sets it',
    async (how) => {
      const pair = await guild.memberWithAgent()
      const { member, agent, delegationId: id } = pair
      await publish(agent)
      await guild.advance(DAY, { fireTimers: false })
      const quest = await publish(member)
      await agent.do('questAccept', { id: quest.id })
      await agent.refused('questAccept', { id: quest.id })
      await agent.do('taskStart', { id: (await addTask(member, quest)).id })
      await publish(agent)

      const limits = { actsPerDay: 3 }
      if (how === 'delegationUpdate') await setTerms(pair, { limits })
      else {
        await member.do('delegationRevoke', { id })
        await member.do(how, { input: { agentId: agent.id, scopes: ['PUBLISH_QUEST'], limits } })
      }
      await agent.do('questPublish', PUBLISH)
      expect((await ask(agent, 'questPublish', PUBLISH)).reason).toContain('acts a day (3)')
    },
  )

  test('lets exactly that many of twelve racing acts through', async () => {
    const { member, agent } = await limitedTo({ actsPerDay: 5 })
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_none, index) =>
        agent.attempt('questPublish', { input: { title: `Quest ${index}` } }),
      ),
    )
    const refusals = answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))
    expect(refusals).toEqual(Array(7).fill('APPROVAL_REQUIRED'))
    expect(await questCount(member)).toBe(5)
  })

  test('is shared between an agent and its workers', async () => {
    const { agent } = await limitedTo({ actsPerDay: 3 })
    const quest = await questAtWork(agent, [agent])
    const input = { scopes: ['COORDINATE_PARTY'], partyIds: [quest.partyId] }
    await addTask(await guild.withToken((await agent.do('workerSpawn', { input })).token), quest)
    await ask(agent, 'questPublish', PUBLISH)
  })
})

test('an update keeps the limits that it leaves out, and null lifts them', async () => {
  const { member, delegationId: id } = await limitedTo({ maxReward: usd('100'), actsPerDay: 2 })
  async function limitsAfter(input) {
    const selection = 'delegation { limits { maxReward { amount currency } actsPerDay } }'
    return (await member.do('delegationUpdate', { id, input }, selection)).delegation.limits
  }

  expect(await limitsAfter({ scopes: [] })).toEqual({ maxReward: usd('100'), actsPerDay: 2 })
  expect(await limitsAfter({ limits: { actsPerDay: null } })).toEqual({
    maxReward: usd('100'),
    actsPerDay: null,
  })
  expect(await limitsAfter({ limits: null })).toEqual({ maxReward: null, actsPerDay: null })
})
