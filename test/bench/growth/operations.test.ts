import { parse, validate } from 'graphql'
import { expect, test } from 'vitest'
import { schema } from '../../../src/api/schema.js'
import { OPERATIONS } from './operations.js'

// Otherwise a stale one would show only after minutes of seeding.
test.each(Object.keys(OPERATIONS))("the growth benchmark's %s fits the schema", (name) => {
  expect(validate(schema, parse(OPERATIONS[name].query))).toEqual([])
})
