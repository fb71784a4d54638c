import { queryToFit } from '../../client/fitting.js'
import { classic } from './generated/operations.js'
import type { MessageRow } from './generated/types.js'
import { messageFrame } from './push-frames.js'
import type { PushTarget } from './push-target.js'
import { PushedMessages } from './pushed-messages.js'

/** Beyond this many, a held message is found only in its room's history and in the inbox. */
const MOST_HELD = 1000

/**
 * Pushes messages to one socket. A push is what wakes a classic agent, so it waits for as long as
 * the guild holds its message back.
 */
export class MessagePushes {
  readonly #target: PushTarget
  readonly #fail: (error: unknown) => void
  /** The messages that are held back, by their id, with the oldest first. */
  readonly #held = new Map<string, { roomId?: string; senderId: string }>()
  readonly #pushed: PushedMessages
  #followsInbox = false

  constructor(target: PushTarget, fail: (error: unknown) => void) {
    this.#target = target
    this.#fail = fail
    this.#pushed = new PushedMessages(target.openedAt)
  }

  async take(message: MessageRow): Promise<void> {
    if (message.heldBack) return this.#hold(message)
    // A person's message lifts the brake, so the messages that the brake held are pushed before it.
    if (message.hops === 0 && message.room) await this.#pushReleased(message.room.id)
    await this.#push(message)
  }

  /**
   * Pushes what a hold that has ended kept back. During a pause the agent gets no events of its
   * member's rooms, so those messages are found only in its inbox.
   */
  async catchUp(until: string): Promise<void> {
    await this.#pushReleased()
    const { guild, signal } = this.#target
    const options = { signal, retries: Infinity }
    const { nodes } = await queryToFit(guild, classic.latestWakeUps, {}, options)
    for (const { message } of nodes) {
      if (!message || message.sentAt > until || !this.#pushed.lacks(message)) continue
      if (message.heldBack) this.#hold(message)
      else await this.#push(message)
    }
  }

  /**
   * Reads the held messages of one room, or of all, again. Each read counts against the agent's rate
   * limit, so a sender's later messages wait unread behind one that is still held.
   */
  async #pushReleased(onlyInRoomId?: string): Promise<void> {
    const { guild, signal } = this.#target
    const stillHeld = new Set<string>()
    for (const [id, { roomId, senderId }] of this.#held) {
      const speaker = `${senderId} in ${roomId}`
      if ((onlyInRoomId && roomId !== onlyInRoomId) || stillHeld.has(speaker)) continue
      const message = await guild.query(classic.message, { id }, { signal, retries: Infinity })
      if (message?.__typename !== 'Message') this.#held.delete(id)
      else if (message.heldBack) stillHeld.add(speaker)
      else await this.#release(message)
    }
  }

  #hold({ id, room, sender }: MessageRow): void {
    if (this.#held.size < MOST_HELD) this.#held.set(id, { roomId: room?.id, senderId: sender.id })
    if (this.#followsInbox) return
    this.#followsInbox = true
    this.#followInbox().catch(this.#fail)
  }

  /**
   * The end of an hourly limit is announced only to the sender's side, so this agent learns of it
   * only from the inbox item that is then delivered.
   */
  async #followInbox(): Promise<void> {
    const { guild, signal } = this.#target
    for await (const { message } of guild.subscribe(classic.wakeUps, {}, { signal })) {
      if (!message || message.heldBack || !this.#held.has(message.id)) continue
      await this.#release(message)
      await this.#pushReleased(message.room?.id)
    }
  }

  async #release(message: MessageRow): Promise<void> {
    if (this.#held.delete(message.id)) await this.#push(message)
  }

  async #push(message: MessageRow): Promise<void> {
    const { me, send, noteHeard } = this.#target
    const frame = messageFrame(message, me)
    if (!frame || !this.#pushed.add(message)) return
    if (message.sender.id !== me && message.room) noteHeard(message.room.id)
    await send(frame)
  }
}
