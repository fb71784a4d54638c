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

  /** Resolves once everything that was tracked before the call has ended, well or badly. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#running)
  }
}
