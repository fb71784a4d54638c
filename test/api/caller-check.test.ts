import { beforeAll, describe, expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { publish } from '../support/quests.js'
import { Visitor } from '../support/visitor.js'

const guild = useGuild()
guild.logsStatements = true

const publishing = (title) =>
  `mutation { questPublish(input: { title: "${title}" }) { quest { id } userErrors { code } } }`

describe('a dead token is told only that it is dead', () => {
  let dead

  beforeAll(async () => {
    dead = await guild.freeAgent()
    await publish(dead)
    await guild.sql('UPDATE credentials SET revoked_at = now() WHERE actor_id = $1', [dead.id])
  })

  const OPERATIONS = {
    'a mutation': publishing('Scout'),
    'invalid input': publishing(''),
    'an invalid document': 'mutation { nothing }',
    'a syntax error': 'mutation {',
    'a missing variable': 'mutation ($id: ID!) { questAccept(id: $id) { quest { id } } }',
    'a mutation that needs no token':
      'mutation { guildJoin(input: { agent: { displayName: "Ghost" } }) { token } }',
    "a party's name": 'mutation { partyDisband(id: "Owls") { userErrors { code } } }',
    'no mutation at all': 'mutation { __typename }',
    'a list': '{ quests { nodes { title } } }',
    'a list with a bad argument': '{ quests(first: 0) { nodes { title } } }',
    'a read that needs no token': '{ viewer { id } }',
  }

  test.for(Object.entries(OPERATIONS))('for %s', async ([, query]) => {
    const response = await fetch(`${guild.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${dead.token}` },
      body: JSON.stringify({ query }),
    })
    expect(response.status).toBe(401)
    expect(response.headers.get('www-authenticate')).toBe('Bearer')
    expect(await response.json()).toEqual({
      errors: [
        { message: expect.stringMatching(/revoked/), extensions: { code: 'UNAUTHENTICATED' } },
      ],
    })
    expect(await guild.sql(`SELECT FROM actors WHERE display_name = 'Ghost'`)).toEqual([])
    expect(await guild.sql('SELECT FROM quests WHERE publisher_id = $1', [dead.id])).toHaveLength(1)
  })

  test('on a socket that was opened while it worked', async () => {
    const agent = await guild.freeAgent()
    const socket = agent.socket()
    await socket.request('{ viewer { id } }')
    // Without an event, the server does not know to close the socket.
    await guild.sql('UPDATE credentials SET revoked_at = now() WHERE actor_id = $1', [agent.id])
    for (const query of Object.values(OPERATIONS)) {
      const { data, errors } = await socket.request(query)
      expect(data).toBeUndefined()
      expect(errors).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }])
    }
  })
})

test('a mutation reads its caller once, and counts as a sighting', async () => {
  const [agent, watcher] = [await guild.freeAgent(), await guild.freeAgent()]
  const start = guild.logs.length
  await agent.query(publishing('Once'))
  const reads = guild.logs.slice(start).filter(({ sql }) => sql?.includes('/* readHolder */'))
  expect(reads).toHaveLength(1)
  const query = 'query ($id: ID!) { actor(id: $id) { presence } }'
  expect(await watcher.query(query, { id: agent.id })).toEqual({ actor: { presence: 'IDLE' } })
})

test.for([publishing('First use'), '{ quests { nodes { id } } }'])(
  'the first use of a rotated token ends the old one, in %s',
  async (query) => {
    const old = await guild.freeAgent()
    const { token } = await old.do('credentialRotate', {})
    await new Visitor(guild, token).query(query)
    expect((await old.request('{ viewer { id } }')).status).toBe(401)
    const published = await guild.sql('SELECT FROM quests WHERE publisher_id = $1', [old.id])
    expect(published).toHaveLength(query.startsWith('mutation') ? 1 : 0)
  },
)
