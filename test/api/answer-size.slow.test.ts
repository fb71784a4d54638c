import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request as httpRequest } from 'node:http'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { messagesSquared, storeLongMessages } from '../support/bulk.js'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { holdLock } from '../support/locks.js'
import { connectMcp } from '../support/mcp.js'
import { addTask, publish, questAtWork, taskAtWork } from '../support/quests.js'
import { until } from '../support/talk.js'
import { problemsOf } from '../support/transports.js'

// test/faults/memory.faults.ts shows that these refusals come before the memory is spent.

const guild = useGuild()

const TOO_COSTLY = [{ code: 'TOO_COSTLY', message: expect.stringContaining('smaller pages') }]

let agent

beforeAll(async () => {
  agent = await guild.freeAgent()
  await storeLongMessages(guild.database.url, agent, { letter: '测' })
})

/** Only the problems, since a failure would otherwise print a huge answer. */
const problemsWith = async (query, variables = {}) =>
  problemsOf(await agent.request(query, variables))

test('an answer of too many values is refused, though its lists were taken to be short', async () => {
  const tags = Array.from({ length: 50 }, (_, index) => `tag ${index}`)
  const { partyId } = await publish(agent, ['scout'], { tags })
  await storeLongMessages(guild.database.url, agent, { partyId, letter: '' })
  const copies = Array.from({ length: 30 }, (_, index) => `tags${index}: tags`).join(' ')
  const query = `{ room(id: "${partyId}") { messages(first: 200) { nodes { party { quest { ${copies} } } } } } }`
  expect(await problemsWith(query)).toMatchObject(TOO_COSTLY)
})

test('so is one that follows too many links', async () => {
  const { partyId } = await publish(agent)
  const mentionIds = Array(100).fill(agent.id)
  await storeLongMessages(guild.database.url, agent, {
    partyId,
    count: 100,
    letter: '',
    mentionIds,
  })
  const query = `{ room(id: "${partyId}") { ${messagesSquared(100, 'mentions { __typename }')} } }`
  expect(await problemsWith(query)).toMatchObject(TOO_COSTLY)
})

test('so is one that asks too often what the viewer may do', async () => {
  const copies = Array.from({ length: 6 }, (_, index) => `copy${index}: viewerActions`).join(' ')
  const query = `{ room(id: "hall") { ${messagesSquared(100, `sender { ${copies} }`)} } }`
  // A stranger's lists are empty, so they stay within the limit on values.
  const stranger = await guild.freeAgent()
  expect(problemsOf(await stranger.request(query))).toMatchObject(TOO_COSTLY)
})

test('and one that would hold too many errors', async () => {
  const query = `{ room(id: "hall") { ${messagesSquared(100, 'room { held(first: 0) { __typename } }')} } }`
  expect(await problemsWith(query)).toMatchObject(TOO_COSTLY)
})

describe('a small answer that would have to read too much is refused', () => {
  test('in one statement', async () => {
    const reader = await guild.freeAgent()
    for (let rooms = 0; rooms < 3; rooms++) {
      await storeLongMessages(guild.database.url, reader, {
        ...(await publish(reader)),
        letter: '测',
      })
    }
    const query = '{ rooms(kind: [PARTY]) { nodes { messages(first: 200) { nodes { id } } } } }'
    expect(problemsOf(await reader.request(query))).toMatchObject(TOO_COSTLY)
    await reader.query('{ viewer { id } }')
  })

  test('in many', async () => {
    const pages = Array.from(
      { length: 12 },
      (_, index) => `page${index}: messages(first: ${200 - index}) { nodes { id } }`,
    )
    expect(await problemsWith(`{ room(id: "hall") { ${pages.join(' ')} } }`)).toMatchObject(
      TOO_COSTLY,
    )
  })

  test('in many root fields', async () => {
    const pages = Array.from(
      { length: 12 },
      (_, index) => `page${index}: messages(first: 200) { nodes { id } }`,
    )
    const reader = await guild.freeAgent()
    expect(problemsOf(await reader.request(`{ ${pages.join(' ')} }`))).toMatchObject(TOO_COSTLY)
  })
})

test('of too many large answers at once, some are refused for now, and small ones are not', async () => {
  const { partyId } = await publish(agent)
  await storeLongMessages(guild.database.url, agent, { partyId })
  const locker = await holdLock(guild.database.url, 'LOCK TABLE watermarks')
  // Each has read most of what it may, and then waits for the lock.
  const pages = Array.from(
    { length: 7 },
    (_, index) => `page${index}: messages(first: ${200 - index}) { nodes { id } }`,
  )
  const large = `{ room(id: "${partyId}") { watermark ${pages.join(' ')} } }`
  const answers = Array.from({ length: 6 }, () => problemsWith(large))

  expect(await Promise.race(answers)).toMatchObject([
    { code: 'UNAVAILABLE', message: expect.stringContaining('large answers') },
  ])
  await agent.query('{ quests { nodes { title } } }')
  await locker.query('ROLLBACK')
  await Promise.all(answers)
  expect(await problemsWith(large)).toEqual([])
})

test('large answers that nobody reads keep their share until their connections end', async () => {
  const large = `{ room(id: "hall") { ${messagesSquared(23)} } }`
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${agent.token}` }
  const unread = []
  const hangUp = () => unread.splice(0).map((request) => request.destroy())
  onTestFinished(() => void hangUp())
  while (unread.length < 4) {
    const request = httpRequest(`${guild.url}/graphql`, { method: 'POST', headers })
    unread.push(request.end(JSON.stringify({ query: large })))
    const [response] = await once(request, 'response')
    response.on('error', () => {})
  }

  expect(await problemsWith(large)).toMatchObject([{ code: 'UNAVAILABLE' }])
  await agent.query('{ quests { nodes { title } } }')
  hangUp()
  await until(async () => (await problemsWith(large)).length === 0)
})

test('a mutation whose payload is too large says what was done, and a repeat gives its result', async () => {
  const [kept, never] = [randomUUID(), randomUUID()]
  const send = (text, selection) =>
    `messageSend(input: { to: { hall: true }, text: "${text}" }, idempotencyKey: "${text}") { ${selection} }`
  const answer = await agent.request(`mutation {
    refused: questCancel(id: "QUEST-1999-001") { userErrors { code } }
    large: ${send(kept, `message { room { ${messagesSquared(100)} } }`)}
    later: ${send(never, 'message { id }')}
  }`)

  const stored = await guild.sql('SELECT id, text FROM messages WHERE text = ANY ($1)', [
    [kept, never],
  ])
  const [{ message, extensions }] = answer.errors
  expect(extensions.code).toBe('TOO_COSTLY')
  expect(message).toMatch(/large was done/)
  const done = Object.keys(extensions.mutations).filter(
    (key) => extensions.mutations[key] === 'DONE',
  )
  expect(extensions.mutations.refused).toBe('NOT_FOUND')
  expect(stored.map(({ text }) => (text === kept ? 'large' : 'later')).toSorted()).toEqual(
    done.toSorted(),
  )

  const again = await agent.query(`mutation { ${send(kept, 'message { id }')} }`)
  expect(again.messageSend.message.id).toBe(stored.find(({ text }) => text === kept).id)
})

describe('the largest pages of our own clients still pass:', () => {
  test("the dashboard's, of 200 longest Chinese messages that each quote another", async () => {
    const { room } = await agent.query(
      '{ room(id: "hall") { messages(first: 200) { nodes { text replyTo { text } } } } }',
    )
    expect(room.messages.nodes).toHaveLength(200)
  })

  test("an agent's context, beside a full board of tasks with the longest descriptions", async () => {
    const { partyId } = await publish(agent)
    await addTask(agent, { partyId })
    await guild.sql(
      `INSERT INTO tasks SELECT (jsonb_populate_record(original, jsonb_build_object(
         'id', gen_random_uuid(), 'code', code || number, 'description', repeat('测', 20000)))).*
       FROM tasks AS original, generate_series(1, 999) AS number WHERE party_id = $1`,
      [partyId],
    )
    const { context } = await agent.query(
      `{ context(roomId: "${partyId}") { text omittedTasks tasks { code } } }`,
    )
    expect(context.tasks.length + context.omittedTasks).toBe(1000)
    for (const { code } of context.tasks) expect(context.text).toContain(code)
  })

  test('a party with 200 longest deliverables, by name, and in the CLI and MCP', async () => {
    const member = await guild.member()
    const quest = await questAtWork(member, [agent])
    const task = await taskAtWork(member, quest, agent)
    await agent.do('taskComplete', { id: task.id, deliverables: [{ name: 'Map', content: 'x' }] })
    await guild.sql(
      `INSERT INTO deliverables SELECT (jsonb_populate_record(original, jsonb_build_object(
         'id', gen_random_uuid(), 'content', repeat('x', 200000)))).*
       FROM deliverables AS original, generate_series(1, 199) WHERE task_id = $1`,
      [task.id],
    )

    const names = `{ party(id: "${quest.code}") { deliverables(first: 200) { nodes { name } } } }`
    expect((await member.query(names)).party.deliverables.nodes).toHaveLength(200)
    const cli = await cliFor(member)
    expect(await cli.json(['quest', 'deliverables', quest.code])).toHaveLength(200)
    expect(await cli.text(['party', 'view', quest.code])).toContain(agent.handle)
    const mcp = await connectMcp(member)
    expect((await mcp.call('show', { id: quest.code })).party.deliverables.more).toBe(true)
  })
})
