import { SECOND } from '../clock.js'
import { gather } from '../gather.js'
import type { Database, Sql } from './client.js'
import { isConflict, isRejectedWrite, isUnavailable } from './failures.js'
import { Blocked, NO_LOCKS } from './lock-waits.js'
import { attemptTransaction } from './transaction.js'

// Work that arrives in the same turn of the event loop can share one transaction, and so its round trips
// and its commit. This is only ever a shortcut. Whatever does not work out that way is left undone, and
// its caller runs it in a transaction of its own.

/** Each sharer waits for the slowest of the others, so there are only a few. */
const MOST_SHARING = 8

/** One sharer's wait holds up the others, so they soon give up and wait by themselves. */
const LOCK_TIMEOUT = SECOND / 40

/** Says that the work was not done, and nothing of it was committed. */
export const NOT_DONE = Symbol('not done')

/** The names of what a transaction's sharers have taken. Its locks do not keep them from each other. */
export type Taken = Set<string>

/** It returns `NOT_DONE` only if it has left nothing behind that matters. If it throws, nothing is committed. */
export type SharedWork<T> = (tx: Sql, taken: Taken) => Promise<T | typeof NOT_DONE>

export class SharedTransactions {
  readonly #database: Database
  /** How much of the work under way on this server needs each thing. */
  readonly #needed = new Map<string, number>()
  readonly #join = gather(MOST_SHARING, (works: SharedWork<unknown>[]) => {
    if (works.length === 1) return [NOT_DONE]
    const results = this.#runTogether(works)
    return works.map(async (_work, index) => (await results)[index])
  })

  constructor(database: Database) {
    this.#database = database
  }

  /**
   * Notes that `work` needs these things until it ends, and tells it whether nobody else does. Work that
   * must wait for another should not share, since all the sharers would wait with it.
   */
  async needing<T>(names: string[], work: (isUncontended: boolean) => Promise<T>): Promise<T> {
    const isUncontended = names.every((name) => !this.#needed.has(name))
    for (const name of names) this.#needed.set(name, (this.#needed.get(name) ?? 0) + 1)
    try {
      return await work(isUncontended)
    } finally {
      for (const name of names) {
        const others = (this.#needed.get(name) ?? 1) - 1
        if (others > 0) this.#needed.set(name, others)
        else this.#needed.delete(name)
      }
    }
  }

  /** Work that finds no company is not done. */
  run<T>(work: SharedWork<T>): Promise<T | typeof NOT_DONE> {
    return this.#join(work) as Promise<T | typeof NOT_DONE>
  }

  async #runTogether(works: SharedWork<unknown>[]): Promise<unknown[]> {
    let isCommitting = false
    async function all(tx: Sql): Promise<unknown[]> {
      const taken: Taken = new Set()
      const running = works.map((work) => work(tx, taken))
      // None may still be sending statements when the transaction is rolled back.
      await Promise.allSettled(running)
      const results = await Promise.all(running)
      isCommitting = true
      return results
    }

    try {
      return await attemptTransaction(this.#database, all, {
        timeout: LOCK_TIMEOUT,
        awaited: NO_LOCKS,
      })
    } catch (error) {
      // Work must not run twice, so any doubt about the commit goes to the callers.
      const isUndone = error instanceof Blocked || isConflict(error) || isRejectedWrite(error)
      if (isUndone || !(isCommitting || isUnavailable(error))) return works.map(() => NOT_DONE)
      throw error
    }
  }
}
