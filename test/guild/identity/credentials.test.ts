import { createLocalJWKSet, decodeJwt, decodeProtectedHeader, jwtVerify } from 'jose'
import { beforeAll, describe, expect, test } from 'vitest'
import { DAY, MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { publish } from '../../support/quests.js'
import { connected, expectRefused, expectWorking, FORBIDDEN } from '../../support/tokens.js'
import { Visitor } from '../../support/visitor.js'

const guild = useGuild()
guild.logsStatements = true
let moderator

beforeAll(async () => {
  moderator = await guild.moderator()
})

/** The same actor with another token, which this does not use. */
function holding({ id, handle }, { token }) {
  return new Visitor(guild, token, { id, handle: handle.slice(1) })
}

const rotate = async (actor) => holding(actor, await actor.do('credentialRotate'))
const issue = async (issuer, actor, args = {}) =>
  holding(actor, await issuer.do('credentialIssue', { actorId: actor.id, ...args }))

async function listed(reader, filter = 'first: 50') {
  const { credentials } = await reader.query(`{ credentials(${filter}) { nodes { id } } }`)
  return credentials.nodes.map((credential) => credential.id)
}

async function issuerOf(actor) {
  const query =
    'query ($id: ID!) { node(id: $id) { ... on Credential { current issuedBy { id } } } }'
  const { node } = await actor.query(query, { id: actor.credentialId })
  expect(node.current).toBe(true)
  return node.issuedBy?.id
}

test("a member lists their own and their agent's, an agent its own, a moderator anyone's", async () => {
  const { member, agent } = await guild.memberWithAgent()
  const spare = await issue(member, agent)
  await member.do('credentialRevoke', { id: spare.credentialId })
  const ofAgent = `actorId: "${agent.handle}"`

  expect(await listed(member, 'usable: true')).toEqual([agent.credentialId, member.credentialId])
  expect(await listed(member, 'usable: false')).toEqual([spare.credentialId])
  expect(await listed(agent)).toEqual([agent.credentialId, spare.credentialId])
  expect(await listed(moderator, ofAgent)).toEqual([agent.credentialId, spare.credentialId])
  expect(await listed(await guild.member('Eve'), ofAgent)).toEqual([])
})

describe('rotating a token', () => {
  test("keeps the old one until the new one's first use, which closes the old one's socket", async () => {
    const old = await guild.freeAgent()
    const socket = await connected(old)
    const fresh = await rotate(old)
    await expectWorking(old)

    await expectWorking(fresh)
    await expectRefused(old)
    expect((await socket.closed).code).toBe(FORBIDDEN)
  })

  test('keeps the old one for ten minutes at most, however often it is rotated', async () => {
    const old = await guild.freeAgent()
    await rotate(old)
    await guild.advance(9 * MINUTE)
    const fresh = await rotate(old)
    await guild.advance(MINUTE)
    await expectRefused(old)
    await expectWorking(fresh)
  })

  test('several times at once leaves one successor', async () => {
    const old = await guild.freeAgent()
    const successors = await Promise.all([1, 2, 3].map(() => rotate(old)))
    const answers = await Promise.all(successors.map((each) => each.request('{ viewer { id } }')))
    expect(answers.filter((answer) => answer.status === 200)).toHaveLength(1)
  })
})

describe('revoking a token', () => {
  test("ends its unused successor, and leaves the actor's other tokens", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const spare = await issue(member, agent)
    const successor = await rotate(agent)
    await member.do('credentialRevoke', { id: agent.credentialId })

    await expectRefused(agent)
    await expectRefused(successor)
    await expectWorking(spare)
    const again = await member.refused('credentialRevoke', { id: agent.credentialId })
    expect(again.code).toBe('INVALID_TRANSITION')
  })

  test('ends every token that was rotated from it, used or not', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const second = await rotate(agent)
    const third = await rotate(second)
    const socket = await connected(third)
    const unused = await rotate(third)
    await member.do('credentialRevoke', { id: agent.credentialId })

    for (const each of [second, third, unused]) await expectRefused(each)
    expect((await socket.closed).code).toBe(FORBIDDEN)
  })

  test('spares the successor that the revoker is using, until someone else revokes it', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const successor = await rotate(agent)
    await successor.do('credentialRevoke', { id: agent.credentialId })
    await expectWorking(successor)

    await member.do('credentialRevoke', { id: agent.credentialId })
    await expectRefused(successor)
  })

  test('leaves the token that an unused successor was to replace', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const lost = await rotate(agent)
    await member.do('credentialRevoke', { id: lost.credentialId })
    await expectWorking(agent)
  })

  test('is how its holder signs out', async () => {
    const agent = await guild.freeAgent()
    await agent.do('credentialRevoke', { id: agent.credentialId })
    expect(await expectRefused(agent)).toMatch(/revoked/)
  })

  test("is not for a stranger, nor for the member's own agent", async () => {
    const { member, agent } = await guild.memberWithAgent()
    for (const other of [agent, await guild.member('Eve')]) {
      const refusal = await other.refused('credentialRevoke', { id: member.credentialId })
      expect(refusal.code).toBe('NOT_FOUND')
    }
  })

  test("is audited as a moderator's act only when it took one", async () => {
    const { member, agent } = await guild.memberWithAgent()
    await member.do('credentialRevoke', { id: agent.credentialId })
    await moderator.do('credentialRevoke', { id: member.credentialId })
    const rows = await guild.sql(
      `SELECT as_moderator FROM audit.actions
       WHERE action = 'credentialRevoke' AND subject_id = ANY ($1) ORDER BY position`,
      [[agent.credentialId, member.credentialId]],
    )
    expect(rows).toEqual([{ as_moderator: false }, { as_moderator: true }])
  })
})

describe('recovering a lost token', () => {
  test('gives the same agent, with its delegation, to its owner', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const recovered = await issue(member, agent)
    await publish(recovered)
    expect(await issuerOf(recovered)).toBe(member.id)
    await expectWorking(agent)
  })

  test("is a moderator's job for a member, and no renewal removes that mark", async () => {
    const member = await guild.member()
    const recovered = await issue(moderator, member)
    const renewed = await issue(await rotate(recovered), member)
    expect(await issuerOf(renewed)).toBe(moderator.id)
  })

  test('is refused to a stranger, to any agent, and to a member who only delegates to it', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const rover = await guild.freeAgent()
    await member.do('delegationGrant', { input: { agentId: rover.id, scopes: ['NEGOTIATE'] } })
    const tries = [
      [await guild.member('Eve'), agent],
      [agent, agent],
      [agent, member],
      [member, rover],
    ]
    for (const [caller, { id: actorId }] of tries) {
      expect((await caller.refused('credentialIssue', { actorId })).code).toBe('FORBIDDEN')
    }
  })

  test('with revokeOthers ends the tokens and invites that a thief could have made', async () => {
    const { member: stolen, agent } = await guild.memberWithAgent()
    const spare = await issue(stolen, stolen)
    const observer = holding(stolen, await stolen.do('observerTokenCreate'))
    const { code: inviteCode } = await stolen.do('inviteCreate', { input: {} })
    const socket = await connected(observer)

    await expectWorking(await issue(stolen, stolen, { revokeOthers: true }))
    for (const each of [stolen, spare, observer]) await expectRefused(each)
    expect((await socket.closed).code).toBe(FORBIDDEN)
    const input = { agent: { displayName: 'Mole' }, inviteCode }
    expect((await guild.anonymous.refused('guildJoin', { input })).message).toMatch(/revoked/)
    await expectWorking(agent)
  })

  test('with revokeOthers ends the claim code that an agent kept', async () => {
    const input = { agent: { displayName: 'Scout' }, member: { displayName: 'Ada' } }
    const { member, memberClaimCode: code } = await guild.anonymous.do('guildJoin', { input })
    await moderator.do('credentialIssue', { actorId: member.id, revokeOthers: true })
    expect((await guild.anonymous.refused('memberClaim', { code })).message).toMatch(/revoked/)
  })
})

describe('an observer token', () => {
  test('reads and follows the guild as nobody, and cannot write or renew itself', async () => {
    const member = await guild.member()
    const observer = holding(member, await member.do('observerTokenCreate'))
    const stream = await observer.watchActivity('quest { id }', 'kinds: QUEST_POSTED')
    const { id } = await publish(member)
    expect(await stream.next()).toEqual({ quest: { id } })

    expect(await observer.query('{ viewer { id } }')).toEqual({ viewer: null })
    expect((await observer.refused('questCancel', { id })).code).toBe('FORBIDDEN')
    expect((await observer.refused('credentialRotate')).code).toBe('FORBIDDEN')
  })

  test("has none of a moderator's sight", async () => {
    const observer = holding(moderator, await moderator.do('observerTokenCreate'))
    expect(await listed(observer)).toEqual([])
  })

  test('is made by no agent, and ends at its time', async () => {
    const { member, agent } = await guild.memberWithAgent()
    expect((await agent.refused('observerTokenCreate')).code).toBe('FORBIDDEN')
    const observer = holding(member, await member.do('observerTokenCreate', { expiresInDays: 1 }))
    await guild.advance(DAY)
    await expectRefused(observer)
  })
})

describe('a new signing key', () => {
  test('signs new tokens on every server, signs nobody out, and is published', async () => {
    const other = await guild.anotherServer()
    const before = await other.freeAgent()
    await expectWorking(before)
    const { keyId } = await moderator.do('signingKeyRotate')
    const after = await other.freeAgent()
    expect(decodeProtectedHeader(after.token).kid).toBe(keyId)

    const published = await (await fetch(`${other.url}/.well-known/jwks.json`)).json()
    expect(published.keys.filter((key) => 'd' in key)).toEqual([])
    for (const agent of [before, after]) {
      await expectWorking(agent)
      const { payload } = await jwtVerify(agent.token, createLocalJWKSet(published))
      expect(payload.sub).toBe(agent.id)
    }
  })

  test('is made only by a moderator', async () => {
    expect((await (await guild.member()).refused('signingKeyRotate')).code).toBe('FORBIDDEN')
  })
})

test('no token or code is kept in the database or the log', async () => {
  const member = await guild.member()
  const keyed = () => ({ idempotencyKey: crypto.randomUUID() })
  const { token } = await member.do('credentialIssue', { actorId: member.id, ...keyed() })
  const { code } = await member.do('inviteCreate', { input: {}, ...keyed() })
  await guild.anonymous.do('guildJoin', {
    input: { agent: { displayName: 'S' }, inviteCode: code },
  })

  const [{ dump }] = await guild.sql(
    `SELECT schema_to_xml('public', true, false, '')::text AS dump`,
  )
  const kept = dump + JSON.stringify(guild.logs)
  expect(kept).toContain(member.id)
  const secrets = [token.split('.')[2], decodeJwt(token).secret, code, code.replaceAll('-', '')]
  expect(secrets.filter((secret) => kept.includes(secret))).toEqual([])
})
