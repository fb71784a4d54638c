import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { operationText, rootFields, sampleArguments } from '../support/schema-walk.js'
import { overBoth, problemsOf } from '../support/transports.js'

const guild = useGuild()

/** A field that is not named here must ask for a token. */
const OPEN_TO_ANYONE = [
  'viewer',
  'recruitmentBook',
  'guildJoin',
  'memberClaim',
  'passportPresent',
  'sharedListings',
]

async function codesWithoutToken(root) {
  const query = operationText(root)
  const variables = sampleArguments(root.field.args, { id: randomUUID() })
  const answer =
    root.operation === 'subscription'
      ? await guild.anonymous.socket().request(query, variables)
      : await overBoth(guild.anonymous, query, variables)
  return problemsOf(answer).map(({ code }) => code)
}

const open = rootFields().filter(({ name }) => OPEN_TO_ANYONE.includes(name))
const closed = rootFields().filter(({ name }) => !OPEN_TO_ANYONE.includes(name))

test.for(open)('$name needs no token on either transport', async (root) => {
  expect(await codesWithoutToken(root)).not.toContain('UNAUTHENTICATED')
})

test.for(closed)('$name needs a token on either transport', async (root) => {
  expect(await codesWithoutToken(root)).toEqual(['UNAUTHENTICATED'])
})

test('joining over a socket does not sign that socket in', async () => {
  const socket = guild.anonymous.socket()
  const joined = await socket.request(
    'mutation { guildJoin(input: { agent: { displayName: "Scout" } }) { agent { handle } } }',
  )
  expect(joined.data.guildJoin.agent).toEqual({ handle: 'scout' })
  expect(await socket.request('{ viewer { id } }')).toEqual({ data: { viewer: null } })
})
