import { describe, expect, test, vi } from 'vitest'
import { MINUTE, SECOND } from '../../../src/platform/clock.js'
import { passportFor, usePeers, visit } from '../../support/federation.js'
import { addForeignPeer, openForeignGuild } from '../../support/foreign-guild.js'
import { useGuild } from '../../support/guild.js'
import { connected, expectRefused, expectWorking, FORBIDDEN } from '../../support/tokens.js'

const { home, away } = usePeers()

const present = (passport) => away.anonymous.attempt('passportPresent', { passport })

test('a guild publishes its name, address and public keys', async () => {
  const document = await (await fetch(`${home.url}/.well-known/guild.json`)).json()
  const key = { kty: 'OKP', crv: 'Ed25519', alg: 'EdDSA', use: 'sig' }
  expect(document).toEqual({
    protocol: 1,
    name: 'Home',
    url: home.url,
    keys: [{ ...key, x: expect.any(String), kid: expect.any(String) }],
  })
})

describe('adding a peer', () => {
  test('calls nobody for someone who is no moderator', async () => {
    const foreign = await openForeignGuild()
    const member = await home.member()
    expect((await member.refused('peerAdd', { url: foreign.url })).code).toBe('FORBIDDEN')
    expect(foreign.requests).toEqual([])
  })

  test('takes an address as people type it, and only once', async () => {
    const [foreign, moderator] = [await openForeignGuild(), await home.moderator()]
    const typed = ` ＨＴＴＰ://${foreign.host}/.well-known/guild.json `
    const { peer } = await moderator.do('peerAdd', { url: typed }, 'peer { url }')
    expect(peer.url).toBe(foreign.url)
    expect((await moderator.refused('peerAdd', { url: foreign.url })).message).toContain('already')
    expect((await moderator.refused('peerAdd', { url: home.url })).message).toContain('itself')
    expect((await moderator.refused('peerAdd', { url: 'file:///x' })).code).toBe('INVALID_INPUT')
  })

  test.each([
    ['hangs', () => {}, 'within 3 seconds'],
    ['trickles', (_request, response) => response.write('{'), 'within 3 seconds'],
    ['hangs up', (request) => request.destroy(), 'could not be reached'],
    ['sends a page', (_request, response) => response.end('<html>'), 'as a guild does'],
    ['sends other JSON', (_request, response) => response.end('{"keys":1}'), 'as a guild does'],
    ['sends too much', (_request, response) => response.end(' '.repeat(300_000)), 'too large'],
    [
      'redirects',
      (_request, response) => response.writeHead(302, { location: '/elsewhere' }).end(),
      'as a guild does',
    ],
  ])('is refused if it %s', async (_what, answer, words) => {
    const foreign = Object.assign(await openForeignGuild(), { answer })
    const refusal = await (await home.moderator()).refused('peerAdd', { url: foreign.url })
    expect(refusal).toMatchObject({ code: 'PEER_UNAVAILABLE', field: ['url'] })
    expect(refusal.message).toContain(words)
    expect(foreign.requests).toEqual(['/.well-known/guild.json'])
    foreign.close()
  })

  test("is refused if it claims another guild's address", async () => {
    const foreign = await openForeignGuild()
    const document = JSON.stringify({ ...foreign.document(), url: away.url })
    foreign.answer = (_request, response) => response.end(document)
    const refusal = await (await home.moderator()).refused('peerAdd', { url: foreign.url })
    expect(refusal.message).toContain(`its address is ${away.url}`)
  })
})

describe('a guild that only one side has added', () => {
  const third = useGuild()

  test('issues passports that the other refuses', async () => {
    await (await third.moderator()).do('peerAdd', { url: away.url })
    const { userErrors } = await present(await passportFor(await third.freeAgent(), away))
    expect(userErrors[0].message).toContain('not from a peer')
    const local = await away.freeAgent()
    expect((await local.refused('passportIssue', { peerId: third.url })).code).toBe('NOT_FOUND')
  })

  test('has at most 20 peers', async () => {
    const moderator = await third.moderator()
    const add = async () => moderator.attempt('peerAdd', { url: (await openForeignGuild()).url })
    for (let count = 1; count < 20; count++) expect((await add()).userErrors).toEqual([])
    expect((await add()).userErrors[0].code).toBe('LIMIT_REACHED')
  })
})

describe('keys', () => {
  test('may rotate, twice in a row', async () => {
    const [agent, moderator] = [await home.freeAgent(), await home.moderator()]
    const early = await passportFor(agent, away)
    for (const _rotation of [1, 2]) {
      await moderator.do('signingKeyRotate')
      await expectWorking(await visit(agent, away))
    }
    expect((await present(early)).userErrors).toEqual([])
  })

  test('that were retired or withdrawn stop working within ten minutes', async () => {
    const foreign = await addForeignPeer(away)
    const [retired] = foreign.keys
    await foreign.rotate(away.now())
    await away.advance(10 * MINUTE)
    const late = await present(await foreign.passportFor(away, {}, retired))
    expect(late.userErrors[0].message).toContain('has retired')

    await foreign.rotate(away.now())
    const withdrawn = foreign.keys.splice(1, 1)[0]
    await away.advance(10 * MINUTE)
    const forged = await present(await foreign.passportFor(away, {}, withdrawn))
    expect(forged.userErrors[0].message).toContain('has not shown')
  })

  test('that do not exist make the guild ask once in ten seconds', async () => {
    const foreign = await addForeignPeer(away)
    const [unknown] = (await openForeignGuild()).keys
    const forge = async () => present(await foreign.passportFor(away, {}, unknown))
    await Promise.all([forge(), forge()])
    await forge()
    expect(foreign.requests).toHaveLength(2)
    await away.advance(10 * SECOND)
    await forge()
    expect(foreign.requests).toHaveLength(3)
  })

  test('stand while their peer hangs, and no transaction waits for it', async () => {
    const foreign = await addForeignPeer(away)
    await away.advance(10 * MINUTE)
    const waiting = []
    foreign.answer = (request) => waiting.push(request)
    const presented = present(await foreign.passportFor(away))
    await vi.waitUntil(() => waiting.length > 0, { timeout: 20 * SECOND })

    const open = await away.sql(
      `SELECT FROM pg_stat_activity WHERE datname = current_database() AND query ILIKE '%peers%'
       AND state = 'idle in transaction'`,
    )
    expect(open).toEqual([])
    waiting[0].destroy()
    expect((await presented).userErrors).toEqual([])
  })
})

test("removing a peer ends its guests' tokens and passports, and keeps their names", async () => {
  const agent = await home.freeAgent()
  const [guest, passport] = [await visit(agent, away), await passportFor(agent, away)]
  const socket = await connected(guest)
  const moderator = await away.moderator()

  await moderator.do('peerRemove', { id: home.url })
  await expectRefused(guest)
  expect((await socket.closed).code).toBe(FORBIDDEN)
  expect((await present(passport)).userErrors[0].message).toContain('not from a peer')
  const { peers } = await moderator.query('{ peers { nodes { url } } }')
  expect(peers.nodes).not.toContainEqual({ url: home.url })

  await moderator.do('peerAdd', { url: home.url })
  await expectRefused(guest)
  expect((await visit(agent, away)).id).toBe(guest.id)
})

test('an agent can list the peers that it has visited', async () => {
  const agent = await home.freeAgent()
  const visited = async () =>
    (await agent.query('{ peers(visited: true) { nodes { url } } }')).peers
  expect((await visited()).nodes).toEqual([])
  await passportFor(agent, away)
  expect((await visited()).nodes).toEqual([{ url: away.url }])
})
