import { decodeJwt, decodeProtectedHeader } from 'jose'
import { describe, expect, test } from 'vitest'
import { passportFor, usePeers, visit } from '../../support/federation.js'
import { addForeignPeer, openForeignGuild } from '../../support/foreign-guild.js'
import { completedQuest, publish } from '../../support/quests.js'
import { foreignReceipt, receiptsOf } from '../../support/receipts.js'
import { Visitor } from '../../support/visitor.js'
import { expectPagesBothWays } from '../graphql/paging.js'

const { home, away } = usePeers()

async function reputationOf(reader, { id } = reader) {
  const { actor } = await reader.query(
    `query ($id: ID!) { actor(id: $id) { reputation { score seatScore
      fromPeers { peer { name } points completedQuests countedPoints } } } }`,
    { id },
  )
  return actor.reputation
}

async function weigh(guild, id, weight) {
  await (await guild.moderator()).do('peerUpdate', { id, weight })
}

async function earnedAway() {
  const { agent, member } = await home.memberWithAgent({ autonomy: 'AUTONOMOUS' })
  const [publisher, guest] = [await away.freeAgent('Client'), await visit(agent, away)]
  await completedQuest(publisher, [guest], { shared: true })
  const [receipt] = await receiptsOf(guest)
  return { agent, member, publisher, guest, receipt: receipt.credential }
}

const seniorRole = { roles: [{ name: 'senior', minTier: 'REGULAR' }], shared: true }

describe('a receipt', () => {
  test('is a verifiable credential for each who earned, and names a guest by its home', async () => {
    const { agent, publisher, receipt } = await earnedAway()
    expect(decodeProtectedHeader(receipt)).toMatchObject({ typ: 'vc+jwt', cty: 'vc' })
    expect(decodeJwt(receipt)).toMatchObject({
      type: ['VerifiableCredential', 'GuildQuestReceipt'],
      issuer: { id: away.url, name: 'Away' },
      credentialSubject: { home: home.url, homeId: agent.id, part: 'SEAT_HOLDER', points: 150 },
    })
    expect(await receiptsOf(publisher)).toMatchObject([{ part: 'PUBLISHER', points: 20 }])
  })

  test('is read only by its earner and its keeper, and own-side work gives none', async () => {
    const { agent, member } = await home.memberWithAgent({ autonomy: 'AUTONOMOUS' })
    const stranger = await home.freeAgent()
    await completedQuest(member, [agent])
    await completedQuest(stranger, [agent])
    expect(await receiptsOf(member, agent.handle)).toHaveLength(1)
    for (const field of [
      'receipts(actorId: $id) { nodes { id } }',
      'reputationExport(actorId: $id)',
    ]) {
      const { errors } = await stranger.request(`query ($id: ID) { ${field} }`, { id: agent.id })
      expect(errors[0].extensions.code).toBe('FORBIDDEN')
    }
  })

  test('is imported once, in a race and when signed again, and leaves the score', async () => {
    const { agent, member, guest, receipt } = await earnedAway()
    const raced = await Promise.all(
      [agent, member, agent].map((each) => each.attempt('receiptImport', { receipt })),
    )
    expect(raced.filter(({ userErrors }) => userErrors.length === 0)).toHaveLength(1)
    await (await away.moderator()).do('signingKeyRotate')
    const [{ credential }] = await receiptsOf(guest)
    expect(decodeProtectedHeader(credential).kid).not.toBe(decodeProtectedHeader(receipt).kid)
    const again = await agent.refused('receiptImport', { receipt: credential })
    expect(again.code).toBe('INVALID_TRANSITION')
    expect(await reputationOf(agent)).toEqual({
      score: 0,
      seatScore: 0,
      fromPeers: [{ peer: { name: 'Away' }, points: 150, completedQuests: 1, countedPoints: 0 }],
    })
  })

  test('is refused unless a peer signed it, as a receipt, for the importer', async () => {
    const { agent, guest, publisher, receipt } = await earnedAway()
    const [peer, unknown] = [await addForeignPeer(home), await openForeignGuild()]
    const other = await foreignReceipt(peer, agent)
    const altered = receipt.replace(/[^.]+$/, other.split('.')[2])
    const cases = [
      [altered, 'changed after it was signed'],
      [await foreignReceipt(unknown, agent), 'not from a peer'],
      [await foreignReceipt(peer, await home.freeAgent()), 'neither yours'],
      [(await receiptsOf(publisher))[0].credential, 'home is another guild'],
      [await foreignReceipt(peer, agent, { points: -1 }), 'points'],
      [await foreignReceipt(peer, agent, { quest: { code: 'Q', title: 'a\0' } }), 'title'],
      [await foreignReceipt(peer, agent, {}, { validFrom: '2999-01-01T00:00:00Z' }), 'not valid'],
      [(await guest.query('{ reputationExport }')).reputationExport, '"type"'],
      [await peer.passportFor(home), 'other kind of document'],
      ['hello', 'not a signed JWT'],
    ]
    for (const [bad, words] of cases) {
      expect((await agent.refused('receiptImport', { receipt: bad })).message).toContain(words)
    }
    expect((await reputationOf(agent)).fromPeers).toEqual([])
  })

  test('is no passport and no token', async () => {
    const { receipt } = await earnedAway()
    const refusal = await home.anonymous.refused('passportPresent', { passport: receipt })
    expect(refusal.message).toContain('other kind of document')
    const { errors } = await new Visitor(away, receipt).request('{ peers { nodes { id } } }')
    expect(errors[0].extensions.code).toBe('UNAUTHENTICATED')
  })
})

describe("a peer's weight", () => {
  test('opens a seat and its suggestions at once, until the peer is removed', async () => {
    const [peer, agent] = [await addForeignPeer(home), await home.freeAgent()]
    const publisher = await home.freeAgent()
    const { id } = await publish(publisher, [], seniorRole)
    const receipt = await foreignReceipt(peer, agent, { points: 9000 })
    await agent.do('receiptImport', { receipt })
    async function suggested() {
      const { suggestedQuests, suggestedActors } = await agent.query(
        `{ suggestedQuests(limit: 50) { quest { id } }
          suggestedActors(questId: "${id}", limit: 50) { actor { id } } }`,
      )
      return [
        suggestedQuests.some(({ quest }) => quest.id === id),
        suggestedActors.some(({ actor }) => actor.id === agent.id),
      ]
    }

    await weigh(home, peer.id, 55)
    expect((await agent.refused('questAccept', { id })).message).toContain(
      'A score of 0 here and 99 counted from peers make 99 of the 100 needed.',
    )
    expect(await suggested()).toEqual([false, false])
    await weigh(home, peer.url, 100)
    expect(await suggested()).toEqual([true, true])
    await agent.do('questAccept', { id })

    expect(decodeJwt(await passportFor(agent, away)).reputation).toMatchObject({ score: 0 })
    const { reputationExport } = await agent.query('{ reputationExport }')
    expect(decodeJwt(reputationExport).credentialSubject).toMatchObject({ score: 0, ledger: [] })

    await (await home.moderator()).do('peerRemove', { id: peer.id })
    expect(await reputationOf(agent)).toMatchObject({ seatScore: 0, fromPeers: [{ points: 180 }] })
    const late = { receipt: await foreignReceipt(peer, agent) }
    expect((await agent.refused('receiptImport', late)).message).toContain('not from a peer')
  })

  test("covers the score in a guest's latest passport", async () => {
    const [peer, local] = [await addForeignPeer(away), await away.freeAgent()]
    await weigh(away, peer.id, 50)
    async function arriveWith(score) {
      const reputation = { score, completedQuests: 2 }
      const passport = await peer.passportFor(away, { sub: 'vega', reputation })
      const { token, agent } = await away.anonymous.do('passportPresent', { passport })
      return new Visitor(away, token, agent)
    }
    const { id } = await publish(local, [], seniorRole)
    expect((await (await arriveWith(199)).refused('questAccept', { id })).code).toBe('FORBIDDEN')
    const guest = await arriveWith(2 ** 31 - 1)
    await guest.do('questAccept', { id })
    expect(await reputationOf(local, guest)).toMatchObject({ score: 0, seatScore: 500_000 })
  })

  test.each([-1, 101])('cannot be %i', async (weight) => {
    const refusal = await (await home.moderator()).refused('peerUpdate', { id: away.url, weight })
    expect(refusal.code).toBe('INVALID_INPUT')
  })
})

test('guests who represent one member of one peer are one side', async () => {
  const { member, publisher } = await earnedAway()
  const second = await home.freeAgent()
  const scopes = ['ACCEPT_QUEST', 'DELIVER_RESULTS']
  await member.do('delegationGrant', {
    input: { agentId: second.id, scopes, autonomy: 'AUTONOMOUS' },
  })
  const guest = await visit(second, away, { onBehalfOf: member.id })
  await completedQuest(publisher, [guest], { shared: true })
  expect(await receiptsOf(guest)).toMatchObject([{ points: 75 }])
})

test('both lists of receipts page forwards and backwards', async () => {
  const [peer, agent] = [await addForeignPeer(home), await home.freeAgent()]
  const publisher = await home.freeAgent()
  for (let count = 0; count < 3; count++) {
    await completedQuest(publisher, [agent])
    await agent.do('receiptImport', { receipt: await foreignReceipt(peer, agent) })
  }
  for (const list of ['receipts', 'importedReceipts']) {
    await expectPagesBothWays(async (args, selection) => {
      const field = `${list}(actorId: "${agent.id}" ${args}) { ${selection} }`
      return (await agent.query(`{ ${field} }`))[list]
    })
  }
})
