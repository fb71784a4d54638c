import { once } from 'node:events'
import { isDeepStrictEqual } from 'node:util'
import { WebSocket } from 'ws'
import { SECOND } from '../../src/platform/clock.js'

const SUBSCRIPTION = 'subscription { activity { id kind summary occurredAt } }'
const CONNECTING_AT_ONCE = 50
const LONGEST_HANDSHAKE = 30 * SECOND

export interface Activity {
  id: string
  kind: string
  summary: string
  occurredAt: string
}

interface Frame {
  type: string
  payload?: { data?: { activity?: Activity } }
}

/** Many sockets on one server, each with one subscription. */
export class Audience {
  readonly #sockets: WebSocket[] = []
  #onFrame: (socket: WebSocket, frame: Frame) => void = () => {}

  /** One socket for each token. A `raw` server has no handshake, and sends to whoever connects. */
  async gather(url: string, tokens: string[], { raw }: { raw: boolean }): Promise<void> {
    for (let start = 0; start < tokens.length; start += CONNECTING_AT_ONCE) {
      const batch = tokens.slice(start, start + CONNECTING_AT_ONCE)
      await Promise.all(batch.map((token) => this.#connect(url, token, raw)))
    }
  }

  /**
   * Publishes one event, and returns how long each subscriber waited for it, in milliseconds. Returns
   * null if some still wait after `patience`. A frame that `strays` names is passed over.
   */
  async receive(
    activity: Activity,
    publish: () => Promise<unknown>,
    { patience, strays }: { patience: number; strays: ReadonlySet<string> },
  ): Promise<number[] | null> {
    const waiting = new Set(this.#sockets)
    const latencies: number[] = []
    const start = performance.now()
    let timer: NodeJS.Timeout | undefined
    const received = new Promise<number[] | null>((resolve, reject) => {
      timer = setTimeout(() => resolve(null), patience)
      this.#onFrame = (socket, frame) => {
        if (strays.has(frame.payload?.data?.activity?.id ?? '')) return
        const isRight = isDeepStrictEqual(frame.payload, { data: { activity } })
        if (!isRight || !waiting.delete(socket)) {
          reject(new Error(`A wrong or repeated delivery: ${JSON.stringify(frame)}`))
        }
        latencies.push(performance.now() - start)
        if (waiting.size === 0) resolve(latencies)
      }
    })
    const [outcome] = await Promise.all([received, publish()]).finally(() => clearTimeout(timer))
    return outcome
  }

  disperse(): void {
    for (const socket of this.#sockets.splice(0)) socket.terminate()
  }

  async #connect(url: string, token: string, raw: boolean): Promise<void> {
    const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws')
    this.#sockets.push(socket)
    // A socket that breaks shows as a missing delivery.
    socket.on('error', () => {})
    const signal = AbortSignal.timeout(LONGEST_HANDSHAKE)
    await once(socket, 'open', { signal })
    if (!raw) {
      const payload = { authorization: `Bearer ${token}` }
      socket.send(JSON.stringify({ type: 'connection_init', payload }))
      await once(socket, 'message', { signal })
      socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query: SUBSCRIPTION } }))
    }
    socket.on('message', (data: Buffer) => {
      const frame = JSON.parse(data.toString()) as Frame
      if (frame.type !== 'ping') this.#onFrame(socket, frame)
    })
  }
}
