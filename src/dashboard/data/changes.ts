import { Store } from './store.js'

/** This keeps a page in a busy guild to 240 queries a minute, well inside a token's allowance. */
const PAUSE_PER_QUERY_MS = 250

/** How long a failed read, or a broken stream, waits before it is tried again. */
export const RETRY_MS = 3000

/** Tells the queries on screen to read again: at once after a quiet time, and then at a steady pace. */
export class Changes {
  readonly round = new Store(0)
  /** The number of redactions seen. It refreshes the queries whose answers nothing else can change. */
  readonly redactions = new Store(0)
  /** How many queries on screen failed, and wait to be tried again. */
  readonly failing = new Store(0)
  #queries = 0
  #isPausing = false
  #isBehind = false

  /** Counts a query as on screen, until the returned function is called. */
  watch(): () => void {
    this.#queries += 1
    return () => {
      this.#queries -= 1
    }
  }

  /** Counts a query as failing, until the returned function is called. */
  noteFailing(): () => void {
    this.failing.set(this.failing.get() + 1)
    return () => this.failing.set(this.failing.get() - 1)
  }

  /** Notes that something may have changed, and has the queries read again when the pace allows. */
  note(): void {
    this.#isBehind = this.#isPausing
    if (this.#isPausing) return
    this.#isPausing = true
    this.readNow()
    setTimeout(() => {
      this.#isPausing = false
      if (this.#isBehind) this.note()
    }, PAUSE_PER_QUERY_MS * this.#queries)
  }

  /** Skips the pause. It is used after the person's own act, whose result they are waiting to see. */
  readNow(): void {
    this.round.set(this.round.get() + 1)
  }
}
