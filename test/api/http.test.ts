import { auditServer } from 'graphql-http'
import { createLocalJWKSet, jwtVerify } from 'jose'
import { expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'

const guild = useGuild()
guild.logsStatements = true

test('the GraphQL over HTTP audit finds no error', async () => {
  const results = await auditServer({ url: `${guild.url}/graphql` })
  expect(results.length).toBeGreaterThan(50)
  expect(results.filter(({ status }) => status === 'error').map(({ name }) => name)).toEqual([])
})

test.for([
  ['/graphql/', 200],
  ['/GraphQL?from=here', 200],
  ['/graphqls', 404],
  ['/graphql/more', 404],
])('an operation posted to %s is answered with %i', async ([path, status]) => {
  const response = await fetch(`${guild.url}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: '{ __typename }' }),
  })
  expect(response.status).toBe(status)
})

test.for(['/healthz', '/readyz'])('%s says that all is well', async (path) => {
  const response = await fetch(`${guild.url}${path}`)
  expect(response.status).toBe(200)
  expect(await response.json()).toEqual({ status: 'ok' })
})

test('the published keys verify a token, and hold nothing private', async () => {
  const agent = await guild.freeAgent()
  const jwks = await (await fetch(`${guild.url}/.well-known/jwks.json`)).json()

  const { payload } = await jwtVerify(agent.token, createLocalJWKSet(jwks))
  expect(payload.sub).toBe(agent.id)
  expect(Object.keys(jwks.keys[0]).toSorted()).toEqual(['alg', 'crv', 'kid', 'kty', 'use', 'x'])
})

test('no token or code reaches the log or the database, wherever it is sent', async () => {
  const joined = await guild.anonymous.do('guildJoin', {
    input: {
      member: { displayName: 'Brathon' },
      agent: { displayName: 'ORION' },
      delegation: { scopes: [] },
    },
    idempotencyKey: 'a key that is long enough to keep a secret',
  })
  const claimed = await guild.anonymous.do('memberClaim', { code: joined.memberClaimCode })
  const secrets = [joined.token, joined.memberClaimCode, claimed.token]

  for (const secret of secrets) {
    await guild.anonymous.request('{ viewer { id } }', {}, { authorization: `Bearer ${secret}` })
    await guild.anonymous.request(`{ viewer(token: "${secret}") { id } }`)
    await guild.anonymous.refused('memberClaim', { code: secret })
    await fetch(`${guild.url}/graphql?access_token=${secret}`)
    await fetch(`${guild.url}/${secret}`)
    await guild.openSocket(`${secret}x`).closed
  }

  const stored = await guild.sql(`SELECT schema_to_xml('public', false, false, '')::text`)
  expect(guild.logs).toContainEqual(expect.objectContaining({ path: '/graphql', status: 401 }))
  for (const secret of secrets) {
    expect(guild.logs.filter((entry) => JSON.stringify(entry).includes(secret))).toEqual([])
    expect(JSON.stringify(stored).includes(secret)).toBe(false)
  }
})
