import { isDeepStrictEqual } from 'node:util'
import { SECOND } from '../../../platform/clock.js'
import { coalesce } from '../../../platform/coalesce.js'
import type { Guild } from '../../kernel/guild.js'
import { perGuild } from '../../kernel/streams/per-guild.js'
import { type Presence, presenceNow } from './presence.js'

/**
 * Everyone's presence, read once a second for all of a server's subscribers, and not at all while
 * there are none. It polls because most changes, such as a crash or five quiet minutes, write nothing.
 */
export class PresenceFeed {
  static readonly of = perGuild((guild) => new PresenceFeed(guild))

  latest = new Map<string, Presence>()
  readonly refresh = coalesce(() => this.#read())
  readonly #guild: Guild
  readonly #listeners = new Set<() => void>()
  #poll: NodeJS.Timeout | undefined

  private constructor(guild: Guild) {
    this.#guild = guild
  }

  onChange(listener: () => void): () => void {
    const { logger } = this.#guild
    this.#listeners.add(listener)
    this.#poll ??= setInterval(() => {
      this.refresh().catch((error) => logger.warn({ err: error }, 'presence not read'))
    }, SECOND)

    return () => {
      this.#listeners.delete(listener)
      if (this.#listeners.size > 0) return
      clearInterval(this.#poll)
      this.#poll = undefined
    }
  }

  async #read(): Promise<void> {
    const present = await presenceNow(this.#guild, null)
    if (isDeepStrictEqual(present, this.latest)) return
    this.latest = present
    for (const listener of this.#listeners) listener()
  }
}
