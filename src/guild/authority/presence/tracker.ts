import { setTimeout as delay } from 'node:timers/promises'
import { DAY, later, SECOND } from '../../../platform/clock.js'
import { coalesce } from '../../../platform/coalesce.js'
import { runSql } from '../../../platform/database/statements.js'
import { newId } from '../../../platform/ids.js'
import type { Guild } from '../../kernel/guild.js'
import { perGuild } from '../../kernel/streams/per-guild.js'
import { briefly } from './briefly.js'
import { Sightings } from './sightings.js'

const RENEWAL = 5 * SECOND

/** How long after a server's crash its sockets still count. */
const ALIVE = 3 * RENEWAL

/** How long a listener may take to send its next long poll. */
const BETWEEN_POLLS = 5 * SECOND

/** A server's actors are spread over several rows, so that a new socket rewrites few of them. */
const ROWS = 64

interface PresenceRow {
  id: string
  socketsByActor: Map<string, number>
}

/**
 * Writes down who is connected to this server. Presence is no act, so it leaves nothing in the log,
 * and a failure to write it never fails a request.
 */
export class PresenceTracker {
  static readonly of = perGuild((guild) => new PresenceTracker(guild))

  readonly #guild: Guild
  readonly #rows = new Map<number, PresenceRow>()
  readonly #unwritten = new Set<PresenceRow>()
  readonly #publish = coalesce(() => this.#quietly(this.#writeSockets()))
  readonly #renewal = setInterval(() => void this.#write(this.#rowsInUse()), RENEWAL)
  #closed = false

  private constructor(guild: Guild) {
    this.#guild = guild
  }

  /** Counts a socket until `closed` settles. */
  connected(actorId: string, closed: Promise<unknown>): Promise<void> {
    void closed.then(() => this.#count(actorId, -1))
    return briefly(this.#count(actorId, 1))
  }

  /**
   * Counts a listener's long poll as a socket. A listener that got no work and does not ask again has
   * gone, so its recent requests must not keep its agent IDLE.
   */
  async listening(agentId: string, gotWork: Promise<boolean>): Promise<void> {
    void this.#count(agentId, 1)
    const isAtWork = await gotWork.catch(() => false)
    await delay(BETWEEN_POLLS, undefined, { ref: false })
    const isLast = this.#rowOf(agentId).socketsByActor.get(agentId) === 1
    if (isLast && !isAtWork) await Sightings.of(this.#guild).forget(agentId)
    await this.#count(agentId, -1)
  }

  async close(): Promise<void> {
    this.#closed = true
    clearInterval(this.#renewal)
    const rows = this.#rowsInUse()
    for (const row of rows) row.socketsByActor.clear()
    await Promise.all([this.#write(rows), Sightings.of(this.#guild).close()])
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

  #quietly(write: Promise<void>): Promise<void> {
    return write.catch((error) => this.#guild.logger.warn({ err: error }, 'presence not written'))
  }
}
