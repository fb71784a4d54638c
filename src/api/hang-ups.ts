import { setMaxListeners } from 'node:events'
import type { Socket } from 'node:net'

/** Tells operations that wait, such as a long poll, when there is no point in waiting any longer. */
export class HangUps {
  readonly #controllers = new Map<Socket, AbortController>()
  #stopping = false

  signalOf(socket: Socket): AbortSignal {
    if (this.#stopping || socket.destroyed) return AbortSignal.abort()
    const known = this.#controllers.get(socket)
    if (known) return known.signal

    const controller = new AbortController()
    setMaxListeners(0, controller.signal)
    this.#controllers.set(socket, controller)
    socket.once('close', () => {
      this.#controllers.delete(socket)
      controller.abort()
    })
    return controller.signal
  }

  all(): void {
    this.#stopping = true
    for (const controller of this.#controllers.values()) controller.abort()
  }
}
