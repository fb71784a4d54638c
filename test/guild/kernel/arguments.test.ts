import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { argumentsOf } from '../../../src/guild/kernel/graphql/arguments.js'
import { addInputTypes } from '../../../src/guild/kernel/graphql/input-types.js'
import {
  inputObject,
  instant,
  integer,
  labels,
  line,
  list,
  omittable,
  optional,
  prose,
  reference,
  reward,
  webUrl,
} from '../../../src/guild/kernel/input.js'
import '../../../src/api/schema.js'

function argumentFor(value) {
  return argumentsOf(z.object({ value }), 'example').value
}

/** Writes a derived type as the schema would. */
function written(type, required) {
  const name = type.kind === 'list' ? `[${written(type.item, type.itemRequired)}]` : type.name
  return required ? `${name}!` : name
}

describe("a command's GraphQL arguments", () => {
  it.each([
    ['String!', prose(10)],
    ['String!', webUrl],
    ['String!', z.uuid()],
    ['String', optional(line(10))],
    ['ID!', reference],
    ['ID!', reference.min(3)],
    ['ID', omittable(reference)],
    ['Int!', integer(1, 5)],
    ['Float', z.number().nullish()],
    ['Boolean!', z.boolean()],
    ['DateTime', optional(instant)],
    ['[String!]', omittable(labels)],
    ['[ID!]!', list(reference, 3).refine((ids) => ids.length > 0)],
    ['[Int]!', z.array(integer(1, 5).nullable())],
    ['Colour', omittable(z.enum(['RED']).meta({ graphqlType: 'Colour' }))],
    ['[RewardInput!]', omittable(list(reward, 3))],
  ])('take the type %s from zod (case %#)', (expected, schema) => {
    const { type, required } = argumentFor(schema.describe('A value.'))
    expect(written(type, required)).toBe(expected)
  })

  it('take the outermost description', () => {
    const inner = reference.describe('Inner.')
    expect(argumentFor(omittable(inner)).description).toBe('Inner.')
    expect(argumentFor(omittable(inner).describe('Outer.')).description).toBe('Outer.')
  })

  it("keep an input type's description apart from that of the argument", () => {
    const point = inputObject('PointInput', 'A point.', { x: z.number().describe('Across.') })
    expect(argumentFor(point.refine(({ x }) => x > 0).describe('Where to go.'))).toEqual({
      description: 'Where to go.',
      required: true,
      type: {
        kind: 'object',
        name: 'PointInput',
        description: 'A point.',
        fields: {
          x: { description: 'Across.', required: true, type: { kind: 'named', name: 'Float' } },
        },
      },
    })
  })
})

describe('a declaration that GraphQL cannot express', () => {
  const undescribed = inputObject('PointInput', 'A point.', { x: z.number() })

  it.each([
    ['example.value has no description', reference],
    ['example.value has no description', list(reference.describe('An item.'), 3)],
    ['example.value.x has no description', undescribed.describe('A value.')],
    ['example.value is a zod enum', z.enum(['RED']).describe('A value.')],
    ['example.value is a zod union', z.union([z.string(), z.number()]).describe('A value.')],
    ['example.value has a .default()', integer(1, 5).default(3).describe('A value.')],
    ['Declare it with inputObject()', z.object({}).describe('A value.')],
    ['Declare it with inputObject()', reward.extend({}).describe('A value.')],
  ])('fails with "%s" (case %#)', (message, schema) => {
    expect(() => argumentFor(schema)).toThrow(message)
  })

  it('fails if the input is no object', () => {
    expect(() => argumentsOf(reference, 'example')).toThrow('must be a z.object()')
  })

  it('fails if it gives the name of one input type to another', () => {
    const other = inputObject('RewardInput', 'A prize.', { name: line(10).describe('Its name.') })
    const add = (schema) => () => addInputTypes({ value: argumentFor(schema.describe('A value.')) })
    expect(add(reward)).not.toThrow()
    expect(add(other)).toThrow('Two different input objects are named RewardInput')
  })
})
