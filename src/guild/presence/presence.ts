import { later, MINUTE } from '../../platform/clock.js'
import type { Sql } from '../../platform/database/client.js'

export type Presence = 'ONLINE' | 'IDLE' | 'OFFLINE'

export const IDLE_MINUTES = 5

/** Of the given actors, or of everyone. Whoever is not in the map is OFFLINE. */
export async function readPresence(
  sql: Sql,
  now: Date,
  actorIds: string[] | null,
): Promise<Map<string, Presence>> {
  const rows = await sql.$queryRaw<{ id: string; online: boolean }[]>`/* readPresence */
    SELECT id, bool_or(online) AS online
    FROM (
      SELECT unnest(actor_ids) AS id, true AS online
      FROM server_presences WHERE alive_until > ${now}::timestamptz
      UNION ALL
      SELECT actor_id, false
      FROM sightings WHERE seen_at > ${later(now, -IDLE_MINUTES * MINUTE)}::timestamptz
    ) AS seen
    WHERE ${actorIds}::uuid[] IS NULL OR id = ANY (${actorIds}::uuid[])
    GROUP BY id`
  return new Map(rows.map(({ id, online }) => [id, online ? 'ONLINE' : 'IDLE']))
}
