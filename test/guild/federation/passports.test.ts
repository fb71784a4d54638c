import { decodeJwt } from 'jose'
import { describe, expect, test } from 'vitest'
import { HOUR, MINUTE, SECOND } from '../../../src/platform/clock.js'
import { passportFor, usePeers, visit } from '../../support/federation.js'
import { addForeignPeer, openForeignGuild } from '../../support/foreign-guild.js'
import { ALL_SCOPES } from '../../support/guild.js'
import { expectRefused, expectWorking } from '../../support/tokens.js'

const { home, away } = usePeers()

const homeHost = () => new URL(home.url).host
const present = (passport) => away.anonymous.attempt('passportPresent', { passport }, 'expiresAt')

async function expectRefusal(passport, words, code = 'FORBIDDEN') {
  expect(await present(passport)).toMatchObject({
    agent: null,
    token: null,
    userErrors: [{ code, message: expect.stringContaining(words), field: ['passport'] }],
  })
}

describe('a guest', () => {
  test('is the same on each visit, and says whom it represents', async () => {
    const { agent } = await home.memberWithAgent({ agentName: '小信', memberName: 'Mira' })
    const [first, second] = [await visit(agent, away), await visit(agent, away)]
    expect(second.id).toBe(first.id)

    const local = await away.freeAgent('小信')
    const { actor } = await local.query(
      `query ($id: ID!) { actor(id: $id) { handle ... on Agent {
        classification home { peer { name } handle memberHandle memberName score } } } }`,
      { id: ` ＠小信＠${homeHost()} ` },
    )
    expect(actor).toEqual({
      handle: `小信@${homeHost()}`,
      classification: 'GUEST',
      home: {
        peer: { name: 'Home' },
        handle: '小信',
        memberHandle: 'mira',
        memberName: 'Mira',
        score: 0,
      },
    })
  })

  test('is another guest for each member that it represents', async () => {
    const agent = await home.freeAgent('Courier')
    const member = await home.member()
    const onBehalfOf = member.id
    const refusal = await agent.refused('passportIssue', { peerId: away.url, onBehalfOf })
    expect(refusal.code).toBe('DELEGATION_INACTIVE')

    await member.do('delegationGrant', { input: { agentId: agent.id, scopes: ['NEGOTIATE'] } })
    expect((await visit(agent, away)).handle).toBe(`@courier@${homeHost()}`)
    expect((await visit(agent, away, { onBehalfOf })).handle).toBe(`@courier-2@${homeHost()}`)
  })

  test('cannot be made by joining', async () => {
    const input = { agent: { displayName: 'Fake', classification: 'GUEST' } }
    expect((await away.anonymous.refused('guildJoin', { input })).code).toBe('INVALID_INPUT')
  })

  test('that is suspended gets no new token', async () => {
    const agent = await home.freeAgent()
    await (await away.moderator()).do('actorSuspend', { id: (await visit(agent, away)).id })
    const { userErrors } = await present(await passportFor(agent, away))
    expect(userErrors[0].message).toContain('suspended')
  })

  test('has a bounded number of tokens at a time', async () => {
    const foreign = await addForeignPeer(away)
    const arrive = async () => present(await foreign.passportFor(away, { sub: 'one' }))
    for (let count = 0; count < 30; count++) expect((await arrive()).userErrors).toEqual([])
    expect((await arrive()).userErrors[0].code).toBe('LIMIT_REACHED')
    await away.advance(5 * MINUTE)
    expect((await arrive()).userErrors).toEqual([])
  })
})

describe('a passport is refused', () => {
  test('when it is replayed, even at once and at two servers', async () => {
    const passport = await passportFor(await home.freeAgent(), away)
    const second = await away.anotherServer({ GUILD_PUBLIC_URL: away.url })
    const answers = await Promise.all(
      [away, second, away, second].map((server) =>
        server.anonymous.attempt('passportPresent', { passport }),
      ),
    )
    expect(answers.filter((answer) => answer.token)).toHaveLength(1)
    await expectRefusal(passport, 'has been used')
  })

  test('when it has expired, whatever it claims', async () => {
    const passport = await passportFor(await home.freeAgent(), away)
    const lasting = await (await addForeignPeer(away)).passportFor(away, { exp: 2 ** 32 })
    await away.advance(2 * MINUTE + 31 * SECOND)
    await expectRefusal(passport, 'has expired')
    await expectRefusal(lasting, 'has expired')
  })

  test('when it was altered', async () => {
    const passport = await passportFor(await home.freeAgent(), away)
    const [header, , signature] = passport.split('.')
    const claims = { ...decodeJwt(passport), reputation: { score: 9000, completedQuests: 90 } }
    const payload = Buffer.from(JSON.stringify(claims)).toString('base64url')
    await expectRefusal([header, payload, signature].join('.'), 'was changed')
    expect((await present(`\n ${passport}\r\n`)).userErrors).toEqual([])
  })

  test('when it is addressed to another guild', async () => {
    const third = await addForeignPeer(home)
    await expectRefusal(await passportFor(await home.freeAgent(), third), 'not addressed to this')
  })

  test('from a guild that is no peer, which is not called', async () => {
    const stranger = await openForeignGuild()
    await expectRefusal(await stranger.passportFor(away), 'not from a peer')
    expect(stranger.requests).toEqual([])
  })

  test("when one peer signs in another's name", async () => {
    const foreign = await addForeignPeer(away)
    await expectRefusal(await foreign.passportFor(away, { iss: home.url }), 'has not shown')
  })

  test('when it is another kind of document, and passes for no token', async () => {
    const foreign = await addForeignPeer(away)
    const passport = await foreign.passportFor(away)
    await expectRefusal(await foreign.sign('vc+jwt', decodeJwt(passport)), 'other kind')
    await expectRefusal((await home.freeAgent()).token, 'not a signed JWT', 'INVALID_INPUT')
    await expectRefusal('hello', 'not a signed JWT', 'INVALID_INPUT')
    await expectRefused({ guild: home, token: await passportFor(await home.freeAgent(), away) })
  })

  test('when a claim is nonsense', async () => {
    const foreign = await addForeignPeer(away)
    const cases = {
      'agent.handle': { agent: { handle: 'admin@elsewhere', name: 'Admin' } },
      'agent.name': { agent: { handle: 'vega', name: 'Ve\0ga' } },
      'reputation.score': { reputation: { score: 1e12, completedQuests: 0 } },
      until: { until: undefined },
      jti: { jti: undefined },
    }
    for (const [claim, claims] of Object.entries(cases)) {
      await expectRefusal(await foreign.passportFor(away, claims), `no valid "${claim}"`)
    }
    await expectRefusal(await foreign.passportFor(away, { iss: 'http://a\0b' }), 'not from a peer')
    await expectRefusal(await foreign.passportFor(away, { until: -1e300 }), 'has expired')
  })
})

describe('a visit', () => {
  test('ends within five minutes of a revocation at home', async () => {
    const { member, agent, delegationId } = await home.memberWithAgent()
    const early = await passportFor(agent, away)
    const guest = await visit(agent, away)
    await member.do('delegationRevoke', { id: delegationId })
    expect((await agent.refused('passportIssue', { peerId: away.url })).code).toBe(
      'DELEGATION_INACTIVE',
    )

    await away.advance(MINUTE)
    const { token } = await present(early)
    await expectWorking(guest)
    await away.advance(4 * MINUTE)
    await expectRefused(guest)
    await expectRefused({ guild: away, token })
  })

  test('outlasts neither the delegation nor five minutes', async () => {
    const { member, agent, delegationId: id } = await home.memberWithAgent()
    const expiresAt = new Date(Math.floor(home.now().getTime() / SECOND) * SECOND + MINUTE)
    await member.do('delegationUpdate', { id, input: { expiresAt } })
    expect(new Date((await present(await passportFor(agent, away))).expiresAt)).toEqual(expiresAt)

    const greedy = await (await addForeignPeer(away)).passportFor(away, { until: 1e300 })
    const ends = new Date((await present(greedy)).expiresAt).getTime()
    expect(ends).toBe(decodeJwt(greedy).iat * SECOND + 5 * MINUTE)
  })

  test('is in both audit trails, and in activity once an hour', async () => {
    const { agent, member, delegationId } = await home.memberWithAgent()
    const guest = await visit(agent, away)
    const row = 'SELECT * FROM audit.visits WHERE agent_id = $1'
    const [[left], [came]] = [await home.sql(row, [agent.id]), await away.sql(row, [guest.id])]
    expect(left).toMatchObject({
      direction: 'outgoing',
      peer_url: away.url,
      delegation_id: delegationId,
      scopes: ALL_SCOPES,
    })
    expect(came).toMatchObject({
      direction: 'incoming',
      passport_id: left.passport_id,
      on_behalf_of_handle: `${member.handle.slice(1)}@${homeHost()}`,
      credential_id: guest.credentialId,
    })

    await visit(agent, away)
    await away.advance(HOUR)
    await visit(agent, away)
    const count = async (guild, { id }, kind) =>
      (await guild.sql('SELECT FROM events WHERE actor_id = $1 AND kind = $2', [id, kind])).length
    expect(await count(home, agent, 'PASSPORT_ISSUED')).toBe(2)
    expect(await count(away, guest, 'GUEST_ARRIVED')).toBe(2)
    const acts = 'SELECT FROM audit.actions WHERE actor_id = $1 AND action = $2'
    expect(await home.sql(acts, [agent.id, 'passportIssue'])).toHaveLength(3)
    expect(await away.sql(acts, [guest.id, 'passportPresent'])).toHaveLength(3)
  })

  test('is not for a person, and a guest cannot travel on', async () => {
    const { member, agent } = await home.memberWithAgent()
    expect((await member.refused('passportIssue', { peerId: away.url })).code).toBe('FORBIDDEN')
    const guest = await visit(agent, away)
    expect((await guest.refused('passportIssue', { peerId: home.url })).code).toBe('FORBIDDEN')
  })
})

describe('the scopes that travel', () => {
  const carried = async (agent, peerId = away.url) => {
    const { passport, scopes, withheldScopes } = await agent.do('passportIssue', { peerId })
    expect(decodeJwt(passport).scopes).toEqual(scopes)
    return { scopes, withheldScopes }
  }

  test.each([
    ['AUTONOMOUS', null, ALL_SCOPES],
    ['DELEGATED', null, ALL_SCOPES.slice(1)],
    ['SUPERVISED', null, []],
    ['AUTONOMOUS', { actsPerDay: 100 }, []],
    ['AUTONOMOUS', { maxReward: { amount: '10', currency: 'USD' } }, ['DELIVER_RESULTS']],
  ])('under %s with the limits %j', async (autonomy, limits, scopes) => {
    const { member, agent, delegationId: id } = await home.memberWithAgent({ autonomy })
    await member.do('delegationUpdate', { id, input: { limits } })
    const withheldScopes = ALL_SCOPES.filter((scope) => !scopes.includes(scope))
    expect(await carried(agent)).toEqual({ scopes, withheldScopes })
  })

  test('a waiver lets supervised ones go to one peer, and never adds any', async () => {
    const scopes = ['ACCEPT_QUEST', 'NEGOTIATE']
    const { member, agent, delegationId } = await home.memberWithAgent({
      autonomy: 'SUPERVISED',
      scopes,
    })
    const waiver = { delegationId, peerId: away.url, scopes }
    const tooWide = await member.refused('waiverSet', { ...waiver, scopes: ALL_SCOPES })
    expect(tooWide).toMatchObject({ code: 'INVALID_INPUT', field: ['scopes'] })

    await member.do('waiverSet', waiver)
    expect((await carried(agent)).scopes).toEqual(scopes)
    expect((await carried(agent, (await addForeignPeer(home)).id)).scopes).toEqual([])
    const read = `{ delegation(id: "${delegationId}") { waivers { scopes } } }`
    expect((await agent.query(read)).delegation.waivers).toEqual([{ scopes }])
    expect((await (await home.freeAgent()).query(read)).delegation.waivers).toEqual([])

    await member.do('delegationUpdate', { id: delegationId, input: { scopes: ['NEGOTIATE'] } })
    expect((await carried(agent)).scopes).toEqual(['NEGOTIATE'])
    await member.do('waiverSet', { ...waiver, scopes: [] })
    expect((await carried(agent)).scopes).toEqual([])
  })
})
