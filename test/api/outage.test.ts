import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { isUnavailable } from '../../src/platform/database/failures.js'
import { EVENTUALLY } from '../support/embedded.js'
import { useGuild } from '../support/guild.js'
import { mutationText } from '../support/operations.js'
import { publishInterrupted, serverBehindRelay, statusOf, UNAVAILABLE } from '../support/outage.js'
import { publish } from '../support/quests.js'
import { problemsOf } from '../support/transports.js'

// test/faults/timeouts.faults.ts has the outages that end only when a timeout has passed.

const guild = useGuild()
guild.expectsFaults = true

test('without its database a server says so, and then recovers with nothing missed', async () => {
  const { relay, server } = await serverBehindRelay(guild)
  const agent = await guild.freeAgent()
  const cutOff = agent.at(server)
  const socket = cutOff.socket()
  const stream = await cutOff.watchActivity('kind quest { title }')
  await publish(agent, ['scout'], { title: 'Before' })
  expect((await stream.next()).quest.title).toBe('Before')

  await relay.cut()
  expect(await statusOf(server, '/healthz')).toBe(200)
  expect(await statusOf(server, '/readyz')).toBe(503)
  expect(await statusOf(server, '/.well-known/jwks.json')).toBe(503)
  const overHttp = await cutOff.request('{ viewer { id } }')
  expect(overHttp.status).toBe(503)
  expect(problemsOf(overHttp)).toEqual(UNAVAILABLE)
  expect(problemsOf(await socket.request('{ viewer { id } }'))).toEqual(UNAVAILABLE)
  expect((await cutOff.socket().closed).code).toBe(1013)
  const joining = { input: { agent: { displayName: 'Latecomer' } } }
  const join = await server.anonymous.request(mutationText('guildJoin', joining), joining)
  expect(problemsOf(join)).toEqual(UNAVAILABLE)
  // The log's statements are raw SQL, whose failures Prisma reports in another shape.
  await expect(server.server.guild.log.flush()).rejects.toSatisfy(isUnavailable)
  await publish(agent, ['scout'], { title: 'Meanwhile' })

  await relay.restore()
  await expect.poll(() => statusOf(server, '/readyz'), EVENTUALLY).toBe(200)
  expect((await socket.request('{ viewer { id } }')).data).toEqual({ viewer: { id: agent.id } })
  expect((await stream.next()).quest.title).toBe('Meanwhile')

  const logged = JSON.stringify(server.logs)
  expect(logged).toContain('lost a database connection')
  expect(logged.includes(new URL(relay.url).password)).toBe(false)
  expect(logged.includes('secretKey')).toBe(false)
})

test.for([
  ['the network drops', ({ relay }) => relay.cut().then(relay.restore)],
  ['PostgreSQL ends the session', ({ pid }) => guild.sql('SELECT pg_terminate_backend($1)', [pid])],
])('a mutation in flight when %s is UNAVAILABLE, and can be retried', async ([, interrupt]) => {
  const { relay, server } = await serverBehindRelay(guild)
  const agent = (await guild.freeAgent()).at(server)
  const args = { input: { title: randomUUID() }, idempotencyKey: randomUUID() }

  const { answer } = await publishInterrupted(guild, agent, args, async (pid, inFlight) => {
    await interrupt({ relay, pid })
    await inFlight
  })
  expect(problemsOf(await answer)).toEqual(UNAVAILABLE)

  await agent.do('questPublish', args)
  expect(await guild.sql('SELECT FROM quests WHERE title = $1', [args.input.title])).toHaveLength(1)
})

test("a fault's details go to the log, and not to the caller", async () => {
  const agent = await guild.freeAgent()
  await guild.sql('ALTER TABLE quests RENAME TO mislaid')
  onTestFinished(() => guild.sql('ALTER TABLE mislaid RENAME TO quests'))

  const query = '{ quests { nodes { id } } }'
  for (const answer of [await agent.request(query), await agent.socket().request(query)]) {
    expect(answer.errors).toEqual([
      {
        message: 'The guild failed at this.',
        extensions: { code: 'INTERNAL_SERVER_ERROR' },
        locations: [{ line: 1, column: 3 }],
        path: ['quests'],
      },
    ])
  }
  expect(JSON.stringify(guild.logs.filter(({ level }) => level >= 50))).toContain('quests')
})
