import { DAY, later } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import { runSql } from '../../../platform/database/statements.js'

/** Commands and diffs may hold secrets, so they go after this time. The approval and its answer stay. */
export const KEPT_DAYS = 30

export function permissionRequests(sql: Sql, now: Date, most: number): Promise<number> {
  return runSql(sql)`/* sweepPermissionRequests */
    DELETE FROM permission_requests WHERE id IN (
      SELECT id FROM permission_requests WHERE created_at <= ${later(now, -KEPT_DAYS * DAY)}
      ORDER BY created_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`
}

export function withdrawnRules(sql: Sql, now: Date, most: number): Promise<number> {
  return runSql(sql)`/* sweepWithdrawnRules */
    DELETE FROM permission_rules WHERE id IN (
      SELECT id FROM permission_rules WHERE withdrawn_at <= ${later(now, -KEPT_DAYS * DAY)}
      ORDER BY withdrawn_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`
}
