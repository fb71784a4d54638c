import type { Message } from '../../../platform/database/models.js'
import type { Context } from '../../kernel/graphql/context.js'
import { LARGEST_PAGE } from '../../kernel/graphql/paging.js'
import type { Feed } from '../../kernel/streams/feed.js'
import { type Follower, FollowerGroup } from '../../kernel/streams/group.js'
import type { ResultSink } from '../../kernel/streams/shared-stream.js'
import { listenToTopics, type Topic } from '../../kernel/streams/topics.js'
import { lastReadableEpoch, type RoomName, readNews, roomFeed } from './feed.js'

/**
 * Whether the viewer may get its access back, as an agent may that is paused or whose member is
 * suspended.
 */
function mayComeBack({ me }: Context): boolean {
  return me !== null && me.delegations.length > me.actsFor.length
}

/** An event about the reader may end its access, or end a pause during which messages piled up. */
function mayChangeAccess({ me }: Context): Topic[] {
  return me ? [`target ${me.rootId}`, 'kind ACTOR_REINSTATED'] : []
}

/** One subscription to a room. It reads for itself until it has caught up, then joins a group. */
export class RoomReader implements Follower {
  readonly context: Context
  sink?: ResultSink
  position: bigint
  wake = (): void => {}
  readonly #room: RoomName
  readonly #feed: Feed
  /** Leaves the group, or outside one stops listening to the room. */
  #stopWaiting: (() => void) | undefined

  constructor(context: Context, { id, partyId }: RoomName, sequence: number) {
    this.context = context
    this.position = BigInt(sequence)
    this.#room = { id, partyId }
    this.#feed = roomFeed(context.guild, this.#room)
  }

  listen(signal: () => void): () => void {
    this.wake = signal
    const stopListening = listenToTopics(this.context.guild, mayChangeAccess(this.context), signal)
    return () => {
      stopListening()
      this.#stopWaiting?.()
    }
  }

  async *drain(): AsyncGenerator<Message, 'wait' | 'end'> {
    const { context } = this
    this.#stopWaiting?.()
    // The reader listens to the room from before this read until it has joined a group, so that it
    // misses no message in between.
    this.#stopWaiting = this.#feed.listen(this.wake)
    for (;;) {
      const news = await readNews(context.sql, this.#room.id, this.position)
      // Rights are checked after the messages are read, so that none can be newer than a revocation.
      if (!(await context.stillSignedIn())) return 'wait'
      const lastEpoch = lastReadableEpoch(context.me, this.#room, news)
      if (lastEpoch < 0) return mayComeBack(context) ? 'wait' : 'end'

      for (const message of news.messages) {
        if ((message.partyEpoch ?? Infinity) > lastEpoch) return 'end'
        if (!(await context.mayGoOn())) return 'wait'
        this.position = BigInt(message.sequence)
        yield message
      }
      if (news.messages.length === LARGEST_PAGE) continue
      if (lastEpoch < Infinity) return 'end'
      if (!this.sink || this.#join()) return 'wait'
    }
  }

  #join(): boolean {
    const group = FollowerGroup.join(this, this.#feed)
    if (!group) return false
    this.#stopWaiting?.()
    this.#stopWaiting = () => group.leave(this)
    this.context.forgetLoads()
    return true
  }
}
