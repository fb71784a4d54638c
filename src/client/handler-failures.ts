const FIRST_RETRY_MS = 1000
const LONGEST_RETRY_MS = 10 * 60_000

/** The items whose handler has failed, each with its own pause, so that one bad item holds up no other. */
export class Failures {
  readonly #byItem = new Map<string, { count: number; retryAt: number }>()

  get size(): number {
    return this.#byItem.size
  }

  isDue(id: string): boolean {
    return (this.#byItem.get(id)?.retryAt ?? 0) <= performance.now()
  }

  add(id: string): void {
    const count = this.#byItem.get(id)?.count ?? 0
    const retryAt = performance.now() + Math.min(FIRST_RETRY_MS * 2 ** count, LONGEST_RETRY_MS)
    this.#byItem.set(id, { count: count + 1, retryAt })
  }

  forget(id: string): void {
    this.#byItem.delete(id)
  }

  /** Forgets the items that have left the inbox in some other way, as withdrawn ones do. */
  keepOnly(waiting: readonly { id: string }[]): void {
    for (const id of this.#byItem.keys()) {
      if (!waiting.some((item) => item.id === id)) this.forget(id)
    }
  }
}
