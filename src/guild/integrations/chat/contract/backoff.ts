import { MINUTE, SECOND } from '../../../../platform/clock.js'
import type { FailureKind } from './messages.js'

/**
 * A fault in the set-up may last for weeks, and a platform counts the calls that it refuses. One
 * call a minute would be four times a free Feishu tenant's quota for the month.
 */
const LONGEST_BACKOFF = { passing: MINUTE, setup: 15 * MINUTE }

/**
 * Returns the milliseconds to wait after so many failures in a row, of which the last was of this
 * kind.
 */
export function backoffAfter(failures: number, kind: FailureKind): number {
  const longest = kind === 'passing' ? LONGEST_BACKOFF.passing : LONGEST_BACKOFF.setup
  return Math.min(SECOND * 2 ** (failures - 1), longest)
}
