import { randomUUID } from 'node:crypto'
import { afterEach, beforeAll, describe, expect, test } from 'vitest'
import { BY_POSITION, BY_SEQUENCE, toCursor } from '../../src/guild/kernel/graphql/paging.js'
import { useGuild } from '../support/guild.js'
import { mutationText } from '../support/operations.js'
import { publish } from '../support/quests.js'
import { storedState } from '../support/stored-state.js'
import { overBoth, problemsOf } from '../support/transports.js'

const guild = useGuild()

let caller
let quest
let before

beforeAll(async () => {
  caller = await guild.freeAgent()
  quest = await publish(caller)
  before = await storedState(guild)
})

afterEach(async () => {
  expect(await storedState(guild)).toEqual(before)
})

async function problemsWith(query, variables = {}) {
  return problemsOf(await overBoth(caller, query, variables))
}

function problemsPublishing(input) {
  const args = { input: { title: 'Map the marsh', ...input } }
  return problemsWith(mutationText('questPublish', args), args)
}

describe('a value that breaks a rule is named', () => {
  test.for([
    ['an empty title', { title: '' }, 'input.title'],
    ['a title of spaces', { title: ' \t\r\n\u3000' }, 'input.title'],
    ['a title of invisible characters', { title: '\u200b\u2060' }, 'input.title'],
    ['a terminal escape in a title', { title: 'a\u001b[2Jb' }, 'input.title'],
    ['a count of 0', { roles: [{ name: 'scout', count: 0 }] }, 'input.roles.0.count'],
    ['a huge count', { roles: [{ name: 'scout', count: 2 ** 31 - 1 }] }, 'input.roles.0.count'],
    ['too many tags', { tags: Array.from({ length: 5000 }, String) }, 'input.tags'],
    ['a negative reward', { reward: { amount: '-1', currency: 'USD' } }, 'input.reward.amount'],
    ['a deadline in the past', { deadline: '2001-01-01T00:00:00Z' }, 'input.deadline'],
  ])('%s', async ([, input, field]) => {
    expect(await problemsPublishing(input)).toEqual([
      { code: 'INVALID_INPUT', field, message: expect.stringContaining(field) },
    ])
  })

  test.for([
    ['{ quests(first: 0) { nodes { id } } }', 'first'],
    ['{ quests(last: -1) { nodes { id } } }', 'last'],
    ['{ quests(first: 2147483647) { nodes { id } } }', 'first'],
    ['{ quests(first: 1, last: 1) { nodes { id } } }', 'last'],
    ['{ snapshot(limit: 0) { cursor } }', 'limit'],
    ['{ quests(after: "") { nodes { id } } }', 'after'],
    ['{ quests(before: "not a cursor") { nodes { id } } }', 'before'],
    [`{ quests(after: "${toCursor(BY_POSITION, 1n)}") { nodes { id } } }`, 'after'],
    [`{ activities(after: "${toCursor(BY_POSITION, 10n ** 30n)}") { nodes { id } } }`, 'after'],
    ['{ parties { nodes { messages(after: "x") { nodes { id } } } } }', 'after'],
    ['{ parties { nodes { tasks(assigneeId: "a\\u0000") { nodes { id } } } } }', 'assigneeId'],
  ])('%s', async ([query, field]) => {
    expect(await problemsWith(query)).toEqual([
      { code: 'INVALID_INPUT', field, message: expect.stringContaining(field) },
    ])
  })
})

describe('a value of the wrong type is named', () => {
  test.for([
    [{ deadline: 'tomorrow' }, 'deadline'],
    [{ deadline: '2999-02-30T00:00:00Z' }, 'deadline'],
    [{ reward: { amount: '5,000', currency: 'USD' } }, 'amount'],
    [{ roles: [{ name: 'scout', count: 1.5 }] }, 'count'],
    [{ title: null }, 'title'],
    [{ titel: 'x'.repeat(100_000) }, 'titel'],
  ])('in a variable, case %#', async ([input, field]) => {
    const [problem, ...others] = await problemsPublishing(input)
    expect(others).toEqual([])
    expect(problem).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(field),
    })
    expect(problem.message.length).toBeLessThan(1000)
  })

  test.for([
    ['deadline: "tomorrow"', 'deadline'],
    ['deadline: 2030', 'deadline'],
    ['reward: { amount: "5,000", currency: "USD" }', 'amount'],
    ['roles: [{ name: "scout", count: "two" }]', 'count'],
    ['tags: ["maps", 7]', 'tags'],
    ['roles: [{ name: "scout" }, 7]', 'roles'],
  ])('in the query: %s', async ([literal, field]) => {
    const query = `mutation { questPublish(input: { title: "Map", ${literal} }) { quest { id } } }`
    expect(await problemsWith(query)).toEqual([
      { code: 'GRAPHQL_VALIDATION_FAILED', message: expect.stringContaining(field) },
    ])
  })

  test.for([
    ['query ($given: ID = "x") { quest(id: $given) { id } }', '"id"'],
    ['query ($given: Boolean = true) { viewer @include(if: $given) { id } }', '"if"'],
  ])('a null that overrides a default: %s', async ([query, field]) => {
    expect(await problemsWith(query, { given: null })).toEqual([
      { code: 'BAD_USER_INPUT', message: expect.stringContaining(field) },
    ])
  })
})

describe.for([randomUUID(), 'QUEST-1999-999', '@nobody', "' OR 1=1 --"])('unknown id %s', (id) => {
  test('is null in a lookup', async () => {
    const query = `query ($id: ID!) {
      node(id: $id) { id } actor(id: $id) { id } quest(id: $id) { id }
      party(id: $id) { id } task(id: $id) { id } delegation(id: $id) { id }
    }`
    expect(await overBoth(caller, query, { id })).toEqual({
      data: { node: null, actor: null, quest: null, party: null, task: null, delegation: null },
    })
  })

  test('is NOT_FOUND in a filter and in a mutation', async () => {
    const filter = 'query ($id: ID) { activities(questId: $id) { nodes { id } } }'
    expect(await problemsWith(filter, { id })).toMatchObject([
      { code: 'NOT_FOUND', field: 'questId' },
    ])
    expect(await problemsWith(mutationText('questAccept', { id }), { id })).toMatchObject([
      { code: 'NOT_FOUND', field: 'id' },
    ])
  })
})

describe('a broken document has a code', () => {
  test.for([
    ['', 'BAD_REQUEST'],
    [' ', 'GRAPHQL_PARSE_FAILED'],
    ['{ viewer { id }', 'GRAPHQL_PARSE_FAILED'],
    ['{ viewer \0 { id } }', 'GRAPHQL_PARSE_FAILED'],
    ['{ quest(id: "\\ud83d") { id } }', 'GRAPHQL_PARSE_FAILED'],
    ['{ viewer { password } }', 'GRAPHQL_VALIDATION_FAILED'],
    ['type Intruder { id: ID }', 'GRAPHQL_VALIDATION_FAILED'],
    ['{ ...a } fragment a on Query { ...a }', 'GRAPHQL_VALIDATION_FAILED'],
    ['subscription { __typename }', 'GRAPHQL_VALIDATION_FAILED'],
    ['query A { __typename } query B { __typename }', 'OPERATION_RESOLUTION_FAILURE'],
  ])('%j', async ([query, code]) => {
    expect(await problemsWith(query)).toMatchObject([{ code }])
  })
})

describe('a subscription', () => {
  test.for([
    ['an empty cursor', '', ''],
    ['a cursor of another kind', toCursor(BY_SEQUENCE, 0), toCursor(BY_POSITION, 0n)],
  ])('refuses %s, rather than start from now', async ([, inLog, inRoom]) => {
    const socket = caller.socket()
    const answers = [
      await socket.request(`subscription { activity(after: "${inLog}") { id } }`),
      await socket.request(
        `subscription { teamMessages(partyId: "${quest.partyId}", after: "${inRoom}") { id } }`,
      ),
    ]
    for (const answer of answers) {
      expect(problemsOf(answer)).toMatchObject([{ code: 'INVALID_INPUT', field: 'after' }])
    }
  })

  test('over HTTP is sent to the socket', async () => {
    const answer = await caller.request('subscription { activity { id } }')
    expect(answer.status).toBe(400)
    expect(problemsOf(answer)).toEqual([
      { code: 'BAD_REQUEST', message: expect.stringContaining('graphql-ws') },
    ])
  })

  test.for([
    'subscription { activity @skip(if: true) { id } }',
    'subscription ($on: Boolean! = true) { activity @include(if: $on) { id } }',
    'subscription ($on: Boolean! = false) { ... @include(if: $on) { activity { id } } }',
    'subscription { ...a } fragment a on Subscription { ...a activity @skip(if: true) { id } }',
  ])('whose one field may be skipped is refused: %s', async (query) => {
    expect(await problemsWith(query)).toMatchObject([{ code: 'GRAPHQL_VALIDATION_FAILED' }])
  })
})
