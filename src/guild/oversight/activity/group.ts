import type { Event } from '../../../platform/database/models.js'
import type { Context } from '../../kernel/graphql/context.js'
import type { Guild } from '../../kernel/guild.js'
import { NamedActors } from '../../kernel/streams/named-actors.js'
import { perGuild } from '../../kernel/streams/per-guild.js'
import type { ResultSink } from '../../kernel/streams/shared-stream.js'
import { type ActivityFilter, matches } from './filter.js'
import { insidersOf } from './insiders.js'

export interface Follower {
  readonly context: Context
  readonly filter: ActivityFilter
  /** Where shared results are sent. A follower without a sink reads every event for itself. */
  sink?: ResultSink
  /** The last position that it has dealt with. In a group it is moved only on leaving. */
  position: bigint
  /** Called when the group has let it go, to read on from its position. */
  wake(): void
}

/** A stretch of the log, as one group sees it. */
interface LogStretch {
  end: bigint
  /**
   * The results for the events that the whole guild sees, or null if one of them cannot be shared.
   */
  results: string[] | null
  /** Who might see one of the other events. */
  insiders: Set<string>
}

/** The size of results at which a stretch ends. */
const STRETCH_BYTES = 32 * 1024

export const groupsOf = perGuild(() => new Map<string, FollowerGroup>())

/**
 * The subscribers that have caught up with the log and ask for the same thing. The group makes each
 * result once and sends it to them all. A follower for whom that might be wrong is let go, reads
 * for itself, and joins again.
 */
export class FollowerGroup {
  /**
   * Adds a follower to the group that asks for the same. Returns null if the follower is behind
   * that group.
   */
  static join(follower: Follower): FollowerGroup | null {
    const { guild } = follower.context
    const key = JSON.stringify(follower.filter) + (follower.sink?.key ?? '')
    const group = groupsOf(guild).get(key) ?? new FollowerGroup(guild, key, follower)
    if (follower.position < group.#position) return null
    group.#followers.add(follower)
    void group.#run()
    return group
  }

  readonly #guild: Guild
  readonly #key: string
  readonly #filter: ActivityFilter
  readonly #sink: ResultSink | undefined
  readonly #followers = new Set<Follower>()
  readonly #stopListening: () => void
  #position: bigint
  #running = false

  private constructor(guild: Guild, key: string, first: Follower) {
    this.#guild = guild
    this.#key = key
    this.#filter = first.filter
    this.#sink = first.sink
    this.#position = first.position
    this.#stopListening = guild.log.onBatch(() => void this.#run())
    groupsOf(guild).set(key, this)
  }

  leave(follower: Follower): void {
    if (!this.#followers.delete(follower)) return
    if (follower.position < this.#position) follower.position = this.#position
    if (this.#followers.size > 0) return
    this.#stopListening()
    groupsOf(this.#guild).delete(this.#key)
  }

  async #run(): Promise<void> {
    if (this.#running) return
    this.#running = true
    const { log, logger } = this.#guild
    try {
      while (this.#followers.size > 0 && this.#position < log.head()) {
        const stretch = await this.#prepare(await log.read(this.#position))
        // Changes of rights are read after the events and their results, so that nothing is sent
        // that is newer than a revocation.
        if (stretch.results?.length) await NamedActors.of(this.#guild).lookAhead()
        this.#deliver(stretch)
        this.#position = stretch.end
      }
    } catch (error) {
      // Each follower then reads for itself, and tells its own subscriber if that fails too.
      logger.warn({ err: error }, 'could not serve a group of subscribers')
      for (const follower of this.#followers) this.#letGo(follower)
    } finally {
      this.#running = false
    }
  }

  async #prepare(events: readonly Event[]): Promise<LogStretch> {
    const results: string[] = []
    const restricted: Event[] = []
    let end = this.#position
    let bytes = 0
    for (const event of events) {
      if (bytes >= STRETCH_BYTES) break
      end = event.position
      if (event.audience === 'AUDIT' || !matches(this.#filter, event)) continue
      if (event.audience === 'GUILD') {
        const result = await this.#sink?.render(event)
        if (!result) return { end, results: null, insiders: new Set() }
        results.push(result)
        bytes += result.length
      } else {
        restricted.push(event)
      }
    }
    if (end === this.#position) throw new Error(`The log has nothing after position ${end}`)
    return { end, results, insiders: await insidersOf(this.#guild.database.prisma, restricted) }
  }

  #deliver(stretch: LogStretch): void {
    if (stretch.results?.length === 0 && stretch.insiders.size === 0) return
    const now = this.#guild.clock()
    for (const follower of this.#followers) {
      if (follower.position >= stretch.end) continue
      if (!this.#serve(follower, stretch, now)) this.#letGo(follower)
    }
  }

  #serve({ context, sink, position }: Follower, stretch: LogStretch, now: Date): boolean {
    const { results, insiders } = stretch
    if (!results || position > this.#position || !context.keepsRightsAt(now)) return false
    const me = insiders.size > 0 ? context.me : null
    if (me && (insiders.has(me.id) || insiders.has(me.rootId))) return false
    return results.length === 0 || sink?.send(results) === true
  }

  #letGo(follower: Follower): void {
    this.leave(follower)
    follower.wake()
  }
}
