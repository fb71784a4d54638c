import type { Event } from '../database/models.js'
import type { EventLog } from './log.js'

export interface Source<T> {
  /** Whether an event may mean that there is something new to read. */
  wakesOn(event: Event): boolean
  /** Yields what is new since the last call, and returns 'end' if nothing more can ever come. */
  drain(): AsyncGenerator<T, 'wait' | 'end'>
}

/** Reads a source now, and again whenever the log wakes it. */
export function follow<T>(log: EventLog, source: Source<T>): AsyncIterableIterator<T> {
  const listen = (signal: () => void): (() => void) =>
    log.onBatch((events) => {
      if (events.some((event) => source.wakesOn(event))) signal()
    })
  return followSignal(listen, () => source.drain())
}

/**
 * Drains now, and again after each signal. Nothing is queued here: items are read as the consumer
 * asks for them, so a slow one costs no memory. `listen` returns the function that stops it.
 */
export function followSignal<T>(
  listen: (signal: () => void) => () => void,
  drain: Source<T>['drain'],
): AsyncIterableIterator<T> {
  let stale = true
  let stopped = false
  let wake: (() => void) | undefined

  async function* items(): AsyncGenerator<T, void> {
    const stopListening = listen(() => {
      stale = true
      wake?.()
    })
    try {
      while (!stopped) {
        if (stale) {
          stale = false
          if ((yield* drain()) === 'end') return
        } else {
          await new Promise<void>((resolve) => {
            wake = resolve
          })
        }
      }
    } finally {
      stopListening()
    }
  }

  const generator = items()
  return {
    next: () => generator.next(),
    // A generator's own return() would wait behind the pending next() for ever.
    return() {
      stopped = true
      wake?.()
      return generator.return()
    },
    [Symbol.asyncIterator]() {
      return this
    },
  }
}
