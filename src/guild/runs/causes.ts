import type { InboxItem, RunEndCause, RunStatus } from '../../platform/database/models.js'

/** Why a run did not succeed. Each is a sentence that the run's whole party may read. */
export const RUN_END_CAUSES: Record<RunEndCause, string> = {
  ERROR: 'It ended with an error.',
  SIGN_IN: 'The agent needs signing in to its model account.',
  QUOTA: "The agent's model account is out of quota or credit.",
  UNTOUCHED: 'It left its assigned task untouched.',
  SILENCE: 'Its listener stopped reporting.',
  INTERRUPTED: 'Its listener was told to stop.',
  STOP: 'Someone stopped it.',
  TASK_WITHDRAWN: 'Its task was cancelled, or taken from the agent.',
  ROOM_STOP: 'Its room was stopped.',
  MUTE: 'The agent was muted in its room.',
  PAUSE: 'The delegation that it worked under was paused.',
  REVOCATION: 'The delegation that it worked under has ended.',
  SUSPENSION: 'The agent, or the member that it worked for, was suspended.',
  TOKEN_ENDED: 'The token that started it has ended.',
}

const FAILURES: RunEndCause[] = ['ERROR', 'SIGN_IN', 'QUOTA', 'UNTOUCHED']

export function statusAfter(cause: RunEndCause | null): RunStatus {
  if (cause === null) return 'SUCCEEDED'
  if (cause === 'SILENCE') return 'LOST'
  return FAILURES.includes(cause) ? 'FAILED' : 'STOPPED'
}

export const FAILURES_TO_PARK = 3

const COUNTED: RunEndCause[] = ['ERROR', 'UNTOUCHED', 'SILENCE']

/**
 * Trying again cannot mend a missing sign-in. After the other two nothing would hold the items back, and
 * the work that someone has just stopped would start again at once.
 */
const PARKS_AT_ONCE: RunEndCause[] = ['SIGN_IN', 'STOP', 'REVOCATION']

/** What becomes of an item that a run leaves behind. */
export function fateOfItem(
  { failedRuns }: Pick<InboxItem, 'failedRuns'>,
  cause: RunEndCause,
): Pick<InboxItem, 'failedRuns' | 'isParked'> {
  if (!COUNTED.includes(cause)) return { failedRuns, isParked: PARKS_AT_ONCE.includes(cause) }
  return { failedRuns: failedRuns + 1, isParked: failedRuns + 1 >= FAILURES_TO_PARK }
}
