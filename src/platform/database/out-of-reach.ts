import { errorCode } from './connect.js'
import { isUnavailable } from './failures.js'

/**
 * Whether the database as a whole is unavailable, and not just one lock. Another statement would then
 * only fail in the same way, perhaps after as long a wait.
 */
export function isOutOfReach(error: unknown): boolean {
  return isUnavailable(error) && errorCode(error) !== 'UNAVAILABLE'
}
