import { setTimeout as delay } from 'node:timers/promises'
import { v7 as newId } from 'uuid'
import { DAY, later, MINUTE, SECOND } from '../../../platform/clock.js'
import { coalesce } from '../../../platform/coalesce.js'
import { runSql } from '../../../platform/database/statements.js'
import type { Guild } from '../../kernel/guild.js'

const RENEWAL = 5 * SECOND

/** How long after a server's crash its sockets still count. */
const ALIVE = 3 * RENEWAL

/** A server's actors are spread over several rows, so that a new socket rewrites few of them. */
const ROWS = 64

/** A request waits for its presence to be written, but not for a lock that holds the writing up. */
function briefly(written: Promise<void>): Promise<void> {
  return Promise.race([written, delay(SECOND, undefined, { ref: false })])
}

interface PresenceRow {
  id: string
  socketsByActor: Map<string, number>
}

/**
 * Writes down who is connected to this server. Presence is no act, so it leaves nothing in the log,
 * and a failure to write it never fails a request.
 */
export class PresenceTracker {
  readonly #guild: Guild
  readonly #rows = new Map<number, PresenceRow>()
  readonly #unwritten = new Set<PresenceRow>()
  readonly #publish = coalesce(() => this.#quietly(this.#writeSockets()))
  readonly #renewal = setInterval(() => void this.#write(this.#rowsInUse()), RENEWAL)
  #sightings = { minute: 0, byActor: new Map<string, Promise<void>>() }
  readonly #unwrittenSightings = new Set<string>()
  readonly #publishSightings = coalesce(() => this.#quietly(this.#writeSightings()))
  #closed = false

  constructor(guild: Guild) {
    this.#guild = guild
  }

  /** Counts a socket until `closed` settles. */
  connected(actorId: string, closed: Promise<unknown>): Promise<void> {
    void closed.then(() => this.#count(actorId, -1))
    return briefly(this.#count(actorId, 1))
  }

  /** Notes an HTTP request, once a minute for each actor. Those that come together share a write. */
  noteSighting(actorId: string): Promise<void> {
    const minute = Math.floor(this.#guild.clock().getTime() / MINUTE)
    if (minute !== this.#sightings.minute) this.#sightings = { minute, byActor: new Map() }
    const { byActor } = this.#sightings
    if (!byActor.has(actorId)) this.#unwrittenSightings.add(actorId)
    const written = byActor.get(actorId) ?? briefly(this.#publishSightings())
    byActor.set(actorId, written)
    return written
  }

  async close(): Promise<void> {
    this.#closed = true
    clearInterval(this.#renewal)
    const rows = this.#rowsInUse()
    for (const row of rows) row.socketsByActor.clear()
    await this.#write(rows)
  }

  async #count(actorId: string, change: 1 | -1): Promise<void> {
    if (this.#closed) return
    const row = this.#rowOf(actorId)
    const count = (row.socketsByActor.get(actorId) ?? 0) + change
    if (count > 0) row.socketsByActor.set(actorId, count)
    else row.socketsByActor.delete(actorId)
    await this.#write([row])
  }

  #rowOf(actorId: string): PresenceRow {
    // An id ends in random digits, so actors are spread evenly over the rows.
    const index = Number.parseInt(actorId.slice(-2), 16) % ROWS
    const row = this.#rows.get(index) ?? { id: newId(), socketsByActor: new Map<string, number>() }
    this.#rows.set(index, row)
    return row
  }

  #rowsInUse(): PresenceRow[] {
    return [...this.#rows.values()].filter((row) => row.socketsByActor.size > 0)
  }

  #write(rows: readonly PresenceRow[]): Promise<void> {
    for (const row of rows) this.#unwritten.add(row)
    return this.#publish()
  }

  /**
   * Writes the rows that have changed, and clears away those that no server has renewed for a day.
   */
  async #writeSockets(): Promise<void> {
    const rows = [...this.#unwritten].map(({ id, socketsByActor }) => ({
      id,
      actors: [...socketsByActor.keys()],
    }))
    this.#unwritten.clear()
    if (rows.length === 0) return
    const now = this.#guild.clock()
    await runSql(this.#guild.database.prisma)`/* presenceOfSockets */
      WITH written AS (
        SELECT * FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS (id uuid, actors uuid[])
      ), swept AS (
        DELETE FROM server_presences
        WHERE alive_until < ${later(now, -DAY)}::timestamptz
          AND server_id NOT IN (SELECT id FROM written)
      )
      INSERT INTO server_presences (server_id, actor_ids, alive_until)
      SELECT id, actors, ${later(now, ALIVE)}::timestamptz FROM written
      ON CONFLICT (server_id)
      DO UPDATE SET actor_ids = EXCLUDED.actor_ids, alive_until = EXCLUDED.alive_until`
  }

  async #writeSightings(): Promise<void> {
    // The ids are sorted, because otherwise two servers could each lock a row that the other waits
    // for.
    const actorIds = [...this.#unwrittenSightings].toSorted()
    this.#unwrittenSightings.clear()
    const now = this.#guild.clock()
    await runSql(this.#guild.database.prisma)`/* presenceOfRequests */
      INSERT INTO sightings (actor_id, seen_at)
      SELECT unnest((SELECT ${actorIds}::uuid[])), ${now}::timestamptz
      ON CONFLICT (actor_id) DO UPDATE SET seen_at = greatest(sightings.seen_at, EXCLUDED.seen_at)`
  }

  #quietly(write: Promise<void>): Promise<void> {
    return write.catch((error) => this.#guild.logger.warn({ err: error }, 'presence not written'))
  }
}
