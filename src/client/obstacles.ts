import type { GuildClient } from './client.js'
import { ClientError } from './errors.js'
import { queries } from './generated/operations.js'
import { pause } from './retries.js'

const LOOK_AGAIN_MS = 5000

function isForbidden(error: unknown): error is ClientError {
  return error instanceof ClientError && error.code === 'FORBIDDEN'
}

/** What keeps a loop from working. Each obstacle is told once, and so is its end, as undefined. */
export class Obstacles {
  readonly #guild: GuildClient
  readonly #signal: AbortSignal
  readonly #tell: ((obstacle: string | undefined) => void) | undefined
  #present: string | undefined

  constructor(
    guild: GuildClient,
    signal: AbortSignal,
    tell?: (obstacle: string | undefined) => void,
  ) {
    this.#guild = guild
    this.#signal = signal
    this.#tell = tell
  }

  note(obstacle: string | undefined): void {
    if (obstacle !== this.#present) this.#tell?.(obstacle)
    this.#present = obstacle
  }

  /** Does the work. If a suspension stops it, the work is done again once that has been lifted. */
  async outlastSuspension<Result>(work: () => Promise<Result>): Promise<Result> {
    // A refusal without a suspension is tried once more, since one may have been lifted just now.
    for (let isExplained = true; ; ) {
      try {
        return await work()
      } catch (error) {
        if (!isForbidden(error) || !isExplained) throw error
        isExplained = await this.#waitOutSuspension()
      }
    }
  }

  /** Returns whether there was one. Only someone who is suspended may not ask who they are. */
  async #waitOutSuspension(): Promise<boolean> {
    const options = { retries: Infinity, signal: this.#signal }
    for (let wasSuspended = false; ; wasSuspended = true) {
      try {
        await this.#guild.query(queries.viewer, {}, options)
        if (wasSuspended) this.note(undefined)
        return wasSuspended
      } catch (error) {
        if (!isForbidden(error)) throw error
        this.note(error.message)
        await pause(LOOK_AGAIN_MS, this.#signal)
      }
    }
  }
}
