import { expect, test } from 'vitest'
import { backoffAfter } from '../../../src/guild/integrations/chat/contract/backoff.js'
import { DAY, MINUTE, SECOND } from '../../../src/platform/clock.js'

test('a passing failure is tried again within a minute, however long it lasts', () => {
  const waits = [1, 2, 3, 7, 5000].map((failures) => backoffAfter(failures, 'passing'))
  expect(waits).toEqual([SECOND, 2 * SECOND, 4 * SECOND, MINUTE, MINUTE])
})

test("a month of a broken set-up takes less than a third of a free tenant's 10,000 calls", () => {
  let calls = 0
  for (let time = 0; time < 31 * DAY; time += backoffAfter(calls, 'setup')) calls += 1
  expect(calls).toBeLessThan(10_000 / 3)
})
