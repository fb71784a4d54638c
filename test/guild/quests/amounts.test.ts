import { beforeAll, expect, test } from 'vitest'
import { DAY, later } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { publish, questAtWork, readQuest } from '../../support/quests.js'
import { takeInbox } from '../../support/talk.js'
import { propose, publishRoles, readProposal, usd } from '../../support/teams.js'
import { ask } from '../approvals/asking.js'

const guild = useGuild()

const AMOUNTS = 'reward { amount currency } sharedReward { amount currency seats }'
const SHARE = "for a share of 500 USD (the whole quest's reward, for 3 seats)"

let publisher
let worker

beforeAll(async () => {
  publisher = await guild.member()
  worker = await guild.freeAgent('Worker')
})

const lastSummary = async (reader) => (await takeInbox(reader)).at(-1).summary
const forThree = (host) => publishRoles(host, [{ name: 'hand', count: 3 }], { reward: usd(500) })
const supervised = async () => (await guild.memberWithAgent({ autonomy: 'SUPERVISED' })).agent

test.each([
  ['questInvite', () => [publisher, worker, { actorId: worker.id }]],
  ['questApply', () => [worker, publisher, {}]],
  ['offerMake', () => [worker, publisher, { deadline: later(guild.now(), DAY) }]],
])("%s does not pass the whole quest's reward off as one seat's", async (name, sides) => {
  const [sender, receiver, args] = sides()
  const proposal = await propose(sender, name, await forThree(publisher), args)
  expect(await lastSummary(receiver)).toContain(SHARE)
  expect(await readProposal(receiver, proposal, AMOUNTS)).toEqual({
    reward: null,
    sharedReward: { ...usd(500), seats: 3 },
  })
})

test("a seat's own reward, or that of a quest with one seat, is called the seat's", async () => {
  const roles = [{ name: 'hand', count: 3, reward: usd(100) }]
  for (const quest of [
    await publishRoles(publisher, roles, { reward: usd(500) }),
    await publish(publisher, ['hand'], { reward: usd(100) }),
  ]) {
    const invitation = await propose(publisher, 'questInvite', quest, { actorId: worker.id })
    expect(await lastSummary(worker)).toContain("for 100 USD (the seat's reward)")
    expect(await readProposal(worker, invitation, AMOUNTS)).toEqual({
      reward: usd(100),
      sharedReward: null,
    })
  }
})

test('an invitation says when there is no reward, and when there are trust requirements', async () => {
  const quest = await publish(publisher, ['hand'], { trustRequirements: ['An NDA', 'A deposit'] })
  await propose(publisher, 'questInvite', quest, { actorId: worker.id })
  expect(await lastSummary(worker)).toContain(
    "with no reward, under the quest's trust requirements",
  )
})

test('an approval to take a seat says whose the amount is', async () => {
  const { id } = await forThree(publisher)
  expect((await ask(await supervised(), 'questAccept', { id })).summary).toContain(SHARE)
})

test('an approval to publish gives the total of its seats, in each currency', async () => {
  const roles = [
    { name: 'translator', count: 2, reward: usd(4000) },
    { name: 'editor', reward: usd('0.5') },
    { name: 'printer', count: 3, reward: { amount: '10', currency: '金币' } },
  ]
  const input = { title: 'Translate', reward: usd(9000), roles }
  const { summary } = await ask(await supervised(), 'questPublish', { input })
  expect(summary).toContain("for 9000 USD (the whole quest's reward)")
  expect(summary).toContain('2 × "translator" for 4000 USD a seat')
  expect(summary).toContain("The seats' rewards come to 8000.5 USD and 30 金币 in all")
})

test("an approval to add seats or to make an offer gives the quest's new total", async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const { id } = await publishRoles(agent, [{ name: 'hand', count: 2, reward: usd(100) }])
  await member.do('delegationUpdate', { id: delegationId, input: { autonomy: 'SUPERVISED' } })
  const bid = await propose(worker, 'offerMake', { id }, { reward: usd(170) })
  const other = await guild.freeAgent()
  const roles = [{ name: 'scribe', count: 2, reward: usd(4000) }]

  for (const { name, args, total } of [
    { name: 'questAddRoles', args: { id, roles }, total: 8200 },
    { name: 'offerMake', args: { id, actorId: other.id, reward: usd(150) }, total: 250 },
    { name: 'offerCounter', args: { id: bid.id, revision: 1, reward: usd(160) }, total: 260 },
    { name: 'offerAccept', args: { id: bid.id, revision: 1 }, total: 270 },
  ]) {
    expect((await ask(agent, name, args)).summary).toContain(`come to ${total} USD in all`)
  }
})

test('seats that were closed unfilled count toward no total', async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const { id } = await publishRoles(agent, [{ name: 'hand', count: 3, reward: usd(100) }])
  await worker.do('questAccept', { id })
  await agent.do('questStart', { id })
  await worker.do('questLeave', { id })
  await member.do('delegationUpdate', { id: delegationId, input: { autonomy: 'SUPERVISED' } })
  const roles = [{ name: 'scribe', reward: usd(50) }]
  expect((await ask(agent, 'questAddRoles', { id, roles })).summary).toContain('150 USD in all')
})

test('a quest is due when its seats have agreed, once all of them have', async () => {
  const [listed, first, second] = [1, 5, 9].map((days) => later(guild.now(), days * DAY))
  const other = await guild.freeAgent()
  const quest = await questAtWork(publisher, [worker, other], { deadline: listed })
  async function agree(holder, deadline) {
    const { id } = await propose(holder, 'offerMake', quest, { deadline })
    await publisher.do('offerAccept', { id, revision: 1 })
    return new Date((await readQuest(holder, quest, 'dueAt')).dueAt)
  }
  expect(await agree(worker, second)).toEqual(listed)
  expect(await agree(other, first)).toEqual(first)
})
