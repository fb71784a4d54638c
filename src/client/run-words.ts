import type { RunEndCause, RunFields } from './generated/types.js'

// A run's state, and how the command line and MCP put it into words.

export type RunState = Pick<
  RunFields,
  'id' | 'status' | 'cause' | 'isParked' | 'retryAt' | 'waitsForPermission'
>

const CAUSES: Partial<Record<RunEndCause, string>> = {
  SIGN_IN: 'needs signing in',
  QUOTA: 'out of quota',
  UNTOUCHED: 'task untouched',
  SILENCE: 'stopped reporting',
  INTERRUPTED: 'listener interrupted',
  TASK_WITHDRAWN: 'task withdrawn',
  ROOM_STOP: 'room stopped',
  MUTE: 'muted',
  PAUSE: 'delegation paused',
  REVOCATION: 'revoked',
  SUSPENSION: 'suspended',
  TOKEN_ENDED: 'token ended',
}

const SHORT_ID_LENGTH = 8

/** The end of an id is random. Its start is the time, which the runs of one minute share. */
export function shortId({ id }: { id: string }): string {
  return id.slice(-SHORT_ID_LENGTH)
}

/** Such as "working", or "failed (needs signing in), parked". */
export function stateInWords(run: RunState): string {
  if (run.status === 'RUNNING') return run.waitsForPermission ? 'waiting for permission' : 'working'
  const cause = run.cause && CAUSES[run.cause]
  const ending = run.status.toLowerCase() + (cause ? ` (${cause})` : '')
  return run.isParked ? `${ending}, parked` : ending
}

export function endedBadly({ status }: RunState): boolean {
  return status === 'FAILED' || status === 'LOST'
}
