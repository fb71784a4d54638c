import { beforeEach, describe, expect, test } from 'vitest'
import { MINUTE } from '../../src/platform/clock.js'
import { useGuild } from '../support/guild.js'
import { problemsOf } from '../support/transports.js'
import { Visitor } from '../support/visitor.js'

const guild = useGuild()

// Servers share their counts, and every test comes from the same address.
beforeEach(() => guild.advance(MINUTE))

describe('with a limit of three operations a minute', () => {
  const QUERY = '{ __typename }'

  test('a credential has one allowance for both transports, and others keep theirs', async () => {
    const limited = await guild.anotherServer({ GUILD_RATE_LIMIT: '3' })
    const busy = (await guild.freeAgent()).at(limited)
    const socket = busy.socket()
    await busy.query(QUERY)
    // The socket's handshake is the third.
    expect(problemsOf(await socket.request(QUERY))).toEqual([])

    const response = await fetch(`${limited.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${busy.token}` },
      body: JSON.stringify({ query: QUERY }),
    })
    const retryAfterSeconds = Number(response.headers.get('retry-after'))
    expect(response.status).toBe(429)
    expect(retryAfterSeconds).toBeGreaterThan(0)
    expect((await response.json()).errors).toMatchObject([
      { extensions: { code: 'RATE_LIMITED', retryAfterSeconds } },
    ])
    expect((await socket.request(QUERY)).errors).toMatchObject([
      { extensions: { code: 'RATE_LIMITED', retryAfterSeconds: expect.any(Number) } },
    ])

    const other = (await guild.freeAgent()).at(limited)
    expect((await other.request(QUERY)).status).toBe(200)
  })

  test('callers without a token share the allowance of their address', async () => {
    const limited = await guild.anotherServer({ GUILD_RATE_LIMIT: '3' })
    const statuses = []
    for (let count = 0; count < 4; count++) {
      statuses.push((await limited.anonymous.request(QUERY)).status)
    }
    expect(statuses).toEqual([200, 200, 200, 429])
    expect((await fetch(`${limited.url}/readyz`)).status).toBe(200)
  })

  test('bad tokens use the allowance of their address, and good ones do not', async () => {
    const limited = await guild.anotherServer({ GUILD_RATE_LIMIT: '3' })
    const stranger = new Visitor(limited, 'not-a-token')
    expect((await stranger.request(QUERY)).status).toBe(401)
    expect((await stranger.request(QUERY, {}, { authorization: 'Basic x' })).status).toBe(401)
    expect((await stranger.socket().closed).code).toBe(4403)

    expect((await stranger.request(QUERY)).status).toBe(429)
    expect((await stranger.socket().closed).code).toBe(1013)
    expect((await limited.anonymous.request(QUERY)).status).toBe(429)
    const agent = (await guild.freeAgent()).at(limited)
    expect(problemsOf(await agent.socket().request(QUERY))).toEqual([])
  })

  test.for(['with', 'without'])('opening a socket counts, %s a token', async (kind) => {
    const limited = await guild.anotherServer({ GUILD_RATE_LIMIT: '3' })
    const caller = kind === 'with' ? (await guild.freeAgent()).at(limited) : limited.anonymous
    await caller.query(QUERY)
    expect(problemsOf(await caller.socket().request(QUERY))).toEqual([])
    expect(await caller.socket().closed).toEqual({
      code: 1013,
      reason: expect.stringMatching(/Try again in \d+ s/),
    })
  })
})

describe.each(['HTTP', 'a socket'])('several mutations in one operation, over %s,', (transport) => {
  /** A caller with five operations left in this minute. */
  async function limitedCaller() {
    const overSocket = transport === 'a socket'
    const limited = await guild.anotherServer({ GUILD_RATE_LIMIT: overSocket ? '6' : '5' })
    const agent = await guild.freeAgent()
    const sender = overSocket ? agent.at(limited).socket() : agent.at(limited)
    return {
      send: async (query) => problemsOf(await sender.request(query)).map(({ code }) => code),
      published: () => guild.sql('SELECT FROM quests WHERE publisher_id = $1', [agent.id]),
    }
  }

  function publishing(count) {
    const fields = Array.from(
      { length: count },
      (_, index) => `q${index}: questPublish(input: { title: "Scout" }) { userErrors { code } }`,
    )
    return `mutation { __typename ...all } fragment all on Mutation { ${fields.join(' ')} }`
  }

  test('count one each, up to the last of the allowance', async () => {
    const { send, published } = await limitedCaller()
    expect(await send(publishing(2))).toEqual([])
    expect(await send(publishing(3))).toEqual([])
    expect(await send(publishing(1))).toEqual(['RATE_LIMITED'])
    expect(await published()).toHaveLength(5)
  })

  test('are refused together when only some would fit', async () => {
    const { send, published } = await limitedCaller()
    expect(await send(publishing(3))).toEqual([])
    expect(await send(publishing(3))).toEqual(['RATE_LIMITED'])
    expect(await published()).toHaveLength(3)
  })

  test('are too costly when no wait would make them fit', async () => {
    const { send, published } = await limitedCaller()
    expect(await send(publishing(7))).toEqual(['TOO_COSTLY'])
    expect(await published()).toEqual([])
  })
})
