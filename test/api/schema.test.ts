import { readFile } from 'node:fs/promises'
import { buildSchema, isEnumType, isIntrospectionType, printSchema, validateSchema } from 'graphql'
import { expect, test } from 'vitest'
import { schema } from '../../src/api/schema.js'
import { packageFile } from '../../src/platform/package-files.js'

function partsOf(type) {
  if (isEnumType(type)) return type.getValues()
  return Object.values(type.getFields?.() ?? {})
}

/** Every type, field, argument and enum value, under its schema coordinate. */
function* definitions() {
  for (const type of Object.values(schema.getTypeMap())) {
    if (isIntrospectionType(type)) continue
    yield [type.name, type]
    for (const part of partsOf(type)) {
      yield [`${type.name}.${part.name}`, part]
      for (const arg of part.args ?? []) yield [`${type.name}.${part.name}(${arg.name}:)`, arg]
    }
  }
}

test('the schema is valid', () => {
  expect(validateSchema(schema)).toEqual([])
})

test('schema.graphql is what `npm run schema` prints', async () => {
  // Printed again, since the formatter lays the file out in its own way.
  const committed = buildSchema(await readFile(packageFile('schema.graphql'), 'utf8'))
  expect(printSchema(committed)).toBe(printSchema(schema))
})

test('everything in the schema has a description', () => {
  const undescribed = [...definitions()].filter(([, { description }]) => !description?.trim())
  expect(undescribed.map(([coordinate]) => coordinate)).toEqual([])
})

test('only a connection takes `first`, and only a plain list `limit`', () => {
  const fields = [...definitions()].filter(([, { args }]) => args)
  const misnamed = fields.filter(([, { args, type }]) => {
    const wrongName = /Connection!?$/.test(String(type)) ? 'limit' : 'first'
    return args.some(({ name }) => name === wrongName)
  })
  expect(misnamed.map(([coordinate]) => coordinate)).toEqual([])
})
