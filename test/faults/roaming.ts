import { createClient } from 'graphql-ws'
import { WebSocket } from 'ws'
import { endpointOf } from '../../src/client/endpoint.js'
import { ClientError } from '../../src/client/errors.js'
import { post } from '../../src/client/http.js'
import { stream } from '../../src/client/socket.js'
import { authorizationOf, type Request, type Transport } from '../../src/client/transport.js'
import type { Servers } from './servers.js'

/** A crash seldom falls between a commit and its answer, so some answers are lost on purpose too. */
const LOSE_EVERY = 10

/** Carries the typed client's operations to each running server in turn, as a load balancer does. */
export class RoamingTransport implements Transport {
  readonly endpoint = 'the servers'
  readonly #servers: Servers
  readonly #token: string | undefined
  #turn: number
  #answers = 0
  #socket: WebSocket | undefined

  constructor(servers: Servers, token?: string, firstTurn = 0) {
    this.#servers = servers
    this.#token = token
    this.#turn = firstTurn
  }

  async request(request: Request, signal?: AbortSignal): Promise<unknown> {
    const target = { endpoint: this.#nextEndpoint(), token: this.#token }
    const answer = await post(target, request, signal)
    if (request.variables.idempotencyKey && ++this.#answers % LOSE_EVERY === 0) {
      throw new ClientError('UNREACHABLE', 'The answer was lost.')
    }
    return answer
  }

  async *subscribe(request: Request, signal: AbortSignal): AsyncGenerator<unknown, void> {
    const endpoint = this.#nextEndpoint()
    const client = createClient({
      url: endpoint.replace(/^http/, 'ws'),
      webSocketImpl: WebSocket,
      connectionParams: () => authorizationOf(this.#token),
      retryAttempts: 0,
      on: {
        connected: (socket) => {
          this.#socket = socket as WebSocket
        },
      },
    })
    // The connection closes by itself when its only subscription ends.
    yield* stream(Promise.resolve(client), { endpoint }, request, signal)
  }

  /** Leaves the subscription's bytes in the network's buffers, until the returned function is called. */
  stopReading(): () => void {
    const socket = this.#socket
    socket?.pause()
    return () => socket?.resume()
  }

  async close(): Promise<void> {
    this.#socket?.terminate()
  }

  #nextEndpoint(): string {
    const { urls } = this.#servers
    if (urls.length === 0) throw new ClientError('UNREACHABLE', 'No server is running.')
    return endpointOf(urls[this.#turn++ % urls.length])
  }
}
