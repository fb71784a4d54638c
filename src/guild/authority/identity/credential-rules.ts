import { type Credential, Prisma } from '../../../platform/database/models.js'

// This file says whether a credential works, and for whom. The tests in test/guild/rules hold each
// rule's forms equal.

/**
 * A sign-out also sets the expiry, but that alone would let in an act that read the clock just before
 * the sign-out, or on a server whose clock is behind.
 */
export function isLive({ revokedAt, signedOutAt, expiresAt }: Credential, now: Date): boolean {
  return !revokedAt && !signedOutAt && expiresAt > now
}

export function whereLive(now: Date): Prisma.CredentialWhereInput {
  return { revokedAt: null, signedOutAt: null, expiresAt: { gt: now } }
}

export function sqlLive(alias: string, now: Date): Prisma.Sql {
  const credential = Prisma.raw(alias)
  return Prisma.sql`(${credential}.revoked_at IS NULL AND ${credential}.signed_out_at IS NULL
    AND ${credential}.expires_at > ${now}::timestamptz)`
}

/**
 * Whether a credential carries a member's delegation. One that somebody else obtained for an agent
 * serves only that person, and the members who have agreed to it. `memberId` is a SQL expression.
 */
export function sqlCarries(alias: string, memberId: string): string {
  return `(${alias}.issued_by_id IS NULL
    OR ${memberId} = ANY (${alias}.issued_by_id || ${alias}.agreed_by_ids))`
}

export function whereNotCarriedBy({
  issuedById,
  agreedByIds,
}: Credential): Prisma.DelegationWhereInput {
  return { memberId: issuedById ? { notIn: [issuedById, ...agreedByIds] } : { in: [] } }
}
