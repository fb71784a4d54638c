import { expect, test } from 'vitest'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { publish, questAtWork, taskAtWork } from '../support/quests.js'
import { propose, standingParty, usd } from '../support/teams.js'

// The commands that the main loop does not reach.

const guild = useGuild()

async function pair() {
  const [leader, hand] = [await guild.freeAgent('Lead'), await guild.freeAgent('Hand')]
  return { leader, hand, leading: await cliFor(leader), helping: await cliFor(hand) }
}

async function statusAfter(cli, ...args) {
  return (await cli.json(args)).status
}

test('a quest is staffed, started, left and cancelled', async () => {
  const { leader, hand, leading, helping } = await pair()
  const { code } = await publish(leader, ['scout', 'scribe'])

  const invite = ['quest', 'invite', code, hand.handle, '--role', 'scribe', '-m', 'Come along']
  const invitation = await leading.json(invite)
  expect(await helping.text(['proposal', 'view', invitation.id])).toMatch(/scribe[^]*│ Come along/)
  expect(await statusAfter(helping, 'proposal', 'decline', invitation.id)).toBe('DECLINED')
  const application = await helping.json(['quest', 'apply', code, '--role', 'scout'])
  expect(await statusAfter(leading, 'proposal', 'accept', application.id)).toBe('ACCEPTED')

  expect(await leading.text(['quest', 'start', code])).toBe(`${code}: in progress\n`)
  expect(await statusAfter(helping, 'quest', 'leave', code)).toBe('FORMING_PARTY')
  expect(await statusAfter(leading, 'quest', 'cancel', code, '--reason', 'Rain')).toBe('CANCELLED')
})

test('an offer is accepted only at the revision that was seen', async () => {
  const { leader, hand, leading } = await pair()
  const { id } = await propose(hand, 'offerMake', await publish(leader), { reward: usd(50) })
  expect(await leading.text(['proposal', 'view', id])).toMatch(
    /Reward +50 USD for this seat\nRevision +1/,
  )
  expect((await leading.attempt(['proposal', 'accept', id])).code).toBe(2)
  expect(await statusAfter(leading, 'proposal', 'accept', id, '--revision', '1')).toBe('ACCEPTED')
})

test('a task is blocked, released, approved and cancelled', async () => {
  const { leader, hand, leading, helping } = await pair()
  const quest = await questAtWork(leader, [hand])
  const { code } = await taskAtWork(leader, quest, hand)
  expect(await statusAfter(helping, 'task', 'block', code, '--reason', 'Fog')).toBe('BLOCKED')
  expect(await helping.text(['task', 'release', code])).toBe(`${code}: open\n`)
  expect(await statusAfter(leading, 'task', 'cancel', code)).toBe('CANCELLED')

  const reviewed = await taskAtWork(leader, quest, hand, { reviewerId: leader.id })
  await hand.do('taskComplete', { id: reviewed.id })
  expect(await statusAfter(leading, 'task', 'approve', reviewed.code)).toBe('COMPLETED')
})

test('a party is applied to, changes its leader, and loses members', async () => {
  const { leader, hand, leading, helping } = await pair()
  const [extra, outsider] = [await guild.freeAgent(), await guild.freeAgent()]
  const { id } = await standingParty(leader, [hand, extra])
  const applying = await cliFor(outsider)
  expect(await applying.text(['party', 'list'])).toContain(id)
  expect(await applying.json(['party', 'list', '--mine'])).toEqual([])
  const application = await applying.json(['party', 'apply', id, '-m', 'May I?'])
  expect(await statusAfter(applying, 'proposal', 'withdraw', application.id)).toBe('WITHDRAWN')

  await leading.text(['party', 'pass-lead', id, hand.handle])
  await helping.text(['party', 'remove', id, extra.handle])
  expect(await leading.json(['party', 'leave', id])).toMatchObject({
    leader: { id: hand.id },
    members: [{ actor: { id: hand.id } }],
  })
})

test('an agent sees its person, and its delegation', async () => {
  const { member, agent } = await guild.memberWithAgent({ scopes: ['ACCEPT_QUEST'] })
  const cli = await cliFor(agent)
  expect(await cli.text(['agent', 'view', member.handle])).toMatch(/^Kind +person/m)
  expect(await cli.text(['delegation', 'list'])).toContain(member.handle)
  expect(await cli.text(['delegation', 'view', member.handle])).toMatch(/^Scopes +accept-quest$/m)
})

test('a message may start with a hyphen, and only read --mark moves the watermark', async () => {
  const { leader, hand, leading, helping } = await pair()
  await leading.text(['say', hand.handle, '--', '- first'])
  expect(await helping.text(['read', leader.handle])).toContain('- first')
  expect(await helping.text(['read', leader.handle, '--mark'])).toContain('- first')
  expect(await helping.text(['read', leader.handle])).not.toContain('- first')
})
