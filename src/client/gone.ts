import { ClientError } from './errors.js'

/**
 * Turns "you can no longer see that" into null. Otherwise the items of a room that one has left
 * could never be read or acknowledged, and would stay in the inbox.
 */
export function nullIfGone(error: unknown): null {
  const codes = ['NOT_FOUND', 'FORBIDDEN', 'DELEGATION_INACTIVE']
  if (error instanceof ClientError && codes.includes(error.code)) return null
  throw error
}
