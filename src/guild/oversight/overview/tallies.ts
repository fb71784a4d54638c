import type { Sql } from '../../../platform/database/client.js'
import { querySql } from '../../../platform/database/statements.js'
import { sqlLapsed, sqlStandsUnpaused } from '../../authority/delegations/standing.js'

// Triggers keep these counts in `tallies`, so reading one costs the same in a guild of any size.

type StatusCounts = { status: string; count: number }[]

export async function countMembers(sql: Sql): Promise<number> {
  const [{ count }] = await querySql<[{ count: number }]>(sql)`/* countMembers */
    SELECT coalesce(sum(count), 0)::int AS count FROM tallies WHERE subject = 'members'`
  return count
}

/** Workers are subtracted, because each has a row in `agents` too. */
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

/** Counts by `shownStatus`. The tallies go by the stored status, so lapses and suspensions are moved here. */
export function countDelegations(sql: Sql, now: Date): Promise<StatusCounts> {
  return querySql<StatusCounts>(sql)`/* countDelegations */
    WITH lapsed AS (
      SELECT status::text, count(*) FROM delegations
      WHERE ${sqlLapsed('delegations', now)} GROUP BY status
    ), halted AS (
      SELECT count(DISTINCT granted.id)
      FROM actors AS side JOIN delegations AS granted ON side.id IN (member_id, agent_id)
      WHERE side.status = 'SUSPENDED' AND ${sqlStandsUnpaused('granted', now)}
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
