import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { CONCURRENCY_LIMITS } from '../../src/api/concurrency-limits.js'
import { MINUTE } from '../../src/platform/clock.js'
import { classicSocket } from '../support/classic.js'
import { useGuild } from '../support/guild.js'
import { rawRequest } from '../support/transports.js'

// The tests stand where a proxy would, on loopback, and send the header that it would add.

const guild = useGuild()

beforeEach(() => guild.advance(MINUTE))

const QUERY = '{ __typename }'
const FLOODER = '203.0.113.7'
const NEWCOMER = '198.51.100.2'

const from = (addresses) => ({ 'x-forwarded-for': addresses })

async function serverWith(settings = {}) {
  const server = await guild.anotherServer({ GUILD_RATE_LIMIT: '2', ...settings })
  onTestFinished(() => server.stop())
  return server
}

async function statusFrom(server, addresses) {
  return (await server.anonymous.request(QUERY, {}, from(addresses))).status
}

async function useUp(server, addresses) {
  const statuses = []
  for (let count = 0; count < 3; count++) statuses.push(await statusFrom(server, addresses))
  expect(statuses).toEqual([200, 200, 429])
}

describe('behind a proxy on loopback', () => {
  test("one caller's flood does not keep an invited newcomer out", async () => {
    const server = await serverWith({ GUILD_ADMISSION: 'invite' })
    const { code } = await (await guild.moderator()).do('inviteCreate', {
      input: { kind: 'MEMBER' },
    })
    await useUp(server, FLOODER)

    const claim = `mutation ($code: String!) { memberClaim(code: $code, member: { displayName: "Ada" }) { token } }`
    const { data } = await server.anonymous.request(claim, { code }, from(NEWCOMER))
    expect(data?.memberClaim.token).toBeTruthy()
  })

  test('a socket, a classic route and a bad token all count against the forwarded address', async () => {
    const server = await serverWith()
    await useUp(server, FLOODER)

    expect((await server.anonymous.socket(from(FLOODER)).closed).code).toBe(1013)
    expect(await server.anonymous.socket(from(NEWCOMER)).request(QUERY)).toHaveProperty('data')

    const book = `${server.url}/api/recruitment-book`
    const statusOf = async (headers) => (await rawRequest(book, { method: 'GET', headers })).status
    expect(await statusOf(from(FLOODER))).toBe(429)
    expect(await statusOf(from('198.51.100.3'))).toBe(200)

    const badToken = (address) =>
      server.anonymous.request(QUERY, {}, { ...from(address), authorization: 'Bearer x' })
    expect((await badToken(FLOODER)).status).toBe(429)
    expect((await badToken('198.51.100.4')).status).toBe(401)
  })

  test("one caller's sockets do not use up everyone's", async () => {
    const server = await serverWith({ GUILD_RATE_LIMIT: '1000' })
    for (let count = 0; count < CONCURRENCY_LIMITS.socketsPerAddress; count++) {
      await classicSocket(server, { headers: from(FLOODER) })
    }
    expect((await server.anonymous.socket(from(FLOODER)).closed).code).toBe(1013)
    expect(await server.anonymous.socket(from(NEWCOMER)).request(QUERY)).toHaveProperty('data')
  })

  test('a caller gains nothing by what it puts in front, or by another spelling', async () => {
    const server = await serverWith()
    await useUp(server, FLOODER)
    const disguises = [
      `${NEWCOMER}, ${FLOODER}`,
      `127.0.0.1,${FLOODER}`,
      `junk, ${FLOODER}, 127.0.0.1`,
      `${FLOODER}:50123`,
      `::FFFF:${FLOODER}`,
      '[::ffff:cb00:7107]:443',
    ]
    for (const addresses of disguises)
      expect(await statusFrom(server, addresses), addresses).toBe(429)
    expect(await statusFrom(server, NEWCOMER)).toBe(200)
  })

  test("the addresses of one IPv6 network, which are all one caller's, share an allowance", async () => {
    const server = await serverWith()
    await useUp(server, '2001:db8::1')
    expect(await statusFrom(server, '2001:DB8:0:0:aa:bb:cc:dd')).toBe(429)
    expect(await statusFrom(server, '2001:db8::1:2:3:4:5')).toBe(200)
  })

  test('what is no address counts against the proxy, and hides nothing behind it', async () => {
    const server = await serverWith()
    await useUp(server, 'unknown')
    expect(await statusFrom(server, `${NEWCOMER}, other junk`)).toBe(429)
    expect((await server.anonymous.request(QUERY)).status).toBe(429)
  })
})

describe('GUILD_TRUSTED_PROXIES', () => {
  test.for(['none', '10.0.0.0/8'])('as %s believes no header from loopback', async (proxies) => {
    const server = await serverWith({ GUILD_TRUSTED_PROXIES: proxies })
    await useUp(server, FLOODER)
    expect(await statusFrom(server, NEWCOMER)).toBe(429)
    expect((await server.anonymous.socket(from(NEWCOMER)).closed).code).toBe(1013)
    expect(server.logs.filter(({ msg }) => msg.includes('GUILD_TRUSTED_PROXIES'))).toHaveLength(1)
  })

  test('follows a chain of proxies as far as they are trusted', async () => {
    const server = await serverWith({ GUILD_TRUSTED_PROXIES: '127.0.0.1, 10.0.0.0/8, fd00::/8' })
    await useUp(server, `${FLOODER}, 10.1.2.3`)
    expect(await statusFrom(server, `${NEWCOMER}, ${FLOODER}, fd00::1, 10.9.9.9`)).toBe(429)
    expect(await statusFrom(server, `${NEWCOMER}, 10.1.2.3`)).toBe(200)
  })
})
