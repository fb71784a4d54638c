import { buildClientSchema, getIntrospectionQuery } from 'graphql'
import { beforeAll, describe, expect, test } from 'vitest'
import { OPERATION_LIMITS } from '../../src/api/limits.js'
import { LIMITS } from '../../src/guild/kernel/input.js'
import { useGuild } from '../support/guild.js'
import { addTask, questAtWork } from '../support/quests.js'
import { overBoth, problemsOf } from '../support/transports.js'

const guild = useGuild()

let caller
let quest

beforeAll(async () => {
  caller = await guild.freeAgent()
  quest = await questAtWork(caller, [await guild.freeAgent()])
  await addTask(caller, quest)
})

function repeat(count, make) {
  return Array.from({ length: count }, (_, index) => make(index)).join(' ')
}

function queryOfDepth(depth) {
  const links = depth - 2
  const opening = repeat(links, (index) => (index % 2 === 0 ? 'party {' : 'quest {'))
  return `{ quest(id: "${quest.code}") { ${opening} id ${'}'.repeat(links)} } }`
}

function queryWithAliases(count) {
  return `{ ${repeat(count, (index) => `a${index}: viewer { id }`)} }`
}

/** Each fragment spreads the next one twice, so the query doubles with each. */
function fragmentBomb(type, root) {
  const fragments = repeat(60, (n) => `fragment f${n} on ${type} { ...f${n + 1} ...f${n + 1} }`)
  return `${root} ${fragments} fragment f60 on ${type} { __typename }`
}

const ROWS =
  'fragment rows on TaskConnection { nodes { id code title status progress attempt note } }'

const INTROSPECTION_BOMB = `
  { __schema { ${repeat(3, (n) => `t${n}: types { ...outer }`)} } }
  fragment outer on __Type { ${repeat(3, (n) => `o${n}: fields { type { ...inner } }`)} }
  fragment inner on __Type { ${repeat(4, (n) => `i${n}: fields { ...leaves }`)} }
  fragment leaves on __Field { ${repeat(200, (n) => `n${n}: __typename`)} }`

describe('is refused', () => {
  async function refusal(query) {
    const answer = await overBoth(caller, query)
    expect(answer.data === undefined, 'it was run').toBe(true)
    return problemsOf(answer)[0]
  }

  test('a query one field too deep', async () => {
    expect(await refusal(queryOfDepth(OPERATION_LIMITS.depth + 1))).toEqual({
      code: 'GRAPHQL_VALIDATION_FAILED',
      message: `The query is more than ${OPERATION_LIMITS.depth} fields deep.`,
    })
  })

  test('a query with one alias too many', async () => {
    expect(await refusal(queryWithAliases(OPERATION_LIMITS.aliases + 1))).toEqual({
      code: 'GRAPHQL_VALIDATION_FAILED',
      message: `The query has more than ${OPERATION_LIMITS.aliases} aliases.`,
    })
  })

  test('a query with too many tokens', async () => {
    expect(await refusal(`{ ${'__typename '.repeat(OPERATION_LIMITS.tokens)} }`)).toEqual({
      code: 'GRAPHQL_PARSE_FAILED',
      message: expect.stringContaining(`${OPERATION_LIMITS.tokens} tokens`),
    })
  })

  test.for([
    ['selections', '{ a '.repeat(100_000)],
    ['lists', `{ quest(id: ${'['.repeat(100_000)}`],
    ['types', `query ($a: ${'['.repeat(100_000)}`],
  ])('endless nesting of %s', async ([, query]) => {
    expect(await refusal(query)).toEqual({
      code: 'GRAPHQL_PARSE_FAILED',
      message: `The query nests more than ${OPERATION_LIMITS.nesting} brackets.`,
    })
  })

  test.for([
    [
      'pages within pages',
      `{ parties(first: 200) { nodes { tasks(last: 200) { ...rows } } } } ${ROWS}`,
    ],
    ['a fragment bomb', fragmentBomb('Query', '{ ...f0 }')],
    ['a fragment bomb in introspection', fragmentBomb('__Schema', '{ __schema { ...f0 } }')],
    ['introspection multiplied by aliases', INTROSPECTION_BOMB],
  ])('%s', async ([, query]) => {
    expect((await refusal(query)).code).toBe('TOO_COSTLY')
  })

  test('a page size that is costly only through its variable', async () => {
    const query = `query ($size: Int) {
      parties(first: $size) { nodes { tasks(first: $size) { ...rows } } }
    } ${ROWS}`
    expect(problemsOf(await overBoth(caller, query, { size: 10 }))).toEqual([])
    expect(problemsOf(await overBoth(caller, query, { size: 200 }))).toEqual([
      { code: 'TOO_COSTLY', message: expect.stringContaining('`first`') },
    ])
  })

  test('one operation too many on a socket, until another ends', async () => {
    const socket = caller.socket()
    const streams = Array.from({ length: OPERATION_LIMITS.operationsPerSocket }, () =>
      socket.subscribe('subscription { activity { id } }'),
    )
    expect(problemsOf(await socket.request('{ __typename }'))).toMatchObject([
      { code: 'TOO_COSTLY' },
    ])
    await streams[0].stop()
    expect(await socket.request('{ __typename }')).toEqual({ data: { __typename: 'Query' } })
    await socket.close()
  })
})

describe('is served', () => {
  const FRAGMENTS = `
    fragment who on Actor {
      __typename id handle displayName status reputation { score tier badges }
    }
    fragment card on Quest {
      __typename id code title description status tags deadline reward { amount currency }
      publisher { ...who } onBehalfOf { ...who }
      roles { id name count filled skills seats { id closed holder { ...who } } }
    }
    fragment work on Task {
      id code title status progress assignee { ...who } dependsOn { id code }
      deliverables { id name url }
    }`

  test('a query at the limits of depth and of aliases', async () => {
    for (const query of [
      queryOfDepth(OPERATION_LIMITS.depth),
      queryWithAliases(OPERATION_LIMITS.aliases),
    ]) {
      expect(problemsOf(await overBoth(caller, query))).toEqual([])
    }
  })

  test("GraphiQL's introspection, without a token", async () => {
    const query = getIntrospectionQuery({
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
      oneOf: true,
    })
    const { data, errors } = await overBoth(guild.anonymous, query)
    expect(errors).toBeUndefined()
    expect(buildClientSchema(data).getType('Quest')).toBeDefined()
  })

  test("a dashboard's first picture, at the largest size", async () => {
    const query = `query ($party: ID!) {
      counts { agents members quests { status count } tasks { status count } }
      snapshot(limit: 200) {
        cursor truncated truncatedLists
        members { ...who bio specialties }
        agents { ...who capabilities owner { ...who } }
        delegations { id status scopes member { ...who } agent { ...who } }
        quests { ...card }
        parties { id name status leader { ...who } members { actor { ...who } } }
        activities { cursor kind summary occurredAt actor { ...who } quest { code title } }
      }
      party(id: $party) {
        tasks(first: 200) { nodes { ...work } }
        messages(last: 200) { nodes { id text sentAt sender { ...who } } }
      }
    } ${FRAGMENTS}`
    const { data, errors } = await overBoth(caller, query, { party: quest.partyId })
    expect(errors).toBeUndefined()
    expect(data.snapshot.quests).toMatchObject([{ code: quest.code }])
  })

  test('a board of quests with their tasks and talk, at the default page sizes', async () => {
    const query = `{ quests { nodes {
      ...card
      party {
        tasks { nodes { ...work } }
        messages { nodes { id text sentAt sender { ...who } } }
      }
    } } } ${FRAGMENTS}`
    const { data, errors } = await overBoth(caller, query)
    expect(errors).toBeUndefined()
    expect(data.quests.nodes[0].party.tasks.nodes).toHaveLength(1)
  })

  test('the longest deliverable, in Chinese', async () => {
    const content = '图'.repeat(LIMITS.deliverable)
    const { id } = await addTask(caller, quest)
    await caller.do('taskStart', { id })
    const { task } = await caller.do(
      'taskComplete',
      { id, deliverables: [{ name: 'Map', content }] },
      'task { deliverables { content } }',
    )
    expect(task.deliverables).toEqual([{ content }])
  })
})
