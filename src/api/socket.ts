import type { IncomingMessage } from 'node:http'
import type { ExecutionArgs, ExecutionResult } from 'graphql'
import { CloseCode, handleProtocols, makeServer, type Server as Protocol } from 'graphql-ws'
import type { WebSocket } from 'ws'
import type { Session } from '../guild/kernel/caller.js'
import type { Guild } from '../guild/kernel/guild.js'
import { Unauthenticated } from '../guild/kernel/refusal.js'
import { logPointNow } from '../guild/kernel/streams/kept-rights.js'
import { pacedSender } from './backpressure.js'
import type { CallerChecks } from './caller-checks.js'
import { CONCURRENCY_LIMITS } from './concurrency-limits.js'
import { asRequestError, formatError, requestError } from './errors.js'
import { executeOperation } from './executor.js'
import { OPERATION_LIMITS } from './limits.js'
import { recordExecution } from './metrics/latency.js'
import { isSubscription, prepareOperationFor } from './prepare-operation.js'
import { RateLimited } from './rate-limit.js'
import type { SocketRoute } from './socket-server.js'
import { type SubscriptionArgs, subscribe } from './subscribe.js'

interface SocketConnection {
  socket: WebSocket
  request: IncomingMessage
  session: Session | null
}

type Executed = ExecutionArgs & { result: ExecutionResult }

function makeProtocol(guild: Guild, callers: CallerChecks): Protocol<SocketConnection> {
  const format = (error: unknown): ReturnType<typeof formatError> => formatError(error, guild)

  return makeServer<Record<string, unknown>, SocketConnection>({
    async onConnect({ connectionParams, extra, subscriptions }) {
      try {
        // The header comes second, since a browser may send one that is meant for a proxy.
        const given = connectionParams?.authorization ?? connectionParams?.Authorization ?? ''
        const authorization = given === '' ? extra.request.headers.authorization : given
        extra.session = await callers.identify(authorization, extra.request)
        await callers.countHandshake(extra.session, extra.request)
        const operations = (): number => Object.keys(subscriptions).length
        if (!callers.concurrency.holdSocket(extra.socket, extra.session, extra.request, operations))
          return false
        return !extra.session || (await callers.attend(extra.socket, extra.session))
      } catch (error) {
        if (error instanceof Unauthenticated) {
          guild.metrics.refusals.inc({ code: 'UNAUTHENTICATED' })
          extra.socket.close(CloseCode.Forbidden, error.message)
        } else if (error instanceof RateLimited) {
          guild.metrics.refusals.inc({ code: 'RATE_LIMITED' })
          extra.socket.close(1013, error.message)
        } else {
          guild.logger.warn({ err: error }, "could not check a socket's token")
          extra.socket.close(1013, 'Try again later')
        }
        return false
      }
    },

    async onSubscribe({ extra, subscriptions }, id, payload) {
      try {
        const { operationsPerSocket: most } = OPERATION_LIMITS
        if (Object.keys(subscriptions).length > most) {
          return [requestError('TOO_COSTLY', `A socket runs at most ${most} operations at once.`)]
        }
        if (callers.concurrency.hasTooManyOperations(extra.socket)) {
          const message = `A caller's sockets run at most ${CONCURRENCY_LIMITS.socketOperations} operations between them.`
          return [requestError('TOO_COSTLY', message)]
        }
        const before = logPointNow(guild)
        const context = await callers.admit(extra.session, extra.request, 'socket')
        const prepared = await prepareOperationFor(context, payload)
        if (Array.isArray(prepared)) return prepared
        // A query or a mutation runs here, because its token may prove dead as it runs, and only
        // this hook can refuse a whole request.
        if (!isSubscription(prepared)) {
          return { ...prepared, result: await executeOperation(prepared) } satisfies Executed
        }
        context.keepRights(before)
        const { socket, request } = extra
        const subscriber = { socket, wire: request.socket, id, query: payload.query }
        return { ...prepared, subscriber } satisfies SubscriptionArgs
      } catch (error) {
        return [asRequestError(error)]
      }
    },

    execute: (args) => (args as Executed).result,
    subscribe,
    onOperation: (_context, _id, _payload, args) => recordExecution('socket', args),
    onNext: (_context, _id, _payload, _args, { data, errors }) => ({
      data,
      errors: errors?.map(format),
    }),
    onError: (_context, _id, _payload, errors) => errors.map(format),
  })
}

/**
 * Hands a socket to the protocol. graphql-ws's own adapter is not used, because it prints callers'
 * mistakes to the console and reads binary frames as text.
 */
function adopt(
  guild: Guild,
  callers: CallerChecks,
  protocol: Protocol<SocketConnection>,
  connection: SocketConnection,
): void {
  const { socket } = connection
  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send: pacedSender(socket),
      close: (code, reason) => socket.close(code, reason),
      onMessage(handle) {
        socket.on('message', (data: Buffer, isBinary) => {
          if (isBinary) return socket.close(CloseCode.BadRequest, 'Send JSON in text frames')
          // The hooks answer their own failures, so what is left is a message that no client may send.
          callers.operations.track(handle(data.toString())).catch((error) => {
            guild.logger.warn({ err: error }, 'a socket message failed')
            socket.close(CloseCode.BadRequest, 'Invalid message received')
          })
        })
      },
    },
    connection,
  )

  socket.on('close', (code, reason) => {
    closed(code, reason.toString()).catch((error) =>
      guild.logger.warn({ err: error }, 'socket cleanup'),
    )
  })
}

/** Serves the graphql-ws protocol at /graphql. */
export function graphqlSocketRoute(guild: Guild, callers: CallerChecks): SocketRoute {
  const protocol = makeProtocol(guild, callers)
  return {
    paths: ['/graphql'],
    handleProtocols,
    opened: (socket, request) =>
      adopt(guild, callers, protocol, { socket, request, session: null }),
  }
}
