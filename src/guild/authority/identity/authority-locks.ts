import type { Sql } from '../../../platform/database/client.js'
import { lockOutSharers, lockShared } from '../../../platform/database/locks.js'
import { Prisma } from '../../../platform/database/models.js'
import type { Source } from '../../kernel/deciding/slices.js'
import { batchedSlice } from '../../kernel/deciding/slices.js'
import { sqlLive } from './credential-rules.js'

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

/** The shared lock on someone else's authority, for a rule that relies on it. */
export const authorityLock = batchedSlice(
  'authority lock',
  async ({ tx }, actorIds) => {
    await Promise.all(actorIds.toSorted().map((id) => lockToAct(tx, id)))
    return new Map()
  },
  { locks: 'authority' },
)

/**
 * A condition for a statement that locks what many share. It is false for a sender whose token has
 * ended or who is suspended, so that someone who will be refused cannot keep others waiting.
 */
export function sqlMayLock({ unjudgedId, now }: Source): Prisma.Sql {
  return Prisma.sql`(${unjudgedId}::uuid IS NULL OR EXISTS (
    SELECT FROM credentials AS sent JOIN actors AS sender ON sender.id = sent.actor_id
    WHERE sent.id = ${unjudgedId}::uuid AND sent.kind = 'ACTOR' AND ${sqlLive('sent', now)}
      AND sender.status <> 'SUSPENDED'))`
}
