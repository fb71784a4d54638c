// What the clients that others wrote really send, and what they need in return.

import { buildClientSchema, getIntrospectionQuery } from 'graphql'
import { describe, expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { rawRequest } from '../support/transports.js'

const guild = useGuild()

const VIEWER = '{ viewer { id } }'

async function get(path, headers = {}) {
  const { status, body } = await rawRequest(`${guild.url}${path}`, { method: 'GET', headers })
  return { status, body: JSON.parse(body) }
}

test("no directive has a location that Python's graphql-core before 3.2.11 cannot read", async () => {
  const introspected = buildClientSchema(await guild.anonymous.query(getIntrospectionQuery()))
  const locations = introspected.getDirectives().flatMap((directive) => directive.locations)
  expect(locations).not.toContain('DIRECTIVE_DEFINITION')
  expect(introspected.getDirective('deprecated').locations).toEqual([
    'ARGUMENT_DEFINITION',
    'ENUM_VALUE',
    'FIELD_DEFINITION',
    'INPUT_FIELD_DEFINITION',
  ])
})

describe("a socket's Authorization header", () => {
  test('signs it in', async () => {
    const agent = await guild.freeAgent()
    const socket = guild.openSocket(undefined, { authorization: `Bearer ${agent.token}` })
    expect(await socket.request(VIEWER)).toEqual({ data: { viewer: { id: agent.id } } })
  })

  test('is refused if its token is bad', async () => {
    const socket = guild.openSocket(undefined, { authorization: 'Bearer wrong' })
    await expect(socket.request(VIEWER)).rejects.toMatchObject({ code: 4403 })
  })

  test("gives way to connectionParams, since it may be a proxy's own", async () => {
    const agent = await guild.freeAgent()
    const socket = guild.openSocket(agent.token, { authorization: 'Basic cHJveHk6c2VjcmV0' })
    expect(await socket.request(VIEWER)).toEqual({ data: { viewer: { id: agent.id } } })
  })
})

test('a persisted query over GET gets the error that makes Apollo Client send its text', async () => {
  const extensions = JSON.stringify({ persistedQuery: { version: 1, sha256Hash: 'a'.repeat(64) } })
  const search = new URLSearchParams({ operationName: 'Me', extensions })
  expect(await get(`/graphql?${search}`, { 'content-type': 'application/json' })).toEqual({
    status: 200,
    body: {
      errors: [
        {
          message: 'PersistedQueryNotSupported',
          extensions: { code: 'PERSISTED_QUERY_NOT_SUPPORTED' },
        },
      ],
    },
  })
})

// These names appear only in headers. Every request goes to the test's own server.
test.for([
  ['/api/guild-snapshot', { origin: 'https://other.example' }, 403, 'FORBIDDEN'],
  ['/api/recruitment-book', { host: 'other.example' }, 403, 'FORBIDDEN'],
  ['/deliverables/T-1', { origin: 'https://other.example' }, 403, 'FORBIDDEN'],
  ['/deliverables/%ZZ', {}, 400, 'INVALID_MESSAGE'],
  ['/api/agent/join', {}, 404, 'NOT_FOUND'],
  ['/api/quests', {}, 404, 'NOT_FOUND'],
])('GET %s with %j is refused in the classic form', async ([path, headers, status, error]) => {
  expect(await get(path, headers)).toEqual({ status, body: { error, message: expect.any(String) } })
})

test('an Origin that /mcp refuses gets a JSON-RPC error', async () => {
  const error = { code: -32_000, message: expect.any(String), data: { code: 'FORBIDDEN' } }
  expect(await get('/mcp', { origin: 'https://other.example' })).toEqual({
    status: 403,
    body: { jsonrpc: '2.0', id: null, error },
  })
})
