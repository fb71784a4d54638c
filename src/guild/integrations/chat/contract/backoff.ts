import { MINUTE, SECOND } from '../../../../platform/clock.js'
import type { FailureKind } from './messages.js'

/**
 * What waits for a person to mend it may last for weeks, and a platform counts the calls that it
 * refuses. One a minute would be four times a free Feishu tenant's quota for the month.
 */
const LONGEST_BACKOFF = { passing: MINUTE, setup: 15 * MINUTE }

/** In milliseconds, after so many failures in a row, of which the last was of this kind. */
export function backoffAfter(failures: number, kind: FailureKind): number {
  const longest = kind === 'passing' ? LONGEST_BACKOFF.passing : LONGEST_BACKOFF.setup
  return Math.min(SECOND * 2 ** (failures - 1), longest)
}
