import { isDeepStrictEqual } from 'node:util'
import type { WebSocket } from 'ws'
import { type Frame, Subscribers } from './subscribers.js'

/** Many sockets on one server, which all subscribe to the same. */
export class Audience extends Subscribers {
  /** The answers that somebody has missed. They may still arrive. */
  readonly #strays: object[] = []

  /**
   * Publishes once, and returns how long each subscriber waited for `data`, in milliseconds. Returns
   * null if some still wait after `patience`.
   */
  async receive(
    data: object,
    publish: () => Promise<unknown>,
    patience: number,
  ): Promise<number[] | null> {
    const waiting = new Set(this.sockets)
    const latencies: number[] = []
    const start = performance.now()
    let timer: NodeJS.Timeout | undefined
    const received = new Promise<number[] | null>((resolve, reject) => {
      timer = setTimeout(() => resolve(null), patience)
      this.onFrame = (socket: WebSocket, frame: Frame) => {
        if (this.#strays.some((stray) => isDeepStrictEqual(frame.payload?.data, stray))) return
        if (!isDeepStrictEqual(frame.payload, { data }) || !waiting.delete(socket)) {
          reject(new Error(`A wrong or repeated delivery: ${JSON.stringify(frame)}`))
        }
        latencies.push(performance.now() - start)
        if (waiting.size === 0) resolve(latencies)
      }
    })
    const [outcome] = await Promise.all([received, publish()]).finally(() => clearTimeout(timer))
    if (!outcome) this.#strays.push(data)
    return outcome
  }
}
