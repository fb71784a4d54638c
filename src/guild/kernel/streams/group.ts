import type { Context } from '../graphql/context.js'
import type { Guild } from '../guild.js'
import type { Batch, Feed } from './feed.js'
import { NamedActors } from './named-actors.js'
import { perGuild } from './per-guild.js'
import type { ResultSink } from './shared-stream.js'

export interface Follower {
  readonly context: Context
  /** Where shared results are sent. A follower without a sink reads every item for itself. */
  sink?: ResultSink
  /** The last position that it has dealt with. In a group it is moved only on leaving. */
  position: bigint
  /** Called when the group has let it go, to read on from its position. */
  wake(): void
}

/** A part of a batch, which each follower gets in one write. */
interface Stretch {
  end: bigint
  /** Null if one of them cannot be shared. */
  results: string[] | null
}

/** The size of results at which a stretch ends. */
const STRETCH_BYTES = 32 * 1024

export const groupsOf = perGuild(() => new Map<string, FollowerGroup>())

/**
 * The subscribers that have caught up with a feed and ask for the same thing. The group makes each
 * result once and sends it to them all. A follower for whom that might be wrong is let go, reads
 * for itself, and joins again.
 */
export class FollowerGroup {
  /**
   * Adds a follower to the group that asks for the same. Returns null if the follower is behind
   * that group.
   */
  static join(follower: Follower, feed: Feed): FollowerGroup | null {
    const { guild } = follower.context
    const key = `${feed.key} ${follower.sink?.key ?? ''}`
    const group = groupsOf(guild).get(key) ?? new FollowerGroup(key, feed, follower)
    if (follower.position < group.#position) return null
    group.#followers.add(follower)
    return group
  }

  readonly #guild: Guild
  readonly #key: string
  readonly #feed: Feed
  readonly #sink: ResultSink | undefined
  readonly #followers = new Set<Follower>()
  readonly #stopListening: () => void
  #position: bigint
  #mayBeBehind = false
  #running = false

  private constructor(key: string, feed: Feed, first: Follower) {
    this.#guild = first.context.guild
    this.#key = key
    this.#feed = feed
    this.#sink = first.sink
    this.#position = first.position
    this.#stopListening = feed.listen(() => this.catchUp())
    groupsOf(this.#guild).set(key, this)
  }

  leave(follower: Follower): void {
    if (!this.#followers.delete(follower)) return
    if (follower.position < this.#position) follower.position = this.#position
    if (this.#followers.size > 0) return
    this.#stopListening()
    groupsOf(this.#guild).delete(this.#key)
  }

  /** Starts reading on, without waiting for it. */
  catchUp(): void {
    this.#mayBeBehind = true
    if (!this.#running) void this.#run()
  }

  async #run(): Promise<void> {
    this.#running = true
    try {
      while (this.#followers.size > 0 && this.#mayBeBehind) {
        this.#mayBeBehind = false
        const batch = await this.#feed.read(this.#position)
        this.#mayBeBehind ||= batch.hasMore
        await this.#share(batch)
      }
    } catch (error) {
      // Each follower then reads for itself, and tells its own subscriber if that fails too.
      this.#guild.logger.warn({ err: error }, 'could not serve a group of subscribers')
      for (const follower of this.#followers) this.#letGo(follower)
    } finally {
      this.#running = false
    }
  }

  async #share(batch: Batch): Promise<void> {
    do {
      const stretch = await this.#render(batch)
      // Changes of rights are read after the items and their results, so that nothing is sent that
      // is newer than a revocation.
      if (stretch.results?.length) await NamedActors.of(this.#guild).lookAhead()
      this.#deliver(stretch, batch)
      this.#position = stretch.end
    } while (this.#followers.size > 0 && this.#position < batch.end)
  }

  async #render({ items, end }: Batch): Promise<Stretch> {
    const results: string[] = []
    let bytes = 0
    for (const { position, value } of items) {
      if (position <= this.#position) continue
      if (bytes >= STRETCH_BYTES) return { end: position - 1n, results }
      const result = await this.#sink?.render(value)
      if (!result) return { end: position, results: null }
      results.push(result)
      bytes += result.length
    }
    return { end, results }
  }

  #deliver(stretch: Stretch, { excludes }: Batch): void {
    if (stretch.results?.length === 0 && !excludes) return
    const now = this.#guild.clock()
    for (const follower of this.#followers) {
      const { context } = follower
      const belongs = context.keepsRightsAt(now) && !excludes?.(context.me)
      if (!belongs || !this.#serve(follower, stretch)) this.#letGo(follower)
    }
  }

  #serve({ sink, position }: Follower, { end, results }: Stretch): boolean {
    if (position >= end) return true
    if (!results || position > this.#position) return false
    return results.length === 0 || sink?.send(results) === true
  }

  #letGo(follower: Follower): void {
    this.leave(follower)
    follower.wake()
  }
}
