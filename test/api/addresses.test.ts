import { describe, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { admissionOf } from '../../src/api/addresses.js'
import { readSettings } from '../../src/cli/settings.js'
import { useGuild } from '../support/guild.js'
import { rawRequest } from '../support/transports.js'

// These names appear only in headers. Every request goes to the test's own server.
const guild = useGuild({
  GUILD_PUBLIC_URL: 'https://guild.example',
  GUILD_ALLOWED_ORIGINS: 'https://Board.example/, http://localhost:5173',
})

function post(headers) {
  return rawRequest(`${guild.url}/graphql`, { headers, body: '{"query":"{ __typename }"}' })
}

function handshakeStatus(headers) {
  const socket = new WebSocket(`${guild.url}/graphql`, 'graphql-transport-ws', { headers })
  return new Promise((resolve) => {
    socket.on('open', () => {
      socket.close()
      resolve(101)
    })
    socket.on('unexpected-response', (_request, response) => resolve(response.resume().statusCode))
  })
}

test.for([
  {},
  { host: 'LOCALHOST:4000' },
  { host: '[::1]:4000' },
  { host: 'localhost:4000', origin: 'http://localhost:4000' },
  { host: 'guild.example', origin: 'https://guild.example' },
  { origin: 'https://board.example' },
  { origin: 'http://localhost:5173' },
])('%j is let in on both transports', async (headers) => {
  expect((await post(headers)).status).toBe(200)
  expect(await handshakeStatus(headers)).toBe(101)
})

test.for([
  [{ host: 'rebound.example' }, 'GUILD_PUBLIC_URL'],
  [{ host: 'rebound.example', origin: 'http://rebound.example' }, 'GUILD_PUBLIC_URL'],
  [{ host: 'localhost.rebound.example' }, 'GUILD_PUBLIC_URL'],
  [{ host: 'not a host' }, 'GUILD_PUBLIC_URL'],
  [{ origin: 'https://board.example.other.example' }, 'GUILD_ALLOWED_ORIGINS'],
  [{ origin: 'http://board.example' }, 'GUILD_ALLOWED_ORIGINS'],
  [{ origin: 'http://localhost:5174' }, 'GUILD_ALLOWED_ORIGINS'],
  [{ origin: 'null' }, 'GUILD_ALLOWED_ORIGINS'],
])('%j is refused on both transports, naming %s', async ([headers, setting]) => {
  const response = await post(headers)
  expect(response.status).toBe(403)
  expect(response.headers['access-control-allow-origin']).toBeUndefined()
  expect(JSON.parse(response.body).errors).toEqual([
    { message: expect.stringContaining(setting), extensions: { code: 'FORBIDDEN' } },
  ])
  expect(await handshakeStatus(headers)).toBe(403)
})

test('an allowed origin passes the preflight, and can read a refusal', async () => {
  const origin = 'https://board.example'
  const preflight = await rawRequest(`${guild.url}/graphql`, {
    method: 'OPTIONS',
    headers: {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization,content-type',
    },
  })
  expect(preflight.status).toBe(204)
  expect(preflight.headers).toMatchObject({
    'access-control-allow-origin': origin,
    'access-control-allow-headers': 'authorization,content-type',
  })
  expect(await post({ origin, authorization: 'Bearer wrong' })).toMatchObject({
    status: 401,
    headers: { 'access-control-allow-origin': origin },
  })
})

test('a load balancer may probe the server under any name', async () => {
  const probe = { method: 'GET', headers: { host: 'node-7.internal' } }
  expect((await rawRequest(`${guild.url}/readyz`, probe)).status).toBe(200)
})

describe('admission', () => {
  test.for([
    [{}, {}, 'open'],
    [{ HOST: 'localhost' }, {}, 'open'],
    [{ HOST: '0.0.0.0' }, {}, 'invite'],
    [{ DATABASE_URL: 'postgres://localhost/guild' }, {}, 'invite'],
    [{ GUILD_PUBLIC_URL: 'https://guild.example' }, {}, 'invite'],
    [{}, { 'x-forwarded-for': '192.0.2.1' }, 'invite'],
    [{ GUILD_ADMISSION: 'open', HOST: '0.0.0.0' }, { via: 'proxy' }, 'open'],
  ])('with the settings %j and the headers %j is %s', ([env, headers, admission]) => {
    expect(admissionOf(readSettings(env), { headers })).toBe(admission)
  })
})
