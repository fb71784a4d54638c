import type { GuildClient } from './client.js'
import { ClientError } from './errors.js'
import { mayBeMended } from './last-try.js'
import { operation } from './operation.js'
import { pause } from './retries.js'

const LOOK_AGAIN_MS = 5000

/** This is one of the few things that someone who is suspended may still read. */
const viewerStatus = operation<{ status: string } | null>(
  'query ViewerStatus { viewer { status } }',
)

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
        isExplained = await this.#waitOutSuspension(error.message)
      }
    }
  }

  /** Waits while something else answers in the guild's place, such as a sign-in page. */
  async waitForGuild(): Promise<void> {
    for (;;) {
      const trouble = await this.#isSuspended().catch((error: unknown) => error)
      if (!mayBeMended(trouble)) return this.note(undefined)
      this.note(trouble.message)
      await pause(LOOK_AGAIN_MS, this.#signal)
    }
  }

  /** Returns whether there was one. */
  async #waitOutSuspension(refusal: string): Promise<boolean> {
    if (!(await this.#isSuspended())) return false
    this.note(refusal)
    do await pause(LOOK_AGAIN_MS, this.#signal)
    while (await this.#isSuspended())
    this.note(undefined)
    return true
  }

  async #isSuspended(): Promise<boolean> {
    const options = { retries: Infinity, signal: this.#signal }
    return (await this.#guild.query(viewerStatus, {}, options))?.status === 'SUSPENDED'
  }
}
