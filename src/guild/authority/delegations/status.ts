import {
  type Delegation,
  type DelegationStatus,
  Prisma,
} from '../../../platform/database/models.js'
import type { NextSteps, Transitions } from '../../kernel/state-machine.js'

export type DelegationAction = 'update' | 'pause' | 'resume' | 'revoke'

export const DELEGATION_TRANSITIONS: Transitions<DelegationStatus, DelegationAction> = {
  ACTIVE: { update: 'ACTIVE', pause: 'PAUSED', revoke: 'REVOKED' },
  PAUSED: { update: 'PAUSED', resume: 'ACTIVE', revoke: 'REVOKED' },
  REVOKED: {},
  EXPIRED: {},
}

const ENDED = {
  otherwise: 'It allows nothing any more. To delegate again, grant a new one with delegationGrant.',
}

export const DELEGATION_NEXT_STEPS: NextSteps<DelegationStatus, DelegationAction> = {
  ACTIVE: { otherwise: 'It is in force already, so go on.' },
  PAUSED: { otherwise: 'Leave it paused, or resume it with delegationResume.' },
  REVOKED: ENDED,
  EXPIRED: ENDED,
}

/** Rows that are not marked as ended. A member and an agent have at most one between them. */
export const STANDING = {
  status: { in: ['ACTIVE', 'PAUSED'] },
} satisfies Prisma.DelegationWhereInput

/** A suspension is its actor's state, so SUSPENDED is worked out on reading and never stored. */
export const SHOWN_STATUSES = ['ACTIVE', 'PAUSED', 'REVOKED', 'EXPIRED', 'SUSPENDED'] as const

export type ShownStatus = (typeof SHOWN_STATUSES)[number]

export const NOT_ENDED: ShownStatus[] = ['ACTIVE', 'PAUSED', 'SUSPENDED']

export function statusAt(delegation: Delegation, now: Date): DelegationStatus {
  const expired = delegation.expiresAt !== null && delegation.expiresAt <= now
  return expired && delegation.status !== 'REVOKED' ? 'EXPIRED' : delegation.status
}

/** For a hand-written statement on `delegations`. It agrees with `statusAt`. */
export function unexpiredAt(now: Date): Prisma.Sql {
  return Prisma.sql`(expires_at IS NULL OR expires_at > ${now})`
}

const SUSPENDED = { actor: { status: 'SUSPENDED' } } as const
const A_SIDE_IS_SUSPENDED = { OR: [{ member: SUSPENDED }, { agent: SUSPENDED }] }

/** The filter that agrees with `statusAt`, and also tells SUSPENDED from ACTIVE. */
export function inStatus(statuses: ShownStatus[], now: Date): Prisma.DelegationWhereInput {
  // Prisma drops an empty OR that stands inside an AND, which would match everything.
  if (statuses.length === 0) return { id: { in: [] } }
  const unexpired = { OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] }
  const filters = {
    ACTIVE: { status: 'ACTIVE', ...unexpired, NOT: A_SIDE_IS_SUSPENDED },
    SUSPENDED: { status: 'ACTIVE', ...unexpired, AND: A_SIDE_IS_SUSPENDED },
    PAUSED: { status: 'PAUSED', ...unexpired },
    REVOKED: { status: 'REVOKED' },
    EXPIRED: { status: { not: 'REVOKED' }, expiresAt: { lte: now } },
  } as const
  return { OR: statuses.map((status) => filters[status]) }
}
