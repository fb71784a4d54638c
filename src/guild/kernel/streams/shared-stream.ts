import type { Event } from '../../../platform/database/models.js'

/** A transport's way to send a subscriber results that were made once for many. */
export interface ResultSink {
  /** Two sinks have the same key if their `render` gives the same result for every event. */
  readonly key: string
  /** An event's result, ready to send. Null if it is not the same for every viewer. */
  render(event: Event): Promise<string | null>
  /** Sends all of the results, or none and returns false if the subscriber has no room for them. */
  send(results: readonly string[]): boolean
}

/** A stream that can send its items past its iterator, while a `next()` is waiting. */
export interface SharedStream extends AsyncIterableIterator<Event> {
  shareThrough(sink: ResultSink): void
}

export function isSharedStream(stream: object): stream is SharedStream {
  return 'shareThrough' in stream
}
