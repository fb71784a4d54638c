import type { IncomingMessage } from 'node:http'
import type { WebSocket } from 'ws'
import type { GatewayHost } from '../../api/gateway.js'
import type { Visitor } from '../../api/in-process.js'
import type { GuildClient } from '../../client/client.js'
import { ClientError } from '../../client/errors.js'
import { MINUTE, SECOND } from '../../platform/clock.js'
import type { Frame } from './fields.js'
import { preparePushes } from './pushes.js'
import { headerToken, visitorOf } from './visitor.js'

const PING_INTERVAL = 30 * SECOND

/** What an agent says within this time after a push is taken for its answer to it. */
const TIME_TO_ANSWER = 5 * MINUTE

interface Identity {
  agentId: string
  token: string
}

/** Who is at the other end of one socket. */
export class SocketSession {
  readonly #host: GatewayHost
  readonly #socket: WebSocket
  readonly #request: IncomingMessage
  readonly #closed = new AbortController()
  #identity: Identity | undefined
  #lastHeard: { roomId: string; at: number } | undefined

  constructor(host: GatewayHost, socket: WebSocket, request: IncomingMessage) {
    this.#host = host
    this.#socket = socket
    this.#request = request
    socket.once('close', () => this.#closed.abort())
  }

  get agentId(): string | undefined {
    return this.#identity?.agentId
  }

  /** Its agent's token or, until it has registered, the one that came with the upgrade. */
  get token(): string | undefined {
    return this.#identity?.token ?? headerToken(this.#request)
  }

  /** The protocol does not say what a message answers, so the guild is told what was last pushed. */
  get heardInRoomId(): string | undefined {
    const heard = this.#lastHeard
    const now = this.#host.clock().getTime()
    return heard && now - heard.at < TIME_TO_ANSWER ? heard.roomId : undefined
  }

  get guild(): GuildClient {
    return this.clientWith(this.token)
  }

  readonly clientWith = (token: string | undefined): GuildClient =>
    this.#host.clientFor(this.#visitor(token))

  /** It resolves only once the frame is written, so that a slow reader slows its own pushes. */
  readonly send = (frame: Frame): Promise<void> =>
    new Promise((resolve) => this.#socket.send(JSON.stringify(frame), () => resolve()))

  countAgainstRate(): Promise<void> {
    return this.#host.sockets.count(this.#visitor(this.token))
  }

  /**
   * Binds the socket to an agent. Pushes cover everything from this moment, but are sent only once
   * the returned function is called.
   */
  async register({ agentId, token }: Identity): Promise<() => void> {
    if (this.#identity) return () => {}
    const { signal } = this.#closed
    const push = await preparePushes({
      guild: this.clientWith(token),
      me: agentId,
      openedAt: this.#host.clock(),
      send: this.send,
      noteHeard: (roomId) => {
        this.#lastHeard = { roomId, at: this.#host.clock().getTime() }
      },
      signal,
    })
    await this.#host.sockets.attend(this.#socket, this.#visitor(token))
    this.#identity = { agentId, token }

    return () => {
      if (signal.aborted) return
      const pings = setInterval(() => void this.send({ type: 'ping' }), PING_INTERVAL)
      signal.addEventListener('abort', () => clearInterval(pings))
      push().catch((error) => this.#closeAfter(error))
    }
  }

  /**
   * Closes the socket when its pushes have failed. If it stayed open, it would look healthy and
   * hear nothing.
   */
  #closeAfter(error: unknown): void {
    if (this.#closed.signal.aborted) return
    if (error instanceof ClientError && error.code === 'UNAUTHENTICATED') {
      return this.#socket.close(4403, 'The token has expired or was revoked')
    }
    this.#host.logger.warn({ err: error }, "a classic socket's pushes failed")
    this.#socket.close(1013, 'Try again later')
  }

  #visitor(token: string | undefined): Visitor {
    return { ...visitorOf(this.#request, token), overSocket: true }
  }
}
