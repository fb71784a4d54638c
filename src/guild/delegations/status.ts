import { type Delegation, type DelegationStatus, Prisma } from '../../platform/database/models.js'
import type { Transitions } from '../core/state-machine.js'

export type DelegationAction = 'update' | 'pause' | 'resume' | 'revoke'

export const DELEGATION_TRANSITIONS: Transitions<DelegationStatus, DelegationAction> = {
  ACTIVE: { update: 'ACTIVE', pause: 'PAUSED', revoke: 'REVOKED' },
  PAUSED: { update: 'PAUSED', resume: 'ACTIVE', revoke: 'REVOKED' },
  REVOKED: {},
  EXPIRED: {},
}

/** Rows that are not marked as ended. A member and an agent have at most one between them. */
export const STANDING = {
  status: { in: ['ACTIVE', 'PAUSED'] },
} satisfies Prisma.DelegationWhereInput

export function statusAt(delegation: Delegation, now: Date): DelegationStatus {
  const expired = delegation.expiresAt !== null && delegation.expiresAt <= now
  return expired && delegation.status !== 'REVOKED' ? 'EXPIRED' : delegation.status
}

/** For a hand-written statement on `delegations`. It agrees with `statusAt`. */
export function unexpiredAt(now: Date): Prisma.Sql {
  return Prisma.sql`(expires_at IS NULL OR expires_at > ${now})`
}

/** The filter that agrees with `statusAt`. */
export function inStatus(statuses: DelegationStatus[], now: Date): Prisma.DelegationWhereInput {
  // Prisma drops an empty OR that stands inside an AND, which would match everything.
  if (statuses.length === 0) return { id: { in: [] } }
  const unexpired = { OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] }
  const filters = {
    ACTIVE: { status: 'ACTIVE', ...unexpired },
    PAUSED: { status: 'PAUSED', ...unexpired },
    REVOKED: { status: 'REVOKED' },
    EXPIRED: { status: { not: 'REVOKED' }, expiresAt: { lte: now } },
  } as const
  return { OR: statuses.map((status) => filters[status]) }
}
