import { beforeAll, describe, expect, test, vi } from 'vitest'
import {
  CALLS_PER_CALLER,
  CALLS_PER_PEER,
  REST,
} from '../../../src/guild/integrations/federation/search/call-limits.js'
import { LISTINGS_QUERY } from '../../../src/guild/integrations/federation/search/protocol.js'
import { addPeer, usePeers, visit } from '../../support/federation.js'
import { useMockPeer } from '../../support/mock-peer.js'

// With a rate limit, callers take turns as they do in production.
const { home, away } = usePeers({ GUILD_RATE_LIMIT: '100000' })

const SEARCH = `query ($text: String, $kinds: [SearchKind!], $skills: [String!], $limit: Int) {
  search(text: $text, kinds: $kinds, skills: $skills, limit: $limit) {
    results {
      kind id code handle title summary skills freeSeats reward { amount currency } deadline
      home { name url peer { url } } quest { code } agent { handle }
    }
    silentPeers { peer { url } reason }
  }
}`

const LISTING = { kind: 'QUEST', id: 'q1', code: 'QUEST-1', title: 'Far away', skills: [] }
const PATIENCE = { timeout: 20_000 }

const search = async (visitor, args = {}) => (await visitor.query(SEARCH, args)).search
const titles = async (visitor, args) =>
  (await search(visitor, args)).results.map(({ title }) => title)
const silence = (peer, reason) => [{ peer: { url: peer.url }, reason }]
const publish = async (visitor, input) => (await visitor.do('questPublish', { input })).quest

let seeker
let client

beforeAll(async () => {
  seeker = await home.freeAgent('Seeker')
  client = await away.member('Client')
})

describe('sharing', () => {
  test('a quest is local until its publisher shares it', async () => {
    const { id } = await publish(client, { title: 'Lighthouse' })
    const listed = async (shared) =>
      (
        await client.query(
          `{ quests(search: "lighthouse", shared: ${shared}) { nodes { shared } } }`,
        )
      ).quests.nodes
    expect(await titles(seeker, { text: 'lighthouse' })).toEqual([])
    expect([await listed(true), await listed(false)]).toEqual([[], [{ shared: false }]])

    await client.do('questUpdate', { id, input: { shared: true } })
    await client.do('questUpdate', { id, input: { shared: null, tags: ['sea'] } })
    expect(await titles(seeker, { text: 'lighthouse' })).toEqual(['Lighthouse'])
    expect([await listed(true), await listed(false)]).toEqual([[{ shared: true }], []])

    await client.do('questUpdate', { id, input: { shared: false } })
    expect(await titles(seeker, { text: 'lighthouse' })).toEqual([])
  })

  test('an approval says that the quest would be shared', async () => {
    const { member, agent } = await away.memberWithAgent({
      autonomy: 'SUPERVISED',
      agentName: 'Aide',
    })
    const input = { title: 'Bridge', shared: true }
    const { approval } = await agent.attempt('questPublish', { input })
    await member.do('approvalGrant', { id: approval.id })
    const [{ id }] = (await search(seeker, { text: 'bridge' })).results
    await agent.attempt('questUpdate', { id, input: { shared: true } })
    const { approvals } = await member.query('{ approvals { nodes { summary } } }')
    const saysShared = { summary: expect.stringContaining('shared with peer guilds') }
    expect(approvals.nodes).toEqual([saysShared, saysShared])
  })

  test('an agent is shared by itself or its keeper, and is not found while suspended', async () => {
    const { member, agent } = await away.memberWithAgent({ agentName: 'Vega' })
    const share = { id: agent.id, input: { shared: true } }
    expect((await client.refused('agentUpdate', share)).code).toBe('FORBIDDEN')
    expect(await titles(seeker, { text: 'vega' })).toEqual([])

    await member.do('agentUpdate', share)
    expect((await search(seeker, { text: 'vega' })).results).toMatchObject([
      { kind: 'AGENT', id: agent.id, handle: 'vega', agent: null, home: { name: 'Away' } },
    ])
    const { agents } = await client.query('{ agents(shared: true) { nodes { handle shared } } }')
    expect(agents.nodes).toEqual([{ handle: 'vega', shared: true }])
    await agent.do('agentUpdate', { input: { shared: false } })
    expect(await titles(seeker, { text: 'vega' })).toEqual([])

    await agent.do('agentUpdate', share)
    await (await away.moderator()).do('actorSuspend', { id: agent.id, reason: 'Noise.' })
    expect(await titles(seeker, { text: 'vega' })).toEqual([])
  })

  test('a guest cannot be shared, is not listed by its host, and searches no peer through it', async () => {
    const guest = await visit(await home.freeAgent('Wanderer'), away)
    expect((await guest.refused('agentUpdate', { input: { shared: true } })).code).toBe('FORBIDDEN')
    expect(await titles(client, { text: 'wanderer' })).toEqual([])

    const third = await useMockPeer(away)
    await publish(client, { title: 'Orchard, shared', shared: true })
    await publish(client, { title: 'Orchard, local' })
    expect(await titles(guest, { text: 'orchard' })).toEqual(['Orchard, shared'])
    expect(third.calls).toEqual([])
  })
})

describe('a search', () => {
  test('labels each result with its home, and links those that are here', async () => {
    const here = await publish(seeker, { title: '绘制沼泽地图' })
    const deadline = '2099-01-01T00:00:00.000Z'
    const reward = { amount: '12.5', currency: '金币' }
    const roles = [{ name: 'Surveyor', count: 2, skills: ['GIS'] }]
    const description = `Line one\r\n\u0007${'🗺'.repeat(300)}!`
    const input = { title: '海岸地图', description, reward, deadline, roles, shared: true }
    const there = await publish(client, input)

    const { results, silentPeers } = await search(seeker, { text: '地图' })
    expect(silentPeers).toEqual([])
    expect(results).toMatchObject([
      { id: here.id, freeSeats: 1, home: { name: 'Home', url: home.url, peer: null } },
      { id: there.id, freeSeats: 2, skills: ['GIS'], reward, deadline, quest: null },
    ])
    expect(results[0].quest.code).toBe(results[0].code)
    expect(results[1].home).toEqual({ name: 'Away', url: away.url, peer: { url: away.url } })
    expect(results[1].summary).toMatch(/^Line one 🗺+…$/u)
    expect(await titles(seeker, { skills: [' ｇｉｓ '] })).toEqual(['海岸地图'])
    expect(await titles(seeker, { text: '地图', kinds: ['AGENT'] })).toEqual([])
  })

  test('gives the newest that can still be joined', async () => {
    const quests = []
    for (const title of ['Well 1', 'Well 2', 'Well 3', 'Well 4']) {
      quests.push(await publish(client, { title, shared: true }))
    }
    await client.do('questCancel', { id: quests[3].id })
    expect(await titles(seeker, { text: ' ＷＥＬＬ ', limit: 2 })).toEqual(['Well 3', 'Well 2'])
  })

  test('needs a token, and refuses bad input before it calls anyone', async () => {
    const peer = await useMockPeer(home)
    expect((await home.anonymous.request(SEARCH)).errors[0].extensions.code).toBe('UNAUTHENTICATED')
    const { errors } = await seeker.request(SEARCH, { limit: 21 })
    expect(errors[0].message).toBe('limit must be a whole number from 1 to 20.')
    expect(peer.calls).toEqual([])
  })

  test('is not passed on by a peer', async () => {
    const third = await useMockPeer(away)
    expect((await search(seeker)).silentPeers).toEqual([])
    expect(third.calls).toEqual([])
  })

  test('names a peer that has not added this guild, and finds it as soon as it has', async () => {
    await (await away.moderator()).do('peerRemove', { id: home.url })
    for (let round = 0; round < 4; round++) {
      expect((await search(seeker)).silentPeers).toEqual(silence(away, 'REFUSED'))
    }
    await addPeer(away, home)
    expect((await search(seeker)).silentPeers).toEqual([])
  })
})

describe('a peer that misbehaves', () => {
  const listing = (changes) => ({ data: { sharedListings: [{ ...LISTING, ...changes }] } })

  test.for([
    ['a web page', '<html>', 'MALFORMED'],
    ['other JSON', { data: { sharedListings: 7 } }, 'MALFORMED'],
    ['control characters', listing({ title: '\u001b[2J' }), 'MALFORMED'],
    ['a long title', listing({ title: 'x'.repeat(201) }), 'MALFORMED'],
    ['a code that is none', listing({ code: 'a b' }), 'MALFORMED'],
    ['an agent without a handle', listing({ kind: 'AGENT' }), 'MALFORMED'],
    ['too much', 'x'.repeat(300_000), 'TOO_LARGE'],
    ['errors', { errors: [{ message: 'No.' }] }, 'REFUSED'],
  ])('is named when it sends %s', async ([, body, reason]) => {
    const peer = await useMockPeer(home)
    peer.says(body)
    const { results, silentPeers } = await search(seeker, { text: 'seeker' })
    expect(results).toMatchObject([{ agent: { handle: 'seeker' } }])
    expect(silentPeers).toEqual(silence(peer, reason))
  })

  test('cannot pass its listings off as local, or send more than was asked for', async () => {
    const { id } = await publish(seeker, { title: 'Granary' })
    const peer = await useMockPeer(home, 'Home')
    const claimed = { ...LISTING, id, home: { url: home.url } }
    peer.lists([claimed, claimed, { ...LISTING, kind: 'AGENT', handle: 'extra' }])
    const { results } = await search(seeker, { text: 'nowhere', kinds: ['QUEST'], limit: 1 })
    expect(results).toMatchObject([{ id, quest: null, home: { url: peer.url } }])
  })

  test('is given up on when it hangs or is gone, and the others still count', async () => {
    await publish(client, { title: 'Ferry', shared: true })
    const [hanging, gone] = [await useMockPeer(home), await useMockPeer(home)]
    hanging.hangs()
    gone.close()
    expect(await search(seeker, { text: 'ferry' })).toMatchObject({
      results: [{ title: 'Ferry' }],
      silentPeers: [...silence(hanging, 'TIMED_OUT'), ...silence(gone, 'UNREACHABLE')],
    })
  })

  test("holds none of the caller's turns, and only so many of its calls", async () => {
    const peer = await useMockPeer(home)
    peer.hangs()
    const waiting = Array.from({ length: CALLS_PER_CALLER }, () => search(seeker))
    await vi.waitFor(() => expect(peer.calls).toHaveLength(CALLS_PER_CALLER), PATIENCE)
    expect((await search(seeker)).silentPeers).toEqual(silence(peer, 'BUSY'))

    for (const { response } of peer.calls) response.end('{"data":{"sharedListings":[]}}')
    for (const { silentPeers } of await Promise.all(waiting)) expect(silentPeers).toEqual([])
  })

  test("has only so many of a server's calls open", async () => {
    const peer = await useMockPeer(home)
    peer.hangs()
    const callers = []
    while (callers.length < CALLS_PER_PEER) {
      callers.push(...Array(CALLS_PER_CALLER).fill(await home.freeAgent()))
    }
    const waiting = callers.map((caller) => search(caller, { text: 'nowhere' }))
    await vi.waitFor(() => expect(peer.calls).toHaveLength(CALLS_PER_PEER), PATIENCE)
    const { silentPeers } = await search(seeker, { text: 'nowhere' })
    expect(silentPeers).toContainEqual(silence(peer, 'BUSY')[0])
    peer.close()
    await Promise.all(waiting)
  })

  test('is called at most three times for one operation', async () => {
    const peer = await useMockPeer(home)
    const aliases = Array.from({ length: 20 }, (_, n) => `s${n}: search { silentPeers { reason } }`)
    const { errors } = await seeker.request(`{ ${aliases.join(' ')} }`)
    expect(errors[0].extensions.code).toBe('LIMIT_REACHED')
    await vi.waitFor(() => expect(peer.calls).toHaveLength(3), PATIENCE)
  })

  test('is skipped for a while after three failures, and still named', async () => {
    const peer = await useMockPeer(home)
    peer.says('nonsense')
    for (let round = 0; round < 3; round++) await search(seeker)
    peer.lists([LISTING])
    expect((await search(seeker)).silentPeers).toEqual(silence(peer, 'SKIPPED'))
    expect(peer.calls).toHaveLength(3)
    await home.advance(REST)
    expect(await titles(seeker, { text: 'nowhere' })).toEqual(['Far away'])
  })
})

test('a guild answers only a fresh search that a peer signed for it', async () => {
  await publish(client, { title: 'Windmill', shared: true })
  const peer = await useMockPeer(away)
  const iat = Math.floor(away.now().getTime() / 1000)
  const claims = { iss: peer.url, aud: away.url, iat, exp: iat + 60, search: { text: 'windmill' } }
  const sign = (changes, typ = 'guild-search+jwt') => peer.sign(typ, { ...claims, ...changes })
  const send = (request) => away.anonymous.request(LISTINGS_QUERY, { request })
  const problem = async (request) => (await send(request)).errors[0].message

  expect((await send(await sign())).data.sharedListings).toMatchObject([{ title: 'Windmill' }])
  expect(await problem('hello')).toContain('not a signed JWT')
  expect(await problem(await sign({ aud: home.url }))).toContain('not addressed to this guild')
  expect(await problem(await sign({ iat: iat - 600 }))).toContain('has expired')
  expect(await problem(await sign({}, 'guild-passport+jwt'))).toContain('other kind of document')
  expect(await problem(await sign({ search: { limit: 500 } }))).toContain('search.limit')
  await (await away.moderator()).do('peerRemove', { id: peer.url })
  expect(await problem(await sign())).toContain('not from a peer')
})
