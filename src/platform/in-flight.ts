import { setImmediate as nextTurn } from 'node:timers/promises'

/**
 * Tracks work that has begun, so that a stopping server can wait for it even when its caller no
 * longer does.
 */
export class InFlight {
  #running = new Set<Promise<unknown>>()

  async track<T>(work: Promise<T>): Promise<T> {
    this.#running.add(work)
    try {
      return await work
    } finally {
      this.#running.delete(work)
    }
  }

  /** Resolves once all has ended, well or badly, including work that the end of other work begins. */
  async settled(): Promise<void> {
    while (this.#running.size > 0) {
      await Promise.allSettled(this.#running)
      await nextTurn()
    }
  }
}
