import { ClientError } from './errors.js'

/** For a room that one has left, which must not keep its items in the inbox. */
export function nullIfGone(error: unknown): null {
  const codes = ['NOT_FOUND', 'FORBIDDEN', 'DELEGATION_INACTIVE']
  if (error instanceof ClientError && codes.includes(error.code)) return null
  throw error
}
