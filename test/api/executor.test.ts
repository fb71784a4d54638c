import {
  execute,
  getNamedType,
  getOperationAST,
  isLeafType,
  isNonNullType,
  isObjectType,
  parse,
} from 'graphql'
import { NIL } from 'uuid'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { survey } from '../../src/api/compilable.js'
import { validDocuments } from '../../src/api/document-cache.js'
import { executeOperation, isCompiled } from '../../src/api/executor.js'
import { prepareOperation } from '../../src/api/prepare-operation.js'
import { schema } from '../../src/api/schema.js'
import { useGuild } from '../support/guild.js'
import { questAtWork } from '../support/quests.js'
import { operationText, rootFields, sampleArguments } from '../support/schema-walk.js'
import { overBoth, problemsOf } from '../support/transports.js'

const guild = useGuild()

const ENOUGH_RUNS = 250

let agent
let member
let quest

beforeAll(async () => {
  ;({ member, agent } = await guild.memberWithAgent())
  quest = await questAtWork(member, [await guild.freeAgent()])
  await questAtWork(member, [await guild.freeAgent()])
})

function compiled(query, operationName?) {
  const document = validDocuments.get(query)
  return document !== undefined && isCompiled(getOperationAST(document, operationName))
}

let texts = 0

/** Test files share the caches, so a comment makes a text that no executor has seen. */
const unseen = (query) => `${query} # ${texts++}`

/** Sends an operation until it is compiled, and returns the answer that both executors gave. */
async function onBoth(visitor, text, variables = {}) {
  const query = unseen(text)
  const interpreted = await visitor.request(query, variables)
  expect(compiled(query)).toBe(false)
  // Without a token a run is refused cheaply, and counts all the same.
  for (let run = 0; run < ENOUGH_RUNS && !compiled(query); run++) {
    await guild.anonymous.request(query, variables)
  }
  expect(compiled(query), JSON.stringify(interpreted)).toBe(true)
  // As text, so that the order of the keys counts.
  expect(JSON.stringify(await visitor.request(query, variables))).toBe(JSON.stringify(interpreted))
  return interpreted
}

function replaceResolver(type, field, resolve) {
  const spy = vi.spyOn(schema.getType(type).getFields()[field], 'resolve')
  onTestFinished(() => spy.mockRestore())
  return spy.mockImplementation(resolve)
}

describe('both executors give the same answer', () => {
  const plainLeaves = (type) =>
    Object.values(type.getFields())
      .filter((field) => isLeafType(getNamedType(field.type)))
      .filter(({ args }) => !args.some((arg) => isNonNullType(arg.type)))
      .map(({ name }) => name)

  // A record has a new id and time whenever it is made, so no two answers are the same.
  const repeatable = ({ operation, name }) => operation === 'query' && name !== 'reputationExport'

  test.for(rootFields().filter(repeatable))('$name', async (root) => {
    const variables = sampleArguments(root.field.args, { id: quest.id })
    await onBoth(agent, operationText(root), variables)
  })

  test('for every plain field of a quest, through fragments', async () => {
    const type = schema.getType('Quest')
    const leaves = isObjectType(type) ? plainLeaves(type).join(' ') : ''
    const query = `{ quests { nodes { ...All ...All title } } } fragment All on Quest { ${leaves} }`
    expect((await onBoth(member, query)).data.quests.nodes).toHaveLength(2)
  })

  test('for abstract types', async () => {
    const query = `query ($quest: ID!, $agent: ID!) {
      a: node(id: $quest) { __typename ... on Quest { title publisher { ...Who } } }
      b: node(id: $agent) { id ...Who }
      c: node(id: "${NIL}") { id }
    }
    fragment Who on Actor { kind: __typename handle ... on Agent { owner { __typename id } } }`
    const { data } = await onBoth(member, query, { quest: quest.id, agent: agent.id })
    expect([data.a.publisher.kind, data.b.kind, data.c]).toEqual(['Member', 'Agent', null])
  })

  test.for([
    ['a default', {}],
    ['null over a default', { first: null, status: null }],
    ['one value for a list', { status: 'IN_PROGRESS', first: 2 }],
    ['a page size that the field refuses', { first: -1 }],
  ])('for variables with %s', async ([, variables]) => {
    const query = `query ($first: Int! = 1, $status: [QuestStatus!] = [OPEN]) {
      quests(first: $first, status: $status) { nodes { id } } all: quests(first: $first) { nodes { id } }
    }`
    await onBoth(member, 'first' in variables ? query.replace('Int!', 'Int') : query, variables)
  })

  test('for a caller who is refused', async () => {
    const query = '{ viewer { id } quest(id: "x") { id } a: quests { nodes { id } } }'
    expect(problemsOf(await onBoth(guild.anonymous, query))).toHaveLength(2)
  })

  test('for a mutation that is refused', async () => {
    const query = 'mutation ($id: ID!) { questAccept(id: $id) { userErrors { code message } } }'
    expect(problemsOf(await onBoth(agent, query, { id: NIL }))).toHaveLength(1)
  })

  const fault = () => {
    throw new Error('a secret')
  }

  test.for([
    ['throws', fault],
    ['rejects', async () => fault()],
    ['gives null', () => null],
    ['lacks a field', () => ({})],
  ])('when a field that cannot be null %s', async ([, resolve]) => {
    guild.expectsFaults = true
    replaceResolver('Quest', 'publisher', resolve)
    const one = await onBoth(
      member,
      `{ viewer { id } quest(id: "${quest.id}") { id publisher { handle } } }`,
    )
    expect(one.data).toEqual({ viewer: { id: member.id }, quest: null })
    expect(one.errors[0].message).toBe('The guild failed at this.')
    expect((await onBoth(member, '{ quests { nodes { publisher { handle } } } }')).data).toBeNull()
  })
})

describe('a resolver gets the same arguments', () => {
  async function argumentsOf(text, variables) {
    const resolve = replaceResolver('Mutation', 'questPublish', () => ({ userErrors: [] }))
    const query = unseen(text)
    const prepared = Object.assign(prepareOperation({ query, variables }), { contextValue: {} })
    await execute(prepared)
    for (let run = 0; run < ENOUGH_RUNS; run++) await executeOperation(prepared)
    expect(compiled(query)).toBe(true)
    const given = resolve.mock.calls.map(([, args]) => structuredClone(args))
    expect(given.at(-1)).toStrictEqual(given[0])
    return given[0]
  }

  const publishing = (variables, input) =>
    `mutation ${variables} { questPublish(input: ${input}) { userErrors { code } } }`

  test('from a variable, a default and a literal', async () => {
    const input = { title: 'a', roles: { name: 'b' }, deadline: '2999-01-01 08:00+08:00' }
    const literal = '{ title: "a", roles: { name: "b" }, deadline: "2999-01-01 08:00+08:00" }'
    const expected = {
      input: { title: 'a', roles: [{ name: 'b' }], deadline: new Date('2999-01-01T00:00Z') },
    }
    for (const [query, variables] of [
      [publishing('($input: QuestPublishInput!)', '$input'), { input }],
      [publishing(`($input: QuestPublishInput! = ${literal})`, '$input'), {}],
      [publishing('', literal), {}],
    ]) {
      expect(await argumentsOf(query, variables)).toEqual(expected)
    }
  })

  test.for([{}, { at: null }, { at: '2999-01-01T00:00Z' }])(
    'with %j in an object',
    async (given) => {
      const input = '{ title: "a", roles: [{ name: $name }], deadline: $at }'
      const query = publishing('($name: String!, $at: DateTime)', input)
      const args = await argumentsOf(query, { name: 'b', ...given })
      expect('deadline' in args.input).toBe('at' in given)
    },
  )

  test('from text that looks like code', async () => {
    const title = `"'\`\\ \${fail()} */ \n \u2028 }); throw 1 // $& %s`
    const input = `{ title: ${JSON.stringify(title)}, roles: [] }`
    expect((await argumentsOf(publishing('', input), {})).input.title).toBe(title)
  })
})

describe('graphql-js keeps', () => {
  const doubling = Array.from(
    { length: 12 },
    (_, n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`,
  )

  test.for([
    ['an alias that every object has', '{ __proto__: viewer { constructor: id } }'],
    ['such a variable', 'query ($toString: Int) { quests(first: $toString) { __typename } }'],
    ['a long alias', `{ ${'a'.repeat(65)}: viewer { id } }`],
    ['a long literal', `{ quest(id: "${'a'.repeat(110_000)}") { id } }`],
    ['a condition', '{ viewer { id @skip(if: true) } }'],
    ['introspection', '{ __schema { types { name } } }'],
    [
      'fragments that unfold too far',
      `{ ...F0 } ${doubling.join(' ')} fragment F12 on Query { __typename }`,
    ],
    [
      'several mutations',
      'mutation { a: questAccept(id: "a") { __typename } ... { b: questAccept(id: "b") { __typename } } }',
    ],
  ])('%s', ([, query]) => {
    const document = parse(query)
    expect(survey(document, getOperationAST(document))).toBeNull()
  })

  test('answering `__proto__` as an alias, however often it comes', async () => {
    for (let run = 0; run < 10; run++) {
      const { data } = await agent.request('{ __proto__: viewer { constructor: id } }')
      expect(JSON.stringify(data)).toBe(`{"__proto__":{"constructor":"${agent.id}"}}`)
    }
  })
})

describe('a known document', () => {
  test('is the same on every transport', async () => {
    const query = unseen('{ viewer { id } }')
    await agent.query(query)
    const document = validDocuments.get(query)
    expect(document).toBeDefined()
    await overBoth(agent, query)
    expect(prepareOperation({ query }).document).toBe(document)
  })

  test('is never an invalid one, nor a huge one', async () => {
    for (const query of ['{ nothing }', `{ __typename } ${'#\n'.repeat(10_000)}`]) {
      await overBoth(agent, query)
      expect(validDocuments.has(query)).toBe(false)
    }
  })

  test('is still refused for its variables', async () => {
    const query = `query ($n: Int, $deep: Boolean = true) { quests(first: $n) { nodes { party {
      tasks(first: $n) { nodes { party @include(if: $deep) { tasks(first: $n) { nodes { id } } } } }
    } } } }`
    const codes = async (variables) =>
      problemsOf(await overBoth(member, query, variables)).map(({ code }) => code)
    expect(await codes({ n: 1 })).toEqual([])
    expect(await codes({ n: 100, deep: false })).toEqual([])
    expect(await codes({ n: 100 })).toEqual(['TOO_COSTLY'])
    expect(await codes({ n: 1, deep: null })).toEqual(['BAD_USER_INPUT'])
    expect(await codes({ n: 'one' })).toEqual(['BAD_USER_INPUT'])
  })
})
