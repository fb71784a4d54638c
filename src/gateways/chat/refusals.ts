import { ClientError, Refused } from '../../client/errors.js'

/** With these codes the API turns a caller away before any mutation has run. */
const CALLER_REFUSALS = ['UNAUTHENTICATED', 'FORBIDDEN', 'RATE_LIMITED']

/** Returns the error if it is a refusal. Any other is thrown on, so that the message is tried again. */
export function refusalIn(error: unknown): ClientError {
  if (error instanceof Refused) return error
  if (error instanceof ClientError && CALLER_REFUSALS.includes(error.code)) return error
  throw error
}
