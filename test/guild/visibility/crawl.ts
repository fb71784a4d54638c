import { getNamedType, isAbstractType, isLeafType, isObjectType, isRequiredArgument } from 'graphql'
import { expect } from 'vitest'
import { schema } from '../../../src/api/schema.js'
import { operationText, rootFields, sampleArguments } from '../../support/schema-walk.js'

// Reads all that a visitor can reach. Each root is asked for every field down to the next Node, and
// each Node that turns up is opened in the same way. No query is written by hand, so none is missed.

export function roots(operation) {
  return rootFields().filter((root) => root.operation === operation)
}

function isNode(type) {
  return type.name === 'Node' || schema.isSubType(schema.getType('Node'), type)
}

function everyField(type, above = []) {
  const fields = Object.values(type.getFields()).map((field) => {
    if (field.args.some(isRequiredArgument)) {
      throw new Error(`The crawl has no arguments for ${type.name}.${field.name}`)
    }
    return `${field.name} ${selectionOf(field, [...above, type])}`
  })
  return `{ __typename ${fields.join(' ')} }`
}

export function selectionOf(field, above = []) {
  const type = getNamedType(field.type)
  if (isLeafType(type)) return ''
  if (isNode(type)) return '{ __typename id }'
  if (above.includes(type)) return '{ __typename }'
  if (!isAbstractType(type)) return everyField(type, above)
  const cases = schema.getPossibleTypes(type).map((each) => {
    return `... on ${each.name} ${isNode(each) ? '{ id }' : everyField(each, above)}`
  })
  return `{ __typename ${cases.join(' ')} }`
}

/** The object types that a query or a subscription can return, however deep. */
export function readableTypes() {
  const found = new Set([schema.getQueryType(), schema.getSubscriptionType()])
  for (const type of found) {
    const next = isAbstractType(type)
      ? schema.getPossibleTypes(type)
      : Object.values(type.getFields()).map((field) => getNamedType(field.type))
    for (const each of next) if (!isLeafType(each)) found.add(each)
  }
  return [...found].slice(2).filter(isObjectType)
}

/** Every object in an answer, at any depth. */
export function objectsIn(value) {
  if (value === null || typeof value !== 'object') return []
  const inner = Object.values(value).flatMap(objectsIn)
  return value.__typename ? [value, ...inner] : inner
}

/** One answer for each page of a root query. */
export async function readRoot(visitor, root, args) {
  const text = operationText(root, selectionOf(root.field))
  const answers = [await visitor.request(text, args)]
  for (;;) {
    const pageInfo = answers.at(-1).data?.[root.name]?.pageInfo
    if (!pageInfo?.hasNextPage) return answers
    answers.push(await visitor.request(text, { ...args, after: pageInfo.endCursor }))
  }
}

/** What a subscription delivers until it is refused, ends, or mentions the id `until`. */
async function readStream(visitor, root, { args, until }) {
  const lastId = typeof until === 'function' ? await until(visitor) : until
  const socket = visitor.socket()
  const stream = socket.subscribe(operationText(root, selectionOf(root.field)), args)
  const answers = []
  for (;;) {
    const { done, value } = await stream.result().catch((errors) => ({ value: { errors } }))
    if (done) break
    answers.push(value)
    if (value.errors || JSON.stringify(value).includes(lastId)) break
  }
  await socket.close()
  return answers
}

/** A root that needs only ids is tried with each one. Any other is listed in `world.rootArguments`. */
function argumentSets({ name, field }, world) {
  if (world.rootArguments[name]) return world.rootArguments[name]
  const required = field.args.filter(isRequiredArgument)
  if (required.some((arg) => getNamedType(arg.type).name !== 'ID')) {
    throw new Error(`Give ${name} its arguments in rootArguments`)
  }
  if (required.length === 0) return [{}]
  return world.references.map((id) => sampleArguments(field.args, { id }))
}

async function openNode(visitor, { __typename, id }) {
  const selection = `... on ${__typename} ${everyField(schema.getType(__typename))}`
  const data = await visitor.query(`query ($id: ID!) { node(id: $id) { ${selection} } }`, { id })
  expect(data.node, `a path leads to a ${__typename} that \`node\` hides`).not.toBeNull()
  const cutShort = objectsIn(data).filter((each) => each.hasNextPage)
  expect(cutShort, `a list of this ${__typename} is longer than a page`).toEqual([])
  return { data }
}

/** Every answer that the visitor can get by reading. */
export async function crawl(visitor, world) {
  const answers = []
  for (const root of roots('query')) {
    const sets = argumentSets(root, world)
    answers.push(...(await Promise.all(sets.map((args) => readRoot(visitor, root, args)))).flat())
  }
  for (const root of roots('subscription')) {
    const streams = world.streams[root.name]
    if (!streams) throw new Error(`Give ${root.name} its arguments in streams`)
    for (const each of streams) answers.push(...(await readStream(visitor, root, each)))
  }

  const opened = new Set()
  // The loop also meets the answers that it adds.
  for (const answer of answers) {
    for (const object of objectsIn(answer)) {
      if (!isNode(schema.getType(object.__typename)) || opened.has(object.id)) continue
      opened.add(object.id)
      answers.push(await openNode(visitor, object))
    }
  }
  return answers
}
