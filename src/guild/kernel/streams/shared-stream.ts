import { type Drain, follow } from '../../../platform/events/follow.js'

/** A transport's way to send a subscriber results that were made once for many. */
export interface ResultSink {
  /** Two sinks have the same key if their `render` gives the same result for every item. */
  readonly key: string
  /** An item's result, ready to send. Null if it is not the same for every viewer. */
  render(item: object): Promise<string | null>
  /** Sends all of the results, or none and returns false if the subscriber has no room for them. */
  send(results: readonly string[]): boolean
}

/** A stream that can send its items past its iterator, while a `next()` is waiting. */
export interface SharedStream<Item> extends AsyncIterableIterator<Item> {
  shareThrough(sink: ResultSink): void
}

/** One subscription's way through a feed, with the two functions that `follow` takes. */
interface Reader<Item> {
  sink?: ResultSink
  listen(signal: () => void): () => void
  drain: Drain<Item>
}

export function sharedStreamOf<Item>(reader: Reader<Item>): SharedStream<Item> {
  const items = follow(
    (signal) => reader.listen(signal),
    () => reader.drain(),
  )
  return Object.assign(items, {
    shareThrough(sink: ResultSink) {
      reader.sink = sink
    },
  })
}

export function isSharedStream(stream: object): stream is SharedStream<unknown> {
  return 'shareThrough' in stream
}
