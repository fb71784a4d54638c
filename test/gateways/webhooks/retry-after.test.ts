import { expect, test } from 'vitest'
import { readRetryAfter } from '../../../src/gateways/webhooks/retry-after.js'
import { SECOND } from '../../../src/platform/clock.js'

test.each([
  ['120', 120 * SECOND],
  ['Mon, 23 Mar 2026 09:31:00 GMT', 60 * SECOND],
  ['Mon, 23 Mar 2026 09:29:00 GMT', undefined],
  ['0', undefined],
  ['-5', undefined],
  ['soon', undefined],
  [undefined, undefined],
])('Retry-After: %s asks for %s ms', (header, wait) => {
  expect(readRetryAfter(header, new Date('2026-03-23T09:30:00Z'))).toBe(wait)
})
