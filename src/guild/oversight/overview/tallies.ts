import type { Sql } from '../../../platform/database/client.js'
import { querySql } from '../../../platform/database/statements.js'
import { unexpiredAt } from '../../authority/delegations/status.js'

// Triggers keep these counts in `tallies`, so reading one costs the same in a guild of any size.

type StatusCounts = { status: string; count: number }[]

export async function countMembers(sql: Sql): Promise<number> {
  const [{ count }] = await querySql<[{ count: number }]>(sql)`/* countMembers */
    SELECT coalesce(sum(count), 0)::int AS count FROM tallies WHERE subject = 'members'`
  return count
}

/** A worker has a row in `agents` too. */
export async function countAgents(sql: Sql): Promise<number> {
  const [{ count }] = await querySql<[{ count: number }]>(sql)`/* countAgents */
    SELECT coalesce(sum(CASE subject WHEN 'agents' THEN count ELSE -count END), 0)::int AS count
    FROM tallies WHERE subject IN ('agents', 'workers')`
  return count
}

export function countByStatus(sql: Sql, table: 'quests' | 'parties'): Promise<StatusCounts> {
  return querySql<StatusCounts>(sql)`/* countByStatus */
    SELECT key AS status, sum(count)::int AS count FROM tallies WHERE subject = ${table} GROUP BY key`
}

/** Agrees with `inStatus`. An expiry or a suspension writes no delegation, so those are moved over here. */
export function countDelegations(sql: Sql, now: Date): Promise<StatusCounts> {
  return querySql<StatusCounts>(sql)`/* countDelegations */
    WITH lapsed AS (
      SELECT status::text, count(*) FROM delegations
      WHERE status IN ('ACTIVE', 'PAUSED') AND expires_at <= ${now}::timestamptz GROUP BY status
    ), halted AS (
      SELECT count(DISTINCT granted.id)
      FROM actors AS side JOIN delegations AS granted ON side.id IN (member_id, agent_id)
      WHERE side.status = 'SUSPENDED' AND granted.status = 'ACTIVE' AND ${unexpiredAt(now)}
    )
    SELECT status, sum(count)::int AS count
    FROM (
      SELECT key AS status, count FROM tallies WHERE subject = 'delegations'
      UNION ALL SELECT status, -count FROM lapsed
      UNION ALL SELECT 'EXPIRED', count FROM lapsed
      UNION ALL SELECT 'ACTIVE', -count FROM halted
      UNION ALL SELECT 'SUSPENDED', count FROM halted
    ) AS parts
    GROUP BY status`
}
