import { expect, test } from 'vitest'
import { failureFrom } from '../../src/cli/listen/failure-kinds.js'

test.for([
  ['Credit balance is too low', 'QUOTA', undefined],
  ['error: credit balance too low', 'QUOTA', undefined],
  ['429 {"error":{"code":"insufficient_quota"}}', 'QUOTA', undefined],
  ["You've hit your usage limit. Try again in 2 hours.", 'QUOTA', 7200],
  ['Rate limit reached for requests. Please try again in 1.5s.', 'QUOTA', 60],
  ['{"type":"rate_limit_error"}', 'QUOTA', 300],
  ['账户余额不足', 'QUOTA', undefined],
  ['Invalid API key · Please run /login', 'SIGN_IN', undefined],
  ['Authentication required', 'SIGN_IN', undefined],
  ['OAuth token has expired.', 'SIGN_IN', undefined],
  ['FAIL test/login.test.ts: expected 401 to be 429', 'ERROR', undefined],
  ['write error: Disk quota exceeded', 'ERROR', undefined],
  ['Segmentation fault', 'ERROR', undefined],
] as const)('%s is %s', ([message, kind, retryAfterSeconds]) => {
  expect(failureFrom(message)).toMatchObject({ message, kind, retryAfterSeconds })
})
