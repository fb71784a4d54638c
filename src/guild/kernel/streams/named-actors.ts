import { coalesce } from '../../../platform/coalesce.js'
import type { Event } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import type { Guild } from '../guild.js'
import { perGuild } from './per-guild.js'

type Naming = Pick<Event, 'actorId' | 'targetId'>

/** About how many actors a server remembers. Forgetting one only costs a reading of rights. */
const REMEMBERED = 100_000

/** Entries that have committed and that this server has not read yet, sealed or not. */
function readAhead({ database, log }: Guild): Promise<Naming[]> {
  // The upper bound changes nothing but the plan, which would otherwise scan the whole log.
  return querySql<Naming[]>(database.prisma)`/* readNamedAhead */
    SELECT actor_id::text AS "actorId", target_id::text AS "targetId" FROM events
    WHERE position > (SELECT ${log.head()}::bigint) AND position <= (SELECT max(position) FROM events)
    UNION ALL
    SELECT entry ->> 'actorId', entry ->> 'targetId'
    FROM pending_events, jsonb_array_elements(events) AS entry`
}

/**
 * Remembers in which batch of the log each actor was last named, as the one who acted or as the
 * target.
 */
export class NamedActors {
  static readonly of = perGuild((guild) => new NamedActors(guild))

  /**
   * Takes in everything that committed before the call. The log alone is not enough: a revocation
   * can stand later in it than an event that committed afterwards, even in a later batch.
   */
  readonly lookAhead: () => Promise<void>
  #batch = 0
  #newer = { since: 0, batches: new Map<string, number>() }
  #older = this.#newer

  private constructor(guild: Guild) {
    this.lookAhead = coalesce(async () => this.#note(await readAhead(guild)))
    guild.log.onBatch((events) => this.#note(events))
  }

  /** The number of the latest batch. */
  get batch(): number {
    return this.#batch
  }

  /**
   * Whether any of these actors was named after that batch. It is also true if the batch is too
   * long ago to tell.
   */
  anyAfter(batch: number, actorIds: readonly string[]): boolean {
    if (batch === this.#batch) return false
    if (batch < this.#older.since) return true
    for (const id of actorIds) {
      if ((this.#newer.batches.get(id) ?? this.#older.batches.get(id) ?? 0) > batch) return true
    }
    return false
  }

  #note(entries: readonly Naming[]): void {
    const named = entries
      .flatMap((each) => [each.actorId, each.targetId])
      .filter((id) => id !== null)
    if (named.length === 0) return
    if (this.#newer.batches.size >= REMEMBERED / 2) {
      this.#older = this.#newer
      this.#newer = { since: this.#batch, batches: new Map() }
    }
    this.#batch++
    for (const id of named) this.#newer.batches.set(id, this.#batch)
  }
}
