import type { Event } from '../../../platform/database/models.js'
import type { Context } from '../../kernel/graphql/context.js'
import { type Follower, FollowerGroup } from '../../kernel/streams/group.js'
import {
  type ResultSink,
  type SharedStream,
  sharedStreamOf,
} from '../../kernel/streams/shared-stream.js'
import { maySee, sees } from './audience.js'
import { activityFeed } from './feed.js'
import { type ActivityFilter, matches } from './filter.js'

/** One subscription to `activity`. It reads for itself until it has caught up, then joins a group. */
class ActivityReader implements Follower {
  readonly context: Context
  readonly filter: ActivityFilter
  sink?: ResultSink
  position: bigint
  wake = (): void => {}
  #stopWaiting: (() => void) | undefined

  constructor(context: Context, filter: ActivityFilter, position: bigint) {
    this.context = context
    this.filter = filter
    this.position = position
  }

  listen(signal: () => void): () => void {
    this.wake = signal
    return () => this.#stopWaiting?.()
  }

  async *drain(): AsyncGenerator<Event, 'wait'> {
    const { context } = this
    const { log } = context.guild
    this.#stopWaiting?.()
    for (;;) {
      const head = log.head()
      const events = await log.read(this.position)
      // Rights are checked after the events are read, so that none can be newer than a revocation.
      if (!(await context.stillSignedIn())) {
        if (log.head() > head) continue
        this.#stopWaiting = log.onBatch(this.wake)
        return 'wait'
      }
      yield* this.#visibleAmong(events)
      if (this.position >= head && this.#join()) return 'wait'
    }
  }

  async *#visibleAmong(events: readonly Event[]): AsyncGenerator<Event, void> {
    const { context, filter } = this
    const candidates = events.filter((event) => matches(filter, event) && maySee(context, event))
    const visible = await Promise.all(candidates.map((event) => sees(context, event)))
    for (const event of candidates.filter((_event, index) => visible[index])) {
      if (!(await context.mayGoOn())) return
      this.position = event.position
      yield event
    }
    this.position = events.at(-1)?.position ?? this.position
  }

  #join(): boolean {
    const group = FollowerGroup.join(this, activityFeed(this.context.guild, this.filter))
    if (!group) return false
    this.#stopWaiting = () => group.leave(this)
    // The log may have moved on while this reader was not listening.
    group.catchUp()
    this.context.forgetLoads()
    return true
  }
}

/** The events after a position that the viewer may see, in order and without gaps. */
export function activityAfter(
  context: Context,
  filter: ActivityFilter,
  position: bigint,
): SharedStream<Event> {
  return sharedStreamOf(new ActivityReader(context, filter, position))
}
