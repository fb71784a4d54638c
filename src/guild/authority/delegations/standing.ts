import type { SqlTime } from '../../../platform/database/composed-reads.js'
import {
  type Actor,
  type Delegation,
  type DelegationStatus,
  Prisma,
} from '../../../platform/database/models.js'

// This file says when a delegation counts. There are three degrees, and each is narrower than the
// one before:
//
// A delegation is *open* while its row is not marked as revoked or expired. A timer marks an expiry
// some time after it happens, so being open says nothing about authority.
//
// It *stands* while it is open and has not expired, even if it is paused. The agent then keeps what
// it holds.
//
// It is *in force* while it stands, is not paused, and neither side is suspended. Only then may the
// agent act and read for the member.
//
// Each rule has the forms that its callers need: a predicate, a Prisma filter (`where…`) and a SQL
// condition on a table's alias (`sql…`). The tests in test/guild/rules hold them equal.

const OPEN: DelegationStatus[] = ['ACTIVE', 'PAUSED']

/** A member and an agent have at most one open delegation between them. */
export const WHERE_OPEN = { status: { in: OPEN } } satisfies Prisma.DelegationWhereInput

/** The states are written out, since PostgreSQL cannot match a parameter to a partial index. */
export function sqlOpen(alias: string): string {
  return `${alias}.status IN ('ACTIVE', 'PAUSED')`
}

/** The open delegations whose time has run out, and which their timer has yet to mark. */
export function whereLapsed(now: Date): Prisma.DelegationWhereInput {
  return { ...WHERE_OPEN, expiresAt: { lte: now } }
}

export function sqlLapsed(alias: string, now: Date): Prisma.Sql {
  return Prisma.sql`(${Prisma.raw(sqlOpen(alias))}
    AND ${Prisma.raw(alias)}.expires_at <= ${now}::timestamptz)`
}

/** All that decides whether a delegation stands. */
export type Standing = Pick<Delegation, 'status' | 'expiresAt'>

export function statusAt({ status, expiresAt }: Standing, now: Date): DelegationStatus {
  const hasLapsed = OPEN.includes(status) && expiresAt !== null && expiresAt <= now
  return hasLapsed ? 'EXPIRED' : status
}

function whereUnexpired(now: Date): Prisma.DelegationWhereInput {
  return { OR: [{ expiresAt: null }, { expiresAt: { gt: now } }] }
}

function sqlUnexpired(alias: string, now: SqlTime): Prisma.Sql {
  const expiresAt = Prisma.raw(`${alias}.expires_at`)
  return Prisma.sql`(${expiresAt} IS NULL OR ${expiresAt} > ${now}::timestamptz)`
}

export function stands(delegation: Standing, now: Date): boolean {
  return OPEN.includes(statusAt(delegation, now))
}

export function whereStands(now: Date): Prisma.DelegationWhereInput {
  return { ...WHERE_OPEN, ...whereUnexpired(now) }
}

export function sqlStands(alias: string, now: SqlTime): Prisma.Sql {
  return Prisma.sql`(${Prisma.raw(sqlOpen(alias))} AND ${sqlUnexpired(alias, now)})`
}

/** The statuses of a delegation's member and of its agent. */
type SideStatuses = readonly (Actor['status'] | undefined)[]

const SUSPENDED = { actor: { status: 'SUSPENDED' } } as const
const A_SIDE_IS_SUSPENDED = { OR: [{ member: SUSPENDED }, { agent: SUSPENDED }] }

export function isInForce(delegation: Delegation, sides: SideStatuses, now: Date): boolean {
  return shownStatus(delegation, sides, now) === 'ACTIVE'
}

export function whereInForce(now: Date): Prisma.DelegationWhereInput {
  return { status: 'ACTIVE', ...whereUnexpired(now), NOT: A_SIDE_IS_SUSPENDED }
}

/** A delegation like this is in force unless one of its sides is suspended. */
export function sqlStandsUnpaused(alias: string, now: Date): Prisma.Sql {
  return Prisma.sql`(${Prisma.raw(alias)}.status = 'ACTIVE' AND ${sqlUnexpired(alias, now)})`
}

export function sqlInForce(alias: string, now: Date): Prisma.Sql {
  const sides = Prisma.raw(`${alias}.member_id, ${alias}.agent_id`)
  return Prisma.sql`(${sqlStandsUnpaused(alias, now)} AND NOT EXISTS (
    SELECT FROM actors AS side WHERE side.id IN (${sides}) AND side.status = 'SUSPENDED'))`
}

/** A suspension is its actor's state, so SUSPENDED is worked out on reading and never stored. */
export const SHOWN_STATUSES = ['ACTIVE', 'PAUSED', 'REVOKED', 'EXPIRED', 'SUSPENDED'] as const

export type ShownStatus = (typeof SHOWN_STATUSES)[number]

/** The status that the API shows. The view `audit.delegations` shows the same. */
export function shownStatus(delegation: Delegation, sides: SideStatuses, now: Date): ShownStatus {
  const status = statusAt(delegation, now)
  return status === 'ACTIVE' && sides.includes('SUSPENDED') ? 'SUSPENDED' : status
}

export function whereShownAs(statuses: ShownStatus[], now: Date): Prisma.DelegationWhereInput {
  // Prisma drops an empty OR that stands inside an AND, which would match everything.
  if (statuses.length === 0) return { id: { in: [] } }
  const filters: Record<ShownStatus, Prisma.DelegationWhereInput> = {
    ACTIVE: whereInForce(now),
    SUSPENDED: { status: 'ACTIVE', ...whereUnexpired(now), AND: A_SIDE_IS_SUSPENDED },
    PAUSED: { status: 'PAUSED', ...whereUnexpired(now) },
    REVOKED: { status: 'REVOKED' },
    EXPIRED: { OR: [{ status: 'EXPIRED' }, whereLapsed(now)] },
  }
  return { OR: statuses.map((status) => filters[status]) }
}
