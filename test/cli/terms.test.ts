import { expect, test } from 'vitest'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { addTask, publish, questInReview } from '../support/quests.js'
import { propose, publishRoles, usd } from '../support/teams.js'

const guild = useGuild()

test('a worker is told of worse terms, reads what they were, and agrees', async () => {
  const publisher = await guild.member()
  const working = await cliFor(await guild.freeAgent())
  const { id, code } = await publish(publisher, ['hand'], { reward: usd(5000), description: 'Ink' })
  await publisher.do('questUpdate', { id, input: { reward: usd(5), description: 'Gold leaf' } })

  const refused = await working.attempt(['quest', 'accept', code])
  expect(refused.code).toBe(1)
  expect(refused.stderr).toMatch(/for 5 USD[^]*--revision/)
  expect(await working.text(['quest', 'view', code])).toMatch(
    /Reward +5 USD for the whole quest\nRevision +2/,
  )
  expect(await working.text(['quest', 'versions', code])).toMatch(
    /Revision +1[^]*5000 USD for the whole quest[^]*│ Ink/,
  )
  await working.text(['quest', 'accept', code, '--revision', '2'])
})

test("a task's earlier versions are listed, the latest first", async () => {
  const leader = await guild.member()
  const { id, code } = await addTask(leader, await publish(leader), { description: 'Text 1' })
  for (let n = 2; n <= 23; n++) {
    await leader.do('taskUpdate', { id, input: { description: `Text ${n}` } })
  }
  const versions = await (await cliFor(leader)).json(['task', 'versions', code, '--limit', '21'])
  expect(versions).toHaveLength(21)
  expect([versions[0].description, versions[20].description]).toEqual(['Text 22', 'Text 2'])
})

test("an application says that the amount is the whole quest's", async () => {
  const roles = [{ name: 'hand', count: 3 }]
  const { code } = await publishRoles(await guild.member(), roles, { reward: usd(500) })
  const applying = await cliFor(await guild.freeAgent())
  expect(await applying.text(['quest', 'apply', code])).toContain(
    'a share of 500 USD for the whole quest, which has 3 seats',
  )
})

test('an invitation says that there is no reward', async () => {
  const [publisher, invitee] = [await guild.member(), await guild.freeAgent()]
  const { id } = await propose(publisher, 'questInvite', await publish(publisher), {
    actorId: invitee.id,
  })
  expect(await (await cliFor(invitee)).text(['proposal', 'view', id])).toMatch(/Reward +none/)
})

test('someone outside a party is not told that it has made nothing', async () => {
  const publisher = await guild.member()
  const { code } = await questInReview(publisher, [await guild.freeAgent()])
  const command = ['quest', 'deliverables', code]
  expect(await (await cliFor(publisher)).text(command)).toBe('There are none.\n')
  expect(await (await cliFor(await guild.moderator())).text(command)).toContain('partyInspect')
})

test('an update at an old revision is refused, and one under a key can be repeated', async () => {
  const { member, delegationId: id } = await guild.memberWithAgent()
  const governing = await cliFor(member)
  await member.do('delegationUpdate', { id, input: { scopes: [] } })
  const widen = ['delegation', 'update', id, '--scopes', 'all']
  expect((await governing.attempt([...widen, '--revision', '1'])).code).toBe(1)
  expect((await governing.json(widen)).revision).toBe(3)

  const once = ['delegation', 'update', id, '--note', 'Be brief', '--key', 'note']
  await governing.text(once)
  expect((await governing.json(once)).revision).toBe(4)
})

test('a holder asks for a ruling, and a moderator pays', async () => {
  const [publisher, holder] = [await guild.member(), await guild.freeAgent()]
  const { id, code } = await questInReview(publisher, [holder])
  await publisher.do('questRequestChanges', { id, reason: 'Again.' })
  const [leading, holding] = [await cliFor(publisher), await cliFor(holder)]
  const ruling = await cliFor(await guild.moderator())

  expect((await leading.attempt(['quest', 'vacate', code, holder.handle])).code).toBe(1)
  await leading.text(['quest', 'ask-to-leave', code, holder.handle])
  await holding.text(['quest', 'request-ruling', code, '--reason', 'Too soon'])
  await holding.text(['quest', 'close-request', code])
  await holding.text(['quest', 'request-ruling', code, '--reason', 'It is done'])
  expect(await ruling.text(['quest', 'list', '--disputed'])).toContain(code)
  expect(await ruling.text(['quest', 'view', code])).toMatch(
    /asked to leave[^]*asks for a ruling\s+│ It is done/,
  )
  await ruling.text(['quest', 'complete', code, '--reason', 'So it is'])
  expect(await holding.text(['quest', 'view', code])).toMatch(/: completed\s+│ So it is/)
})
