import type { IncomingMessage, Server } from 'node:http'
import { GraphQLError } from 'graphql'
import { type ServerOptions, type WebSocket, WebSocketServer } from 'ws'
import { SECOND } from '../platform/clock.js'
import type { Logger } from '../platform/logger.js'
import type { Settings } from '../platform/settings.js'
import { checkHostAndOrigin } from './addresses.js'
import { answerPings } from './backpressure.js'
import { OPERATION_LIMITS } from './limits.js'

export interface SocketRoute {
  paths: readonly string[]
  handleProtocols?: ServerOptions['handleProtocols']
  opened(socket: WebSocket, request: IncomingMessage): void
}

const PING_INTERVAL = 30 * SECOND

/** Drops a peer that has vanished, or has stopped reading. */
function keepAlive(socket: WebSocket): void {
  let answered = true
  const timer = setInterval(() => {
    if (!answered) return socket.terminate()
    answered = false
    socket.ping()
  }, PING_INTERVAL)
  socket.on('pong', () => {
    answered = true
  })
  socket.on('close', () => clearInterval(timer))
}

function pathOf(request: IncomingMessage): string {
  return request.url?.split('?')[0] ?? ''
}

/** Routes upgrades by path, and gives every protocol the same checks, size limit and shutdown. */
export class SocketServer {
  readonly #routes = new Map<string, SocketRoute>()
  readonly #sockets: WebSocketServer
  readonly #logger: Logger

  constructor(settings: Settings, logger: Logger) {
    this.#logger = logger
    this.#sockets = new WebSocketServer({
      noServer: true,
      autoPong: false,
      maxPayload: OPERATION_LIMITS.bytes,
      handleProtocols: (offered, request) =>
        this.#routes.get(pathOf(request))?.handleProtocols?.(offered, request) ?? false,
      verifyClient: ({ req }, answer) => {
        try {
          checkHostAndOrigin(settings, req)
        } catch (error) {
          return answer(false, 403, error instanceof GraphQLError ? error.message : undefined)
        }
        if (this.#routes.has(pathOf(req))) return answer(true)
        answer(false, 400, `Sockets are served at ${[...this.#routes.keys()].join(', ')}`)
      },
    })
  }

  route(route: SocketRoute): void {
    for (const path of route.paths) this.#routes.set(path, route)
  }

  /** Cuts every socket. Their clients reconnect by themselves, as after any broken connection. */
  dropAll(): void {
    for (const socket of this.#sockets.clients) socket.terminate()
  }

  /** Takes the server's upgrades, until the returned function is called. */
  serve(server: Server): () => void {
    // These handlers are made outside the upgrade's callback. Inside it, each socket would keep
    // that closure alive, with the upgrade's bytes.
    const onError = (err: Error): void => this.#logger.debug({ err }, 'a socket broke the protocol')
    const opened = (socket: WebSocket, request: IncomingMessage): void => {
      keepAlive(socket)
      answerPings(socket)
      // ws has already closed the socket, with the code that names the fault.
      socket.on('error', onError)
      this.#routes.get(pathOf(request))?.opened(socket, request)
    }
    server.on('upgrade', (request, stream, head) => {
      this.#sockets.handleUpgrade(request, stream, head, opened)
    })

    return () => {
      this.#sockets.close()
      for (const socket of this.#sockets.clients) {
        socket.close(1001, 'The server is stopping')
        setTimeout(() => socket.terminate(), SECOND).unref()
      }
    }
  }
}
