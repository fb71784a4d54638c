import { MINUTE, SECOND } from '../../../platform/clock.js'
import { coalesce } from '../../../platform/coalesce.js'
import { runSql } from '../../../platform/database/statements.js'
import type { Guild } from '../../kernel/guild.js'
import { perGuild } from '../../kernel/streams/per-guild.js'
import { briefly } from './briefly.js'

/** How long sightings gather before they are written together. */
const GATHERING = SECOND / 2

/**
 * Writes down who has sent this server an HTTP request, once a minute for each actor. No request waits
 * for that, unless it reads presence.
 */
export class Sightings {
  static readonly of = perGuild((guild) => new Sightings(guild))

  readonly #guild: Guild
  readonly #unwritten = new Map<string, Date>()
  readonly #publish = coalesce(() => this.#write())
  #noted = { minute: 0, actorIds: new Set<string>() }
  #timer: NodeJS.Timeout | undefined
  #lastWrite = Promise.resolve()
  #closed = false

  private constructor(guild: Guild) {
    this.#guild = guild
  }

  note(actorId: string): void {
    const now = this.#guild.clock()
    const minute = Math.floor(now.getTime() / MINUTE)
    if (minute !== this.#noted.minute) this.#noted = { minute, actorIds: new Set() }
    if (this.#closed || this.#noted.actorIds.has(actorId)) return
    this.#noted.actorIds.add(actorId)
    this.#unwritten.set(actorId, now)
    this.#timer ??= setTimeout(() => void this.flush(), GATHERING)
  }

  /** Writes what has gathered, so that a read of presence finds every request that came before it. */
  flush(): Promise<void> {
    if (this.#timer) {
      clearTimeout(this.#timer)
      this.#timer = undefined
      this.#lastWrite = briefly(this.#publish())
    }
    return this.#lastWrite
  }

  /** Has the actor count as unseen, until its next request. */
  async forget(actorId: string): Promise<void> {
    if (this.#closed) return
    this.#noted.actorIds.delete(actorId)
    this.#unwritten.delete(actorId)
    const { database, logger } = this.#guild
    await runSql(database.prisma)`/* presenceOfGoneListener */
      DELETE FROM sightings WHERE actor_id = ${actorId}::uuid`.catch((error: unknown) =>
      logger.warn({ err: error }, 'presence not written'),
    )
  }

  close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#timer)
    return this.#publish()
  }

  async #write(): Promise<void> {
    // The ids are sorted, because otherwise two servers could each lock a row that the other waits
    // for.
    const actorIds = [...this.#unwritten.keys()].toSorted()
    const times = actorIds.map((id) => this.#unwritten.get(id))
    this.#unwritten.clear()
    if (actorIds.length === 0) return
    const { database, logger } = this.#guild
    try {
      await runSql(database.prisma)`/* presenceOfRequests */
        INSERT INTO sightings (actor_id, seen_at)
        SELECT * FROM unnest((SELECT ${actorIds}::uuid[]), (SELECT ${times}::timestamptz[]))
        ON CONFLICT (actor_id) DO UPDATE SET seen_at = greatest(sightings.seen_at, EXCLUDED.seen_at)`
    } catch (error) {
      logger.warn({ err: error }, 'presence not written')
    }
  }
}
