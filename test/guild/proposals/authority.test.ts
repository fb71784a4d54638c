import { describe, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { publish } from '../../support/quests.js'
import {
  propose,
  publishRoles,
  readProposal,
  rosterOf,
  standingParty,
  usd,
} from '../../support/teams.js'

const guild = useGuild()

function update({ member, delegationId: id }, input) {
  return member.do('delegationUpdate', { id, input })
}

async function suspend({ id }) {
  await (await guild.moderator()).do('actorSuspend', { id })
}

const LOSSES = {
  'is paused': ({ member, delegationId: id }) => member.do('delegationPause', { id }),
  'is revoked': ({ member, delegationId: id }) => member.do('delegationRevoke', { id }),
  'has lost its scopes': (pair) => update(pair, { scopes: ['DELIVER_RESULTS'] }),
  'has become SUPERVISED': (pair) => update(pair, { autonomy: 'SUPERVISED' }),
  'is suspended': ({ agent }) => suspend(agent),
  'acts for a suspended member': ({ member }) => suspend(member),
}

/** Each has the agent give its word, and returns the mutation by which the other would accept. */
const WORDS = {
  'application to a quest': async (agent, other) => [
    'applicationAccept',
    await propose(agent, 'questApply', await publish(other)),
  ],
  'application to a party': async (agent, other) => [
    'applicationAccept',
    await propose(agent, 'partyApply', await standingParty(other)),
  ],
  invitation: async (agent, other) => [
    'invitationAccept',
    await propose(agent, 'questInvite', await publish(agent), { actorId: other.id }),
  ],
  offer: async (agent, other) => [
    'offerAccept',
    await propose(agent, 'offerMake', await publish(other), { reward: usd(5) }),
  ],
}

describe.each(Object.keys(WORDS))("an agent's %s", (word) => {
  test.each(Object.keys(LOSSES))('cannot be accepted once the agent %s', async (loss) => {
    const pair = await guild.memberWithAgent()
    const other = await guild.freeAgent()
    const [name, { id, kind }] = await WORDS[word](pair.agent, other)
    await LOSSES[loss](pair)
    expect(
      await other.refused(name, kind === 'OFFER' ? { id, revision: 1 } : { id }),
    ).toMatchObject({
      code: 'FORBIDDEN',
      message: expect.stringContaining(`${pair.agent.handle} no longer has the authority`),
    })
  })
})

test("an acceptance that races the applicant's revocation never commits after it", async () => {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const host = await guild.freeAgent()
  const applications = []
  for (let count = 0; count < 12; count++)
    applications.push(await propose(agent, 'questApply', await publish(host)))
  const seatsTaken = async () =>
    (await guild.sql('SELECT FROM seats WHERE holder_id = $1', [agent.id])).length

  const accepting = applications.map(({ id }) => host.attempt('applicationAccept', { id }))
  await member.do('delegationRevoke', { id: delegationId })
  const atRevocation = await seatsTaken()
  const answers = await Promise.all(accepting)
  expect(answers.filter((answer) => answer.userErrors.length === 0)).toHaveLength(atRevocation)
  expect(await seatsTaken()).toBe(atRevocation)
})

describe("a delegation's reward limit", () => {
  async function limited(amount) {
    const pair = await guild.memberWithAgent()
    await update(pair, { limits: { maxReward: usd(amount) } })
    return pair
  }

  test('that was lowered after an application keeps it from being accepted, and stays private', async () => {
    const pair = await limited(100)
    const host = await guild.freeAgent()
    const { id } = await propose(
      pair.agent,
      'questApply',
      await publish(host, ['scout'], { reward: usd(100) }),
    )
    await update(pair, { limits: { maxReward: usd(77) } })
    expect((await host.refused('applicationAccept', { id })).message).not.toMatch(/77 USD|limit/)
    await update(pair, { limits: { maxReward: usd(100) } })
    await host.do('applicationAccept', { id })
  })

  test('yields to the terms that the member approved, but not to the next ones', async () => {
    const { member, agent } = await limited(100)
    const host = await guild.freeAgent()
    const [first, second] = [await publish(host), await publish(host)]
    const ids = []
    for (const { id } of [first, second]) {
      const asked = await agent.attempt('offerMake', { id, reward: usd(150) })
      expect(asked.userErrors[0].code).toBe('APPROVAL_REQUIRED')
      await member.do('approvalGrant', { id: asked.approval.id })
      ids.push(
        (await host.query(`{ proposals(partyId: "${id}") { nodes { id } } }`)).proposals.nodes[0]
          .id,
      )
    }
    await host.do('offerAccept', { id: ids[0], revision: 1 })
    expect(await rosterOf(host, first)).toEqual([host.id, agent.id])

    await host.do('offerCounter', { id: ids[1], revision: 1, reward: usd(140) })
    expect((await agent.refused('offerAccept', { id: ids[1], revision: 2 })).code).toBe(
      'APPROVAL_REQUIRED',
    )
  })

  test("holds a publisher's seats together, also across offers that were each within it", async () => {
    const { agent } = await limited(100)
    const [ada, bo] = [await guild.freeAgent(), await guild.freeAgent()]
    const quest = await publishRoles(agent, [{ name: 'scout', count: 2, reward: usd(30) }])
    const offerTo = ({ id }, amount) => ({ id: quest.id, actorId: id, reward: usd(amount) })
    expect((await agent.refused('offerMake', offerTo(ada, 71))).code).toBe('APPROVAL_REQUIRED')
    const toAda = (await agent.do('offerMake', offerTo(ada, 70))).proposal
    const toBo = (await agent.do('offerMake', offerTo(bo, 70))).proposal

    await ada.do('offerAccept', { id: toAda.id, revision: 1 })
    expect((await bo.refused('offerAccept', { id: toBo.id, revision: 1 })).code).toBe('FORBIDDEN')
    await bo.do('offerCounter', { id: toBo.id, revision: 1, reward: usd(31) })
    expect((await agent.refused('offerAccept', { id: toBo.id, revision: 2 })).code).toBe(
      'APPROVAL_REQUIRED',
    )
  })

  test('makes an approval that fails if the offer has moved on', async () => {
    const { member, agent } = await limited(100)
    const bidder = await guild.freeAgent()
    const { id } = await propose(bidder, 'offerMake', await publish(agent), { reward: usd(150) })
    const { approval } = await agent.attempt('offerAccept', { id, revision: 1 })
    await agent.do('offerCounter', { id, revision: 1, reward: usd(90) })
    await bidder.do('offerCounter', { id, revision: 2, reward: usd(900) })
    expect((await member.refused('approvalGrant', { id: approval.id })).code).toBe('STALE')
    expect((await readProposal(bidder, { id })).status).toBe('PENDING')
  })
})

test('NEGOTIATE alone takes no seat, whichever side accepts', async () => {
  const pair = await guild.memberWithAgent()
  const { agent } = pair
  const host = await guild.freeAgent()
  const bid = await propose(agent, 'offerMake', await publish(host), { reward: usd(5) })
  const offer = await propose(host, 'offerMake', await publish(host), {
    actorId: agent.id,
    reward: usd(5),
  })
  await update(pair, { scopes: ['NEGOTIATE'] })

  expect((await host.refused('offerAccept', { id: bid.id, revision: 1 })).message).toContain(
    'cannot join now',
  )
  const refusals = [
    await agent.refused('offerAccept', { id: offer.id, revision: 1 }),
    await agent.refused('offerCounter', { id: offer.id, revision: 1, reward: usd(6) }),
    await agent.refused('offerMake', { id: (await publish(host)).id, reward: usd(5) }),
  ]
  expect(refusals).toMatchObject(
    Array(3).fill({ code: 'SCOPE_MISSING', message: expect.stringContaining('ACCEPT_QUEST') }),
  )
})

test("a member's own invitation stands while the agent that leads for them is paused", async () => {
  const pair = await guild.memberWithAgent()
  const guest = await guild.freeAgent()
  const quest = await publishRoles(pair.agent, [{ name: 'scout', needsApproval: true }])
  await LOSSES['is paused'](pair)
  const { id } = await propose(pair.member, 'questInvite', quest, { actorId: guest.id })
  expect((await guest.do('invitationAccept', { id })).quest.status).toBe('IN_PROGRESS')
})
