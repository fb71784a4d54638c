import { MOST_BYTES_READ } from '../../../platform/database/large-results.js'

/** What one execution may use. Cost is estimated beforehand, but sizes are known only as it runs. */
export const ANSWER_LIMITS = {
  bytes: 32 * 1024 * 1024,
  values: 250_000,
  /** Links that are followed, and other batched loads. Each takes far more memory than a plain value. */
  lookUps: 50_000,
} as const

/** The characters of all the text in some rows. */
function textIn(value: unknown): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null) return 0
  let length = 0
  const parts = value instanceof Map ? value.values() : Object.values(value)
  for (const part of parts) length += textIn(part)
  return length
}

/** How many whole budgets the executions of one process may have in use together. */
const BUDGETS_AT_ONCE = 4

/** An execution that has used less of its budget is never refused for the others' sake. */
const SMALL_SHARE = 1 / 32

/**
 * The sum of every running execution's share. It is global, because all servers of a process share
 * its memory.
 */
let sharesInUse = 0

/** An answer up to this size takes no share of the process's memory that is worth counting. */
export const SMALL_BYTES = SMALL_SHARE * ANSWER_LIMITS.bytes

/**
 * Counts an answer's bytes as in use until it has been written. Returns the function that releases
 * them.
 */
export function holdWhileWriting(bytes: number): () => void {
  let share = bytes > SMALL_BYTES ? bytes / ANSWER_LIMITS.bytes : 0
  sharesInUse += share
  return () => {
    sharesInUse -= share
    share = 0
  }
}

export type Shortage = 'too large' | 'too many at once'

/** Counts what one execution has used. `src/api/answer-size.ts` stops it once that is too much. */
export class Budget {
  /** Whether the execution has been answered or refused, so that nobody waits for its resolvers. */
  isOver = false
  /** The error with which further loads fail, once the execution has used too much. */
  spent: Error | undefined
  /** How each mutation that has begun will end, by its name in the answer. */
  readonly mutations = new Map<string, Promise<string>>()
  readonly #onSpent: (shortage: Shortage) => void
  #values = 0
  #lookUps = 0
  #loaded = 0
  /** The greatest part of any limit that it has used, once that is no longer small. */
  #share = 0

  constructor(onSpent: (shortage: Shortage) => void) {
    this.#onSpent = onSpent
  }

  countValues(values: number): void {
    this.#values += values
    this.#use(this.#values / ANSWER_LIMITS.values)
  }

  countLookUp(): void {
    this.#lookUps += 1
    this.#use(this.#lookUps / ANSWER_LIMITS.lookUps)
  }

  /** Rows are loaded whole, and kept until the execution ends, whichever of their fields it asks for. */
  countLoaded(rows: unknown): void {
    this.#loaded += textIn(rows)
    this.#use(this.#loaded / MOST_BYTES_READ)
    this.throwIfSpent()
  }

  /** Counts the size of the finished answer as JSON. */
  countBytes(bytes: number): void {
    this.#use(bytes / ANSWER_LIMITS.bytes)
  }

  throwIfSpent(): void {
    if (this.spent) throw this.spent
  }

  end(): void {
    this.isOver = true
    sharesInUse -= this.#share
    this.#share = 0
  }

  #use(share: number): void {
    if (share > 1) return this.#spend('too large')
    if (share <= SMALL_SHARE || share <= this.#share || this.isOver) return
    sharesInUse += share - this.#share
    this.#share = share
    // The small margin allows for the rounding errors of many additions.
    if (sharesInUse > BUDGETS_AT_ONCE + SMALL_SHARE) this.#spend('too many at once')
  }

  #spend(shortage: Shortage): void {
    this.spent ??= new Error(`The answer is refused: ${shortage}.`)
    this.end()
    this.#onSpent(shortage)
  }
}
