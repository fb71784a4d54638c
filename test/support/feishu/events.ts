import { randomInt, randomUUID } from 'node:crypto'
import { CONTROL, DATA, decodeFrame, encodeFrame } from './frames.js'

export const CLIENT_CONFIG = {
  PingInterval: 120,
  ReconnectCount: -1,
  ReconnectInterval: 120,
  ReconnectNonce: 30,
}

const MOST_DELIVERIES = 5
const FRAGMENT = 4096

/**
 * One app's long connections. Time is the test's to move: `redeliver` stands for the wait after
 * which Feishu repeats what was not acknowledged.
 */
export class EventStream {
  sockets = new Set()
  /** How many connections there have been. */
  opened = 0
  /** Events without an acknowledgement. */
  unacknowledged = new Set()
  /** The next acknowledgements that get lost on their way. */
  acksToLose = 0
  #accepted = new Set()
  #awaited = new Map()

  constructor(readonly appId) {}

  accept(socket) {
    this.opened++
    this.#accepted.add(socket)
    // The SDK listens only once it has sent its first ping, and would miss an earlier event.
    socket.once('message', () => socket.readyState === socket.OPEN && this.sockets.add(socket))
    socket.on('error', () => {})
    socket.on('message', (data) => this.#read(socket, decodeFrame(data)))
    socket.on('close', () => {
      this.sockets.delete(socket)
      for (const each of this.#awaited.values()) if (each.socket === socket) each.resolve(null)
    })
  }

  drop() {
    for (const socket of this.#accepted) socket.terminate()
    this.sockets.clear()
  }

  /** Resolves with `{ code, data }`, or with null if no answer came. A callback is never repeated. */
  push(type, event, { isCallback = false } = {}) {
    const header = { event_id: randomUUID(), event_type: type, app_id: this.appId }
    const pending = { body: { schema: '2.0', header, event }, deliveries: 0 }
    if (!isCallback) this.unacknowledged.add(pending)
    return this.#deliver(pending)
  }

  async redeliver() {
    for (const pending of this.unacknowledged) await this.#deliver(pending)
  }

  async #deliver(pending) {
    if (++pending.deliveries === MOST_DELIVERIES) this.unacknowledged.delete(pending)
    if (this.sockets.size === 0) return null
    const socket = [...this.sockets][randomInt(this.sockets.size)]
    const id = randomUUID()
    const answered = new Promise((resolve) => this.#awaited.set(id, { socket, resolve }))

    const body = Buffer.from(JSON.stringify(pending.body))
    const sum = Math.ceil(body.length / FRAGMENT)
    for (let seq = 0; seq < sum; seq++) {
      const headers = { type: 'event', message_id: id, sum, seq, trace_id: id }
      const payload = body.subarray(seq * FRAGMENT, (seq + 1) * FRAGMENT)
      socket.send(encodeFrame({ method: DATA, headers, payload }))
    }

    const answer = await answered
    this.#awaited.delete(id)
    if (answer?.code === 200) this.unacknowledged.delete(pending)
    return answer
  }

  #read(socket, { method, headers, payload }) {
    if (method === CONTROL) {
      const pong = { headers: { type: 'pong' }, payload: JSON.stringify(CLIENT_CONFIG) }
      return socket.send(encodeFrame({ method: CONTROL, ...pong }))
    }
    const { code, data } = JSON.parse(payload)
    const answer = { code, data: data && JSON.parse(Buffer.from(data, 'base64').toString()) }
    const isLost = this.acksToLose > 0 && this.acksToLose--
    this.#awaited.get(headers.message_id)?.resolve(isLost ? null : answer)
  }
}
