import type { Sql } from '../../../platform/database/client.js'
import { type ChatGroup, Prisma } from '../../../platform/database/models.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import { sqlInForce } from '../../authority/delegations/standing.js'
import { sqlLive } from '../../authority/identity/credential-rules.js'
import { sqlAlive } from '../../authority/workers/alive.js'

// A binding or a link works only while the authority that made it does. That is judged on each use,
// so it stops at the very moment of a suspension, a pause or an expiry, and comes back by itself.

export const BINDER_HALTED =
  'Whoever bound this group cannot act for the party just now, so nothing passes either way. It works again when they can, or the leader can unbind it and bind it anew.'

/** In SQL, whether whoever bound the group `bound` could still do so. */
export function bindingInForce(now: Date): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM actors AS binder LEFT JOIN workers AS worker USING (id)
    WHERE binder.id = bound.bound_by_id AND binder.status <> 'SUSPENDED'
      AND (worker.id IS NULL OR ${sqlAlive('worker', now)})
      AND NOT EXISTS (
        SELECT FROM party_members AS place
        WHERE place.party_id = bound.party_id AND place.left_at IS NULL
          AND place.actor_id = coalesce(worker.root_id, binder.id) AND place.on_behalf_of_id IS NOT NULL
          AND NOT EXISTS (
            SELECT FROM delegations AS granted
            WHERE granted.agent_id = place.actor_id AND granted.member_id = place.on_behalf_of_id
              AND 'COORDINATE_PARTY' = ANY (granted.scopes) AND ${sqlInForce('granted', now)}
          )
      )
  )`
}

/** In SQL, whether the link with the credential `credential` holds, for its actor and its maker. */
export function linkInForce(now: Date): Prisma.Sql {
  return Prisma.sql`(${sqlLive('credential', now)}
    AND NOT EXISTS (
      SELECT FROM actors
      WHERE id IN (credential.actor_id, credential.issued_by_id) AND status = 'SUSPENDED'
    ))`
}

export async function groupsInForce(
  sql: Sql,
  groups: ChatGroup[],
  now: Date,
): Promise<ChatGroup[]> {
  if (groups.length === 0) return []
  const inForce = await querySql<{ id: string }[]>(sql)`/* groupsInForce */
    SELECT id FROM chat_groups AS bound
    WHERE id = ${anyId(groups.map(({ id }) => id))} AND unbound_at IS NULL AND ${bindingInForce(now)}`
  const ids = new Set(inForce.map(({ id }) => id))
  return groups.filter((group) => ids.has(group.id))
}

export async function isInForce(sql: Sql, group: ChatGroup, now: Date): Promise<boolean> {
  return (await groupsInForce(sql, [group], now)).length > 0
}
