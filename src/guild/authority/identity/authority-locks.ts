import type { Sql } from '../../../platform/database/client.js'
import { lockOutSharers, lockShared } from '../../../platform/database/locks.js'

// An act holds its actor's lock shared, and reads its authority in a later statement. Whatever takes
// authority away holds the lock exclusively. So once that has returned, no act can still commit
// under the old authority.

function lockName(actorId: string): string {
  return `authority ${actorId}`
}

export function lockToAct(tx: Sql, actorId: string): Promise<void> {
  return lockShared(tx, lockName(actorId))
}

export function lockToChangeAuthority(tx: Sql, ...actorIds: string[]): Promise<void> {
  return lockOutSharers(tx, ...actorIds.map(lockName))
}
