import type { Presence, RunsStateFragment } from '../generated/graphql.js'

/** What an agent's last run says of it. Presence alone calls every listening agent idle. */
export type RunCondition =
  'WORKING' | 'ASKING' | 'SIGNED_OUT' | 'STUCK' | 'OUT_OF_QUOTA' | 'FAILING' | 'SILENT'

export type ShownPresence = Presence | RunCondition

/** Work that is parked still needs someone after its agent has gone, but an older failure does not. */
export function shownPresence(
  presence: Presence,
  lastRun?: RunsStateFragment | null,
): ShownPresence {
  if (!lastRun) return presence
  const { status, cause, isParked, retryAt, waitsForPermission } = lastRun
  if (status === 'RUNNING') return waitsForPermission ? 'ASKING' : 'WORKING'
  if (status === 'SUCCEEDED' || status === 'STOPPED') return presence
  if (isParked) return cause === 'SIGN_IN' ? 'SIGNED_OUT' : 'STUCK'
  if (presence === 'OFFLINE') return presence
  if (cause === 'QUOTA' && retryAt) return 'OUT_OF_QUOTA'
  return status === 'LOST' ? 'SILENT' : 'FAILING'
}
