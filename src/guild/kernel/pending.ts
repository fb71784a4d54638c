// An approval or a proposal is pending until it is answered or its time runs out. A timer marks it as
// expired some time later, so readers go by the clock. The tests in test/guild/rules hold these forms
// equal.

interface Expiring<Status> {
  status: Status
  expiresAt: Date
}

interface StatusFilter<Status> {
  status?: Status | 'PENDING' | 'EXPIRED'
  expiresAt?: { gt: Date } | { lte: Date }
  OR?: StatusFilter<Status>[]
}

/** Whether its time has run out, though its row still says PENDING. */
export function hasLapsed({ status, expiresAt }: Expiring<string>, now: Date): boolean {
  return status === 'PENDING' && expiresAt <= now
}

export function pendingStatusAt<Status extends string>(
  row: Expiring<Status>,
  now: Date,
): Status | 'EXPIRED' {
  return hasLapsed(row, now) ? 'EXPIRED' : row.status
}

export function wherePending(now: Date): { status: 'PENDING'; expiresAt: { gt: Date } } {
  return { status: 'PENDING', expiresAt: { gt: now } }
}

export function wherePendingStatus<Status extends string>(
  status: Status,
  now: Date,
): StatusFilter<Status> {
  if (status === 'PENDING') return wherePending(now)
  if (status !== 'EXPIRED') return { status }
  return { OR: [{ status: 'EXPIRED' }, { status: 'PENDING', expiresAt: { lte: now } }] }
}
