import { HOUR, later } from '../../../platform/clock.js'
import type { Delegation } from '../../../platform/database/models.js'
import { querySql, runSql } from '../../../platform/database/statements.js'
import type { SqlStep } from '../../kernel/command.js'
import { AUDIT_KIND } from '../../kernel/event-kinds.js'

// Counting makes an agent's acts wait for each other, so they are counted only under a limit. When a
// limit is set, the day's earlier acts are read from the audit trail.

function dayOf(now: Date): string {
  return now.toISOString().slice(0, 10)
}

/** Adds to today's acts and returns their number. The row's lock keeps racing acts within the limit. */
export async function countActs(
  { tx, now }: SqlStep,
  delegation: Delegation,
  added: number,
): Promise<number> {
  if (delegation.actsPerDay === null) return 0
  const [row] = await querySql<[{ acts: number }]>(tx)`/* countActs */
    INSERT INTO delegation_usage (delegation_id, day, acts)
    VALUES (${delegation.id}::uuid, ${dayOf(now)}::text::date, ${added}::int)
    ON CONFLICT (delegation_id, day) DO UPDATE SET acts = delegation_usage.acts + EXCLUDED.acts
    RETURNING acts`
  return row.acts
}

/**
 * Sets today's count to all that the agent has done for the member, under any delegation. The caller
 * holds the agent's authority lock exclusively, so no act is under way.
 */
export async function countEarlierActs(
  { tx, now }: SqlStep,
  delegation: Delegation,
): Promise<void> {
  if (delegation.actsPerDay === null) return
  const { id, agentId, memberId } = delegation
  const midnight = new Date(dayOf(now))
  // The search starts an hour before midnight, because the log is in the order of commits, which
  // differs from the order of time by far less than that.
  await runSql(tx)`/* countEarlierActs */
    INSERT INTO delegation_usage (delegation_id, day, acts)
    SELECT ${id}::uuid, ${dayOf(now)}::text::date, count(*)
    FROM delegations AS granted,
      LATERAL (
        SELECT coalesce(max(position), 0) AS position FROM events
        WHERE delegation_id = granted.id AND occurred_at < ${later(midnight, -HOUR)}
      ) AS yesterday,
      LATERAL (
        SELECT FROM all_events
        WHERE delegation_id = granted.id AND (position > yesterday.position OR position IS NULL)
          AND kind = ${AUDIT_KIND} AND occurred_at >= ${midnight} AND actor_id = granted.agent_id
          AND data @> '{"by": "actor", "outcome": "allowed"}' AND data ? 'scope'
          AND NOT data ? 'ownWork'
      ) AS act
    WHERE granted.agent_id = ${agentId}::uuid AND granted.member_id = ${memberId}::uuid
    ON CONFLICT (delegation_id, day) DO UPDATE SET acts = EXCLUDED.acts`
}
