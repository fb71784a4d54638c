import { MOST_BYTES_READ } from '../../platform/database/large-results.js'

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
  for (const part of Object.values(value)) length += textIn(part)
  return length
}

/** Counts what one execution has used. `src/api/answer-size.ts` stops it once that is too much. */
export class Budget {
  /** Whether the execution has been answered or refused, so that nobody waits for its resolvers. */
  isOver = false
  /** What loads fail with, once it has used too much. */
  spent: Error | undefined
  /** How each mutation that has begun will end, by its name in the answer. */
  readonly mutations = new Map<string, Promise<string>>()
  readonly #onSpent: () => void
  #values = 0
  #lookUps = 0
  #loaded = 0

  constructor(onSpent: () => void) {
    this.#onSpent = onSpent
  }

  countValues(values: number): void {
    this.#values += values
    if (this.#values > ANSWER_LIMITS.values) this.#spend()
  }

  countLookUp(): void {
    this.#lookUps += 1
    if (this.#lookUps > ANSWER_LIMITS.lookUps) this.#spend()
  }

  /** Rows are loaded whole, and kept until the execution ends, whichever of their fields it asks for. */
  countLoaded(rows: unknown): void {
    this.#loaded += textIn(rows)
    if (this.#loaded > MOST_BYTES_READ) this.#spend()
    this.throwIfSpent()
  }

  throwIfSpent(): void {
    if (this.spent) throw this.spent
  }

  #spend(): void {
    this.spent ??= new Error('The answer is too large.')
    this.isOver = true
    this.#onSpent()
  }
}
