import { v7 as newId } from 'uuid'
import { DAY, later, MINUTE, SECOND } from '../../platform/clock.js'
import { coalesce } from '../../platform/coalesce.js'
import type { Guild } from '../core/guild.js'

const RENEWAL = 5 * SECOND

/** How long after a server's crash its sockets still count. */
const ALIVE = 3 * RENEWAL

/**
 * Writes down who is connected to this server. Presence is no act, so it leaves nothing in the log,
 * and a failure to write it never fails a request.
 */
export class PresenceTracker {
  readonly #guild: Guild
  readonly #serverId = newId()
  readonly #socketsByActor = new Map<string, number>()
  readonly #publish = coalesce(() => this.#quietly(this.#writeSockets()))
  readonly #renewal = setInterval(() => this.#renew(), RENEWAL)
  #sightings = { minute: 0, byActor: new Map<string, Promise<void>>() }
  #closed = false

  constructor(guild: Guild) {
    this.#guild = guild
  }

  /** Counts a socket until `closed` settles. */
  connected(actorId: string, closed: Promise<unknown>): Promise<void> {
    void closed.then(() => this.#count(actorId, -1))
    return this.#count(actorId, 1)
  }

  /** Notes an HTTP request, with one write a minute for each actor. */
  sighted(actorId: string): Promise<void> {
    const now = this.#guild.clock()
    const minute = Math.floor(now.getTime() / MINUTE)
    if (minute !== this.#sightings.minute) this.#sightings = { minute, byActor: new Map() }
    const { byActor } = this.#sightings
    const written = byActor.get(actorId) ?? this.#quietly(this.#writeSighting(actorId, now))
    byActor.set(actorId, written)
    return written
  }

  async close(): Promise<void> {
    this.#closed = true
    clearInterval(this.#renewal)
    if (this.#socketsByActor.size === 0) return
    this.#socketsByActor.clear()
    await this.#publish()
  }

  async #count(actorId: string, change: 1 | -1): Promise<void> {
    if (this.#closed) return
    const count = (this.#socketsByActor.get(actorId) ?? 0) + change
    if (count > 0) this.#socketsByActor.set(actorId, count)
    else this.#socketsByActor.delete(actorId)
    await this.#publish()
  }

  #renew(): void {
    if (this.#socketsByActor.size > 0) void this.#publish()
  }

  /** It also clears away the rows of servers that are long gone. */
  async #writeSockets(): Promise<void> {
    const now = this.#guild.clock()
    await this.#guild.database.prisma.$executeRaw`/* presenceOfSockets */
      WITH swept AS (
        DELETE FROM server_presences
        WHERE alive_until < ${later(now, -DAY)}::timestamptz AND server_id <> ${this.#serverId}::uuid
      )
      INSERT INTO server_presences (server_id, actor_ids, alive_until)
      VALUES (${this.#serverId}::uuid, ${[...this.#socketsByActor.keys()]}::uuid[],
        ${later(now, ALIVE)}::timestamptz)
      ON CONFLICT (server_id)
      DO UPDATE SET actor_ids = EXCLUDED.actor_ids, alive_until = EXCLUDED.alive_until`
  }

  async #writeSighting(actorId: string, now: Date): Promise<void> {
    await this.#guild.database.prisma.$executeRaw`/* presenceOfRequest */
      INSERT INTO sightings (actor_id, seen_at) VALUES (${actorId}::uuid, ${now}::timestamptz)
      ON CONFLICT (actor_id) DO UPDATE SET seen_at = greatest(sightings.seen_at, EXCLUDED.seen_at)`
  }

  #quietly(write: Promise<void>): Promise<void> {
    return write.catch((error) => this.#guild.logger.warn({ err: error }, 'presence not written'))
  }
}
