import { setTimeout as delay } from 'node:timers/promises'
import { Gauge } from 'prom-client'
import type { Guild } from '../../guild/kernel/guild.js'
import { SECOND } from '../../platform/clock.js'
import { coalesce } from '../../platform/coalesce.js'
import type { Sql } from '../../platform/database/client.js'
import { querySql } from '../../platform/database/statements.js'

/** Half of the time that Prometheus gives a scrape by default. */
const PATIENCE = 5 * SECOND

interface Backlog {
  unsealedSince: Date | null
  unacknowledgedSince: Date | null
  unsentSince: Date | null
  sealedPosition: string | null
}

/** Each figure is one end of an index, so its cost does not grow with the guild. */
async function readBacklog(sql: Sql): Promise<Backlog> {
  const [backlog] = await querySql<[Backlog]>(sql)`/* readBacklog */
    SELECT
      (SELECT (events -> 0 ->> 'occurredAt')::timestamptz FROM pending_events ORDER BY id LIMIT 1)
        AS "unsealedSince",
      (SELECT min(delivered_at) FROM inbox_items
        WHERE acknowledged_at IS NULL AND cardinality(holds) = 0)
        AS "unacknowledgedSince",
      (SELECT min(queued_at) FROM chat_deliveries) AS "unsentSince",
      (SELECT max(position) FROM events) AS "sealedPosition"`
  return backlog
}

/** Registers the gauges that come from the database, and returns the function that reads them anew. */
export function backlogGauges(guild: Guild): () => Promise<void> {
  const gauge = (name: string, help: string): Gauge =>
    new Gauge({ name, help, registers: [guild.metrics.registry] })
  const up = gauge('guild_database_up', 'Whether the database answered this scrape.')
  const sealerLag = gauge('guild_sealer_lag_seconds', 'Age of the oldest event not yet in the log.')
  const inboxAge = gauge('guild_inbox_age_seconds', 'Age of the oldest unacknowledged inbox item.')
  const chatAge = gauge('guild_chat_queue_age_seconds', 'Age of the oldest unsent chat message.')
  const unread = gauge('guild_unread_events', 'Events in the log that this server has yet to read.')

  function secondsSince(time: Date | null): number {
    return time ? Math.max(guild.clock().getTime() - time.getTime(), 0) / SECOND : 0
  }

  // Scrapes that overlap share one read, so that they cannot pile up on a database that has fallen
  // silent.
  const read = coalesce(async () => {
    const backlog = await readBacklog(guild.database.prisma)
    sealerLag.set(secondsSince(backlog.unsealedSince))
    inboxAge.set(secondsSince(backlog.unacknowledgedSince))
    chatAge.set(secondsSince(backlog.unsentSince))
    unread.set(Math.max(Number(BigInt(backlog.sealedPosition ?? 0) - guild.log.head()), 0))
  })

  return async () => {
    const reading = read().then(
      () => true,
      () => false,
    )
    const answered = await Promise.race([reading, delay(PATIENCE, false, { ref: false })])
    up.set(Number(answered))
    // The figures are removed, because an old one would pass for a current one.
    if (!answered) for (const unknown of [sealerLag, inboxAge, chatAge, unread]) unknown.remove()
  }
}
