import { SECOND } from '../clock.js'
import { gather } from '../gather.js'
import type { Database, Sql } from './client.js'
import { isConflict, isRejectedWrite, isUnavailable } from './failures.js'
import { Blocked, NO_LOCKS } from './lock-waits.js'
import { attemptTransaction } from './transaction.js'

// Work that arrives in the same turn of the event loop can share one transaction, and so its round trips
// and its commit. This is only ever a shortcut. Whatever does not work out that way is left undone, and
// its caller runs it in a transaction of its own.

/** With more, the server and PostgreSQL would take turns instead of working at the same time. */
const MOST_SHARING = 8

/** One sharer's wait holds up the others, so they soon give up and wait by themselves. */
const LOCK_TIMEOUT = SECOND / 40

/** Says that the work was not done, and nothing of it was committed. */
export const NOT_DONE = Symbol('not done')

/** The names of what a transaction's sharers have taken. Its locks do not keep them from each other. */
export type Taken = Set<string>

/** It returns `NOT_DONE` only if it has left nothing behind that matters. If it throws, nothing is committed. */
export type SharedWork<T> = (tx: Sql, taken: Taken) => Promise<T | typeof NOT_DONE>

interface Sharer {
  owner: string
  work: SharedWork<unknown>
}

export class SharedTransactions {
  readonly #database: Database
  readonly #join = gather(MOST_SHARING, (arrived: Sharer[]) => this.#start(arrived))

  constructor(database: Database) {
    this.#database = database
  }

  /** Two works of one owner never share a transaction. One that finds no company is not done. */
  run<T>(owner: string, work: SharedWork<T>): Promise<T | typeof NOT_DONE> {
    return this.#join({ owner, work }) as Promise<T | typeof NOT_DONE>
  }

  #start(arrived: Sharer[]): unknown[] {
    const sharers = arrived.filter(
      (each) => each === arrived.find(({ owner }) => owner === each.owner),
    )
    if (sharers.length < 2) return arrived.map(() => NOT_DONE)
    const results = this.#runTogether(sharers.map(({ work }) => work))
    return arrived.map((each) => {
      const index = sharers.indexOf(each)
      return index < 0 ? NOT_DONE : results.then((all) => all[index])
    })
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
