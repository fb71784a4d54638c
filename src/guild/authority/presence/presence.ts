import { later, MINUTE } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import type { Guild } from '../../kernel/guild.js'
import { Sightings } from './sightings.js'

export type Presence = 'ONLINE' | 'IDLE' | 'OFFLINE'

export const IDLE_MINUTES = 5

type Seen = { id: string; online: boolean }[]

function readEveryone(sql: Sql, now: Date, idleSince: Date): Promise<Seen> {
  return querySql<Seen>(sql)`/* readPresenceOfAll */
    SELECT actor_id AS id, false AS online FROM sightings WHERE seen_at > ${idleSince}
    UNION ALL
    SELECT unnest(actor_ids), true FROM server_presences WHERE alive_until > ${now}`
}

function readSome(sql: Sql, now: Date, idleSince: Date, ids: string[]): Promise<Seen> {
  return querySql<Seen>(sql)`/* readPresenceOfSome */
    SELECT actor_id AS id, false AS online FROM sightings
    WHERE actor_id = ${anyId(ids)} AND seen_at > ${idleSince}
    UNION ALL
    SELECT id, true FROM server_presences, unnest(actor_ids) AS id
    WHERE alive_until > ${now} AND actor_ids && ${ids}::uuid[] AND id = ${anyId(ids)}`
}

/** Reads the presence of the given actors, or of everyone. Whoever is not in the map is OFFLINE. */
export async function readPresence(
  sql: Sql,
  now: Date,
  actorIds: string[] | null,
): Promise<Map<string, Presence>> {
  const idleSince = later(now, -IDLE_MINUTES * MINUTE)
  const seen = await (actorIds
    ? readSome(sql, now, idleSince, actorIds)
    : readEveryone(sql, now, idleSince))
  const presence = new Map<string, Presence>()
  for (const { id, online } of seen) {
    if (online || !presence.has(id)) presence.set(id, online ? 'ONLINE' : 'IDLE')
  }
  return presence
}

/** Does what `readPresence` does, and also finds the requests that this server has yet to write down. */
export async function presenceNow(
  guild: Guild,
  actorIds: string[] | null,
): Promise<Map<string, Presence>> {
  await Sightings.of(guild).flush()
  return readPresence(guild.database.prisma, guild.clock(), actorIds)
}
