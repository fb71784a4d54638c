/** Yields what is new since the last call, and returns 'end' if nothing more can ever come. */
export type Drain<T> = () => AsyncGenerator<T, 'wait' | 'end'>

/**
 * Calls `drain` now, and again after each signal. Nothing is queued here: items are read as the
 * consumer asks for them, so a slow one costs no memory. `listen` returns the function that stops
 * the signals.
 */
export function follow<T>(
  listen: (signal: () => void) => () => void,
  drain: Drain<T>,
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
