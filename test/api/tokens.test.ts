import { decodeJwt, decodeProtectedHeader, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose'
import { NIL } from 'uuid'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { SECOND } from '../../src/platform/clock.js'
import { anEvent, commitEvents } from '../support/events.js'
import { useGuild } from '../support/guild.js'
import { publish } from '../support/quests.js'
import { expectRefused, FORBIDDEN, forgedFromDatabase } from '../support/tokens.js'
import { overBoth, problemsOf } from '../support/transports.js'

const guild = useGuild()

const VIEWER = '{ viewer { id } }'

/** Everything that a stream delivers before its socket is closed. */
async function drain(stream) {
  const items = []
  const reading = async () => {
    for (;;) items.push(await stream.next())
  }
  await expect(reading()).rejects.toMatchObject({ code: FORBIDDEN })
  return items
}

test('a token names its actor on both transports', async () => {
  const agent = await guild.freeAgent()
  expect(await overBoth(agent, VIEWER)).toEqual({ data: { viewer: { id: agent.id } } })
})

test("the scheme's letter case and extra spaces do not matter, but the scheme does", async () => {
  const { id, token } = await guild.freeAgent()
  const send = (authorization) => guild.anonymous.request(VIEWER, {}, { authorization })
  expect((await send(`bearer   ${token} `)).data).toEqual({ viewer: { id } })
  expect(problemsOf(await send(token))).toEqual([
    { code: 'UNAUTHENTICATED', message: 'Authorization must be "Bearer <token>".' },
  ])
})

describe('a bad token is refused, and never taken for none', () => {
  let token
  let guildKey

  beforeAll(async () => {
    token = (await guild.freeAgent()).token
    guildKey = (await guild.sql('SELECT private_jwk FROM signing_keys'))[0].private_jwk
  })

  function resigned(key, { header = {}, claims = {} } = {}) {
    return new SignJWT({ ...decodeJwt(token), ...claims })
      .setProtectedHeader({ ...decodeProtectedHeader(token), ...header })
      .sign(key)
  }

  test.for([
    ['nonsense', () => 'a.b.c'],
    ['cut short', () => token.slice(0, -5)],
    ['unsigned', () => new UnsecuredJWT(decodeJwt(token)).encode()],
    ['signed by another key', async () => resigned((await generateKeyPair('EdDSA')).privateKey)],
    ['with a key id that is no text', () => resigned(guildKey, { header: { kid: { a: 1 } } })],
    ['with a key id that the guild lacks', () => resigned(guildKey, { header: { kid: NIL } })],
    [
      'keyed with the public key as a shared secret',
      () => resigned(Buffer.from(guildKey.x, 'base64url'), { header: { alg: 'HS256' } }),
    ],
    ['without an expiry', () => resigned(guildKey, { claims: { exp: undefined } })],
    ['of another type', () => resigned(guildKey, { header: { typ: 'JWT' } })],
    ['for another audience', () => resigned(guildKey, { claims: { aud: 'elsewhere' } })],
  ])('%s', async ([, make]) => {
    expect(await expectRefused({ guild, token: await make() })).toMatch(/not issued by this guild/)
  })

  test("naming another actor than its credential's", async () => {
    const claims = { sub: (await guild.freeAgent()).id }
    expect(await expectRefused({ guild, token: await resigned(guildKey, { claims }) })).toMatch(
      /revoked/,
    )
  })
})

test('whoever reads the database cannot sign a working token', async () => {
  const agent = await guild.freeAgent()
  const forged = (secretOf?) => forgedFromDatabase(guild, agent.credentialId, secretOf)
  await expectRefused(await forged())
  for (const guess of [undefined, null, '', 7]) await expectRefused(await forged(() => guess))

  const { token } = await forged(() => decodeJwt(agent.token).secret)
  expect((await guild.withToken(token)).id).toBe(agent.id)
})

test.for([
  ['the same server', async () => guild],
  ['another server', () => guild.anotherServer()],
])('revoking a token closes its socket on %s, and nothing later reaches it', async ([, find]) => {
  const server = await find()
  const { member, agent } = await guild.memberWithAgent()
  const bystander = await member.at(server).watchActivity('quest { title }', 'kinds: QUEST_POSTED')
  const stream = await agent.at(server).watchActivity('quest { title }', 'kinds: QUEST_POSTED')
  await publish(member, ['scout'], { title: 'Before' })
  expect(await stream.next()).toEqual({ quest: { title: 'Before' } })

  const delivered = drain(stream)
  await member.do('credentialRevoke', { id: agent.credentialId })
  await publish(member, ['scout'], { title: 'After' })

  expect(await delivered).toEqual([])
  expect((await bystander.take(2)).at(-1)).toEqual({ quest: { title: 'After' } })
  expect(await expectRefused(agent.at(server))).toMatch(/revoked/)
})

test('a stream holds back even while its socket has not heard of the revocation', async () => {
  const agent = await guild.freeAgent()
  const publisher = await guild.freeAgent()
  const stream = await agent.watchActivity('kind')
  const witness = await publisher.watchActivity('kind')
  await publish(publisher)
  await stream.next()

  // The socket does not listen for this kind of entry, so only the stream's own check can notice.
  await guild.sql('UPDATE credentials SET revoked_at = now() WHERE id = $1', [agent.credentialId])
  const entry = { kind: 'A_NEW_KIND', audience: 'AUDIT', targetId: agent.id }
  await commitEvents(guild, [anEvent('changed', entry)])
  const delivered = drain(stream)
  await publish(publisher)
  await witness.take(2)

  const announcement = { kind: 'CREDENTIAL_REVOKED', audience: 'ACTORS', targetId: agent.id }
  await commitEvents(guild, [anEvent('revoked', announcement)])
  expect(await delivered).toEqual([])
})

test('an idle socket is closed when its token expires', async () => {
  const agent = await guild.freeAgent()
  const expiry = decodeJwt(agent.token).exp * SECOND
  // The clock stands still until the socket is up, so that a slow machine cannot miss the moment.
  const clock = vi.spyOn(guild, 'now').mockReturnValue(new Date(expiry - 1))
  onTestFinished(() => clock.mockRestore())

  const socket = agent.socket()
  expect((await socket.request(VIEWER)).data).toEqual({ viewer: { id: agent.id } })
  clock.mockReturnValue(new Date(expiry + SECOND))
  expect(await socket.closed).toEqual({
    code: FORBIDDEN,
    reason: 'The token has expired or was revoked',
  })
  expect(await expectRefused(agent)).toMatch(/expired/)
})

test('a server that stops tells its sockets to go elsewhere', async () => {
  const other = await guild.anotherServer()
  const socket = (await guild.freeAgent()).at(other).socket()
  await socket.request(VIEWER)
  await other.server.stop()
  expect((await socket.closed).code).toBe(1001)
})
