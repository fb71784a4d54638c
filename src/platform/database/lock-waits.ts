import { SECOND } from '../clock.js'
import { Queue } from '../queue.js'

// Whoever waits for a lock in PostgreSQL keeps a connection and its own locks, so a few such waiters
// would hold up everyone else. They therefore wait there only briefly, roll back, and then wait here,
// in one line for each lock. Only the first in a line, its scout, goes back to try the lock again.

/** How long work waits for locks in all. It leaves time to answer within 10 s. */
const PATIENCE = 8 * SECOND

/** The most connections that scouts use at once. */
const SCOUTS = 3

/**
 * This is far longer than a command holds its locks, so that ordinary contention is left to
 * PostgreSQL.
 */
export const LOCK_TIMEOUT = SECOND / 4
const SHORTEST_LOCK_TIMEOUT = SECOND / 40

/** How many times as long a scout waits where it must keep its place in PostgreSQL's queue. */
const KEEPING_PLACE = 8

export const LOCK_HELD =
  'Something that this needs is locked by other work. Try again, with the same idempotency key.'

/** The work was given up, and nothing of it was committed. */
class LockHeld extends Error {
  override name = 'LockHeld'
  readonly code = 'UNAVAILABLE'

  constructor() {
    super(LOCK_HELD)
  }
}

/**
 * Thrown by an attempt that met a lock and was rolled back. `lock` is the statement that needs the
 * lock.
 */
export class Blocked extends Error {
  readonly lock: string

  constructor(lock: string) {
    super('The attempt met a lock.')
    this.lock = lock
  }
}

export interface LockRules {
  /** How many milliseconds a statement may wait in PostgreSQL. */
  timeout: number
  /** A longer time, for a lock that others would take again as soon as this attempt stepped back. */
  timeoutKeepingPlace?: number
  /** The locks that others wait for already. It is pointless to ask PostgreSQL for one of them. */
  awaited: Pick<ReadonlyMap<string, unknown>, 'has' | 'size'>
}

export interface Waiting {
  /**
   * How many milliseconds to wait for locks in all. With 0, the work is given up at the first lock
   * that does not come quickly.
   */
  patience?: number
  /**
   * Runs one attempt under the caller's limit on concurrent work. The waiting between attempts does
   * not count against that limit.
   */
  inTurn?: <T>(attempt: () => Promise<T>) => Promise<T>
}

type LockingWork<T> = (rules: LockRules) => Promise<T>

export const NO_LOCKS: ReadonlySet<string> = new Set()

export class LockWaits {
  /** A line exists for as long as it has a scout. */
  readonly #lines = new Map<string, Queue<'scout' | 'free'>>()
  readonly #waitingScouts = new Queue<true>()
  #activeScouts = 0

  /** Whether any work has stepped back from a lock, and is still waiting for it. */
  get hasLines(): boolean {
    return this.#lines.size > 0
  }

  /** With many locks held, each gets less time, so that the scouts try them all about once a second. */
  timeout(): number {
    const share = Math.round((SCOUTS * SECOND) / Math.max(this.#lines.size, 1))
    return Math.min(Math.max(share, SHORTEST_LOCK_TIMEOUT), LOCK_TIMEOUT)
  }

  /** Repeats an attempt for as long as it throws `Blocked`, and throws `LockHeld` once patience ends. */
  async run<T>(attempt: LockingWork<T>, { patience = PATIENCE, inTurn }: Waiting = {}): Promise<T> {
    const deadline = performance.now() + patience
    const ordinary = (): Promise<T> => attempt({ timeout: this.timeout(), awaited: this.#lines })
    let scoutFor: string | undefined
    for (;;) {
      try {
        if (scoutFor !== undefined) return await this.#scout(scoutFor, attempt, deadline)
        return await (inTurn ? inTurn(ordinary) : ordinary())
      } catch (error) {
        if (!(error instanceof Blocked)) throw error
        const role = await this.#waitInLine(error.lock, deadline)
        scoutFor = role === 'scout' ? error.lock : undefined
      }
    }
  }

  async #waitInLine(lock: string, deadline: number): Promise<'scout' | 'free'> {
    if (performance.now() >= deadline) throw new LockHeld()
    const line = this.#lines.get(lock)
    if (!line) this.#lines.set(lock, new Queue())
    const role = line ? await line.wait(deadline) : 'scout'
    if (!role) throw new LockHeld()
    return role
  }

  /**
   * Tries the lock on behalf of its line. Success frees the whole line, and after any failure the
   * next in line takes over.
   */
  async #scout<T>(lock: string, attempt: LockingWork<T>, deadline: number): Promise<T> {
    const line = this.#lines.get(lock)
    try {
      const result = await this.#amongScouts(deadline, () => attempt(this.#scoutRules(deadline)))
      line?.wakeAll('free')
      return result
    } finally {
      if (!line?.wakeFirst('scout')) this.#lines.delete(lock)
    }
  }

  #scoutRules(deadline: number): LockRules {
    const timeout = this.timeout()
    const timeLeft = Math.max(Math.round(deadline - performance.now()), timeout)
    const timeoutKeepingPlace = Math.min(KEEPING_PLACE * timeout, timeLeft)
    // A scout ignores the other lines. Otherwise two scouts could each step back for the other's
    // lock without ever trying it.
    return { timeout, timeoutKeepingPlace, awaited: NO_LOCKS }
  }

  async #amongScouts<T>(deadline: number, work: () => Promise<T>): Promise<T> {
    if (this.#activeScouts < SCOUTS) this.#activeScouts += 1
    else if (!(await this.#waitingScouts.wait(deadline))) throw new LockHeld()
    try {
      return await work()
    } finally {
      if (!this.#waitingScouts.wakeFirst(true)) this.#activeScouts -= 1
    }
  }
}
