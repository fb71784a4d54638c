import { once } from 'node:events'
import { WebSocket } from 'ws'
import { SECOND } from '../../src/platform/clock.js'

const CONNECTING_AT_ONCE = 50
const LONGEST_HANDSHAKE = 30 * SECOND

export interface Frame {
  type: string
  payload?: { data?: unknown }
}

/** Many sockets on one server, each with one subscription. */
export class Subscribers {
  /** In the order of their tokens. */
  readonly sockets: WebSocket[] = []
  onFrame: (socket: WebSocket, frame: Frame) => void = () => {}

  /** One socket for each token. Without a query there is no handshake, as suits the floor. */
  async gather(url: string, tokens: string[], query: string | null): Promise<void> {
    for (let start = 0; start < tokens.length; start += CONNECTING_AT_ONCE) {
      const batch = tokens.slice(start, start + CONNECTING_AT_ONCE)
      await Promise.all(batch.map((token) => this.#connect(url, token, query)))
    }
  }

  disperse(): void {
    for (const socket of this.sockets.splice(0)) socket.terminate()
  }

  async #connect(url: string, token: string, query: string | null): Promise<void> {
    const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws')
    this.sockets.push(socket)
    // A socket that breaks shows as a missing delivery.
    socket.on('error', () => {})
    const signal = AbortSignal.timeout(LONGEST_HANDSHAKE)
    await once(socket, 'open', { signal })
    if (query) {
      const payload = { authorization: `Bearer ${token}` }
      socket.send(JSON.stringify({ type: 'connection_init', payload }))
      await once(socket, 'message', { signal })
      socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }))
    }
    socket.on('message', (data: Buffer) => {
      const frame = JSON.parse(data.toString()) as Frame
      if (frame.type !== 'ping') this.onFrame(socket, frame)
    })
  }
}
