import { Prisma, type Worker } from '../../../platform/database/models.js'

// A worker lives until it is ended or expires. The tests in test/guild/rules hold these forms equal.

export function isAlive({ endedAt, expiresAt }: Worker, now: Date): boolean {
  return !endedAt && expiresAt > now
}

export function whereAlive(now: Date): Prisma.WorkerWhereInput {
  return { endedAt: null, expiresAt: { gt: now } }
}

export function sqlAlive(alias: string, now: Date): Prisma.Sql {
  const worker = Prisma.raw(alias)
  return Prisma.sql`(${worker}.ended_at IS NULL AND ${worker}.expires_at > ${now}::timestamptz)`
}
