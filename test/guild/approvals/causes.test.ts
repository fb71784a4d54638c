import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { questInReview } from '../../support/quests.js'
import { usd } from '../../support/teams.js'

const guild = useGuild()

const NO_DETAILS = { maxReward: null, actsPerDay: null, agentsReason: null, tokenObtainedBy: null }

async function causesWaitingFor(member) {
  const { approvals } = await member.query(`{ approvals { nodes {
    cause maxReward { amount currency } actsPerDay agentsReason tokenObtainedBy { id } } } }`)
  return approvals.nodes
}

function askToPublish(agent, input = {}) {
  return agent.refused('questPublish', { input: { title: 'Map the marsh', ...input } })
}

test('an act waits because it is supervised, or because it is final', async () => {
  const supervised = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  await askToPublish(supervised.agent)
  expect(await causesWaitingFor(supervised.member)).toEqual([
    { ...NO_DETAILS, cause: 'SUPERVISED' },
  ])

  const { member, agent } = await guild.memberWithAgent({ autonomy: 'DELEGATED' })
  const quest = await questInReview(agent, [await guild.freeAgent()])
  await agent.refused('questComplete', { id: quest.id })
  expect(await causesWaitingFor(member)).toEqual([{ ...NO_DETAILS, cause: 'FINAL_ACT' }])
})

test('an act over a limit gives that limit as it was when the agent asked', async () => {
  const { member, agent, delegationId: id } = await guild.memberWithAgent()
  const limit = (limits) => member.do('delegationUpdate', { id, input: { limits } })
  await limit({ maxReward: usd('10.5'), actsPerDay: 1 })
  await agent.do('questPublish', { input: { title: 'The one act of the day' } })
  await askToPublish(agent, { reward: usd(11) })
  await askToPublish(agent)
  await limit({ maxReward: usd(7), actsPerDay: 9 })

  expect(await causesWaitingFor(member)).toEqual([
    { ...NO_DETAILS, cause: 'OVER_REWARD_LIMIT', maxReward: usd('10.5') },
    { ...NO_DETAILS, cause: 'OVER_DAILY_LIMIT', actsPerDay: 1 },
  ])
})

test("a request for scopes gives the agent's own words, which a redaction reaches", async () => {
  const { member, agent, delegationId: id } = await guild.memberWithAgent({ scopes: [] })
  await agent.do('delegationRequestScopes', { id, scopes: ['NEGOTIATE'] })
  const reason = 'To use the key swordfish'
  await agent.do('delegationRequestScopes', { id, scopes: ['ACCEPT_QUEST'], reason })
  expect(await causesWaitingFor(member)).toEqual([
    { ...NO_DETAILS, cause: 'MORE_SCOPES' },
    { ...NO_DETAILS, cause: 'MORE_SCOPES', agentsReason: reason },
  ])

  await member.do('textRedact', { id: agent.id, text: 'swordfish' })
  expect((await causesWaitingFor(member))[1].agentsReason).toBe('To use the key [redacted]')
})

test('a request about a token names who obtained it, also after the delegation has ended', async () => {
  const { member, agent, delegationId: id } = await guild.memberWithAgent()
  const moderator = await guild.moderator()
  const obtain = async () =>
    guild.withToken((await moderator.do('credentialIssue', { actorId: agent.id })).token)
  await obtain()
  await member.do('delegationRevoke', { id })
  await (await obtain()).do('delegationRequestToken', { id })

  const details = { ...NO_DETAILS, tokenObtainedBy: { id: moderator.id } }
  expect(await causesWaitingFor(member)).toEqual([
    { ...details, cause: 'OBTAINED_TOKEN' },
    { ...details, cause: 'OBTAINED_TOKEN_AFTER_END' },
  ])
})
