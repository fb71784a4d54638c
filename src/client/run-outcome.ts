import type { InboxEntry } from './entry.js'
import type { RunEndCause } from './generated/types.js'
import type { RecordedRun } from './run-operations.js'

/** How a run went. */
export interface RunOutcome {
  id: string
  /** What its handler got. It is empty if the handler was never called. */
  entries: readonly InboxEntry[]
  /** What the handler threw, and why in words. Absent if it returned. */
  failure?: { error: unknown; reason: string }
  /** The run as the guild has recorded it. Absent if the guild could not be told. */
  recorded?: RecordedRun
}

const STOP_REASONS: Partial<Record<RunEndCause, string>> = {
  SILENCE: 'The guild heard nothing of the run for too long.',
  STOP: 'Someone stopped the run.',
  TASK_WITHDRAWN: 'Its task was cancelled, or went to someone else.',
  ROOM_STOP: 'Its room was stopped.',
  MUTE: 'The agent was muted in its room.',
  PAUSE: 'The delegation was paused.',
  REVOCATION: 'The delegation has ended.',
  SUSPENSION: 'The agent or its member was suspended.',
  TOKEN_ENDED: 'The token that started the run has ended.',
}

export function stopReason(cause: RunEndCause | null | undefined): string {
  return (cause && STOP_REASONS[cause]) ?? 'The run has ended.'
}
