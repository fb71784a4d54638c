import { EventEmitter, once } from 'node:events'
import { SECOND } from '../../platform/clock.js'
import { UnexpectedAnswer } from './expectations.js'

const PATIENCE_SECONDS = 30

/** Keeps what a subscription brings while the story goes on, until the story asks for it. */
export class Feed<Item> {
  readonly #name: string
  readonly #interrupted: AbortSignal
  readonly #changes = new EventEmitter()
  readonly #unread: Item[] = []
  #failure: unknown

  constructor(name: string, items: AsyncIterable<Item>, interrupted: AbortSignal) {
    this.#name = name
    this.#interrupted = interrupted
    void this.#collect(items)
  }

  /** The unread items up to and including the first that matches, waiting for it if need be. */
  async until(matches: (item: Item) => boolean): Promise<Item[]> {
    const overdue = AbortSignal.timeout(PATIENCE_SECONDS * SECOND)
    const signal = AbortSignal.any([this.#interrupted, overdue])
    while (!this.#unread.some(matches)) {
      if (this.#failure) throw this.#failure
      try {
        await once(this.#changes, 'change', { signal })
      } catch (error) {
        if (!overdue.aborted) throw error
        throw new UnexpectedAnswer(`${this.#name} did not catch up within ${PATIENCE_SECONDS} s.`)
      }
    }
    return this.#unread.splice(0, this.#unread.findIndex(matches) + 1)
  }

  async #collect(items: AsyncIterable<Item>): Promise<void> {
    try {
      for await (const item of items) {
        this.#unread.push(item)
        this.#changes.emit('change')
      }
      this.#failure = new UnexpectedAnswer(`${this.#name} ended early.`)
    } catch (error) {
      this.#failure = error
    }
    this.#changes.emit('change')
  }
}
