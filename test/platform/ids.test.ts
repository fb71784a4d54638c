import { validate, version } from 'uuid'
import { expect, test, vi } from 'vitest'
import { newId } from '../../src/platform/ids.js'

test('ids are distinct UUIDv7s in the order of their making, even if the clock goes back', () => {
  const many = () => Array.from({ length: 2000 }, newId)
  const before = many()
  const clock = vi.spyOn(Date, 'now').mockReturnValue(0)
  const meanwhile = many()
  clock.mockRestore()
  const ids = [...before, ...meanwhile, ...many()]

  expect(ids.every((id) => validate(id) && version(id) === 7)).toBe(true)
  expect(ids.toSorted()).toEqual(ids)
  // The last ten digits are random.
  expect(new Set(ids.map((id) => id.slice(-10))).size).toBeGreaterThan(ids.length - 5)
})
