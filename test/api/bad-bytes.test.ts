import { once } from 'node:events'
import { describe, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { OPERATION_LIMITS } from '../../src/api/limits.js'
import { useGuild } from '../support/guild.js'
import { rawRequest } from '../support/transports.js'

const guild = useGuild()

const QUERY = '{"query":"{ __typename }"}'
const NOT_UTF8 = Buffer.from('{"query":"{ quest(id: \\"\xff\xfe\\") { id } }"}', 'latin1')
const TOO_LARGE = JSON.stringify({ query: ' '.repeat(OPERATION_LIMITS.bytes) })
const DEEP_JSON = `${'['.repeat(100_000)}${']'.repeat(100_000)}`

describe('over HTTP', () => {
  test.for([
    ['broken JSON', { body: '{"query":' }, 400, /not valid JSON/],
    ['invalid UTF-8', { body: NOT_UTF8 }, 400, /not valid UTF-8/],
    ['a body over the limit', { body: TOO_LARGE }, 413, /larger than/],
    ['no body', {}, 400, /body missing/],
    ['a batch', { body: `[${QUERY}]` }, 400, /batching/],
    ['a query that is no string', { body: '{"query":7}' }, 400, /must be strings/],
    ['broken gzip', { body: QUERY, headers: { 'content-encoding': 'gzip' } }, 400, /JSON in UTF-8/],
    [
      'another charset',
      { body: QUERY, headers: { 'content-type': 'application/json; charset=gbk' } },
      415,
      /UTF-8/,
    ],
    [
      "curl's default content type",
      { body: QUERY, headers: { 'content-type': 'application/x-www-form-urlencoded' } },
      400,
      /^Send the header "content-type: application\/json"/,
    ],
    ['opening the address', { method: 'GET' }, 400, /\/graphiql.*recruitmentBook/],
    ['another method', { method: 'PUT', body: QUERY }, 405, /GET\/POST/],
  ])('%s is a BAD_REQUEST that says why', async ([, request, status, cause]) => {
    const response = await rawRequest(`${guild.url}/graphql`, request)
    expect(response.status).toBe(status)
    expect(JSON.parse(response.body)).toEqual({
      errors: [{ message: expect.stringMatching(cause), extensions: { code: 'BAD_REQUEST' } }],
    })
  })

  test('a query in the address is told which header it needs, and is answered with it', async () => {
    const url = `${guild.url}/graphql?query={__typename}`
    expect(await (await fetch(url)).text()).toContain('apollo-require-preflight')
    const response = await fetch(url, { headers: { 'apollo-require-preflight': 'true' } })
    expect(await response.json()).toEqual({ data: { __typename: 'Query' } })
  })

  test('deeply nested variables are bad input', async () => {
    const query = 'query ($id: ID!) { quest(id: $id) { id } }'
    const body = `{"query":"${query}","variables":{"id":${DEEP_JSON}}}`
    const response = await rawRequest(`${guild.url}/graphql`, { body })
    expect(JSON.parse(response.body).errors).toMatchObject([
      { extensions: { code: 'BAD_USER_INPUT' } },
    ])
  })

  test.for(['/nowhere', '/%zz', '/graphiql/%00'])('%s points to the API', async (path) => {
    const response = await rawRequest(`${guild.url}${path}`, { method: 'GET' })
    expect(response.status).toBe(404)
    expect(response.body).toContain('/graphql')
  })

  test('a byte order mark before the JSON is accepted', async () => {
    const response = await rawRequest(`${guild.url}/graphql`, { body: `\ufeff${QUERY}` })
    expect(JSON.parse(response.body)).toEqual({ data: { __typename: 'Query' } })
  })

  test("an offer to switch to HTTP/2, as Java's client makes, is answered in HTTP/1.1", async () => {
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' }
    const response = await rawRequest(`${guild.url}/graphql`, { body: QUERY, headers })
    expect(response.status).toBe(200)
    expect(JSON.parse(response.body)).toEqual({ data: { __typename: 'Query' } })
  })
})

describe('over a socket', () => {
  const SUBSCRIBE = `{"type":"subscribe","id":"1","payload":${QUERY}}`

  test.for([
    ['broken JSON', '{"type":', false, 4400],
    ['an unknown message', '{"type":"hello"}', false, 4400],
    ['a binary frame', '{"type":"connection_init"}', true, 4400],
    ['invalid UTF-8', NOT_UTF8, false, 1007],
    ['a frame over the limit', TOO_LARGE, false, 1009],
    ['an operation before the handshake', SUBSCRIBE, false, 4401],
    ["a message of the server's", '{"type":"connection_ack"}', false, 4400],
  ])('%s closes it with the code for that fault', async ([, frame, binary, code]) => {
    const socket = new WebSocket(`${guild.url}/graphql`, 'graphql-transport-ws')
    await once(socket, 'open')
    socket.send(frame, { binary })
    expect((await once(socket, 'close'))[0]).toBe(code)
  })
})
