import type { MessageRow } from './generated/types.js'

const MOST_REMEMBERED = 1000

/**
 * Remembers which messages one socket has been pushed. A classic agent acknowledges nothing, so its
 * inbox cannot tell.
 */
export class PushedMessages {
  readonly #openedAt: number
  /** The messages that were pushed lately, by their id, with the oldest first. */
  readonly #lately = new Map<string, { roomId?: string; sentAt: number }>()
  /** For each room, the time of the newest message that is no longer remembered. */
  readonly #forgotten = new Map<string | undefined, number>()

  constructor(openedAt: Date) {
    this.#openedAt = openedAt.getTime()
  }

  /** Returns false if it has been pushed already. */
  add({ id, room, sentAt }: MessageRow): boolean {
    if (this.#lately.has(id)) return false
    this.#lately.set(id, { roomId: room?.id, sentAt: Date.parse(sentAt) })
    for (const [oldestId, oldest] of this.#lately) {
      if (this.#lately.size <= MOST_REMEMBERED) break
      this.#lately.delete(oldestId)
      const before = this.#forgotten.get(oldest.roomId) ?? 0
      this.#forgotten.set(oldest.roomId, Math.max(before, oldest.sentAt))
    }
    return true
  }

  /** Whether it was sent while the socket was open, and has surely not been pushed. */
  lacks({ id, room, sentAt }: MessageRow): boolean {
    const time = Date.parse(sentAt)
    const isRemembered = time > (this.#forgotten.get(room?.id) ?? 0)
    return time >= this.#openedAt && isRemembered && !this.#lately.has(id)
  }
}
