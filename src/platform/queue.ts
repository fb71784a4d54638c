/** Holds callers who wait in order for someone to wake them, each until its own deadline. */
export class Queue<Signal> {
  readonly #waiting = new Set<(signal: Signal | undefined) => void>()

  /** Resolves with undefined if the deadline, by `performance.now()`, comes first. */
  wait(deadline: number): Promise<Signal | undefined> {
    return new Promise((resolve) => {
      const wake = (signal: Signal | undefined): void => {
        clearTimeout(timer)
        this.#waiting.delete(wake)
        resolve(signal)
      }
      const timer = setTimeout(() => wake(undefined), Math.max(deadline - performance.now(), 0))
      this.#waiting.add(wake)
    })
  }

  /** Returns false if nobody was waiting. */
  wakeFirst(signal: Signal): boolean {
    const [first] = this.#waiting
    first?.(signal)
    return first !== undefined
  }

  wakeAll(signal: Signal): void {
    for (const wake of this.#waiting) wake(signal)
  }
}
