import type { Caller } from '../caller.js'

/** What a feed holds after some position. */
export interface Batch {
  /**
   * The items are in order. A viewer whom `excludes` does not name may see all of them, and no
   * other item up to `end`.
   */
  items: { position: bigint; value: object }[]
  /** The position that the batch reaches, which may lie beyond its last item. */
  end: bigint
  hasMore: boolean
  /** Whether this viewer must read for itself. It is left out where nobody must. */
  excludes?: (me: Caller | null) => boolean
}

/** Numbered items that a group can follow: the log through a filter, or a room's messages. */
export interface Feed {
  /** Feeds with the same key give the same batches. */
  key: string
  /** Signals whenever there may be something new. Returns the function that stops the signals. */
  listen(signal: () => void): () => void
  read(after: bigint): Promise<Batch>
}
