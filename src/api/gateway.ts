import type { ErrorRequestHandler, Router } from 'express'
import type { WebSocket } from 'ws'
import { GuildClient } from '../client/client.js'
import type { Guild } from '../guild/kernel/guild.js'
import type { Settings } from '../platform/settings.js'
import type { Teardown } from '../platform/teardown.js'
import type { CallerChecks } from './caller-checks.js'
import { inProcessTransport, type Visitor } from './in-process.js'
import type { SocketRoute, SocketServer } from './socket-server.js'

/** What gives a gateway's sockets the protections of GraphQL's own. */
export interface GatewaySockets {
  /** Upgrades reach the route after the checks of Host and Origin. Ordinary requests never do. */
  route(route: SocketRoute): void
  /** Counts a handshake, or a message that runs no operation, against the rate limit. */
  count(visitor: Visitor): Promise<void>
  /** Counts the visitor as present. Closes the socket when the token ends, or if it has too many. */
  attend(socket: WebSocket, visitor: Visitor): Promise<void>
  /** Makes a server that is stopping wait for this work. */
  track<T>(work: Promise<T>): Promise<T>
}

/** What a server offers its gateways. A gateway holds no rule, and touches no table but its own. */
export interface GatewayHost {
  guild: Guild
  settings: Settings
  /** Requests reach these routes after the checks of Host and Origin. */
  routes: Router
  /** By path. Each words every failure under its path, also a refusal that comes before any route. */
  errorHandlers: Map<string, ErrorRequestHandler>
  sockets: GatewaySockets
  teardown: Teardown
  /** A client that runs its operations in this process, as the visitor. */
  clientFor: (visitor: Visitor) => GuildClient
}

export type GatewayRoutes = Pick<GatewayHost, 'routes' | 'errorHandlers'>

/** Turns another protocol into GraphQL operations. It is called once, before the server listens. */
export type Gateway = (host: GatewayHost) => void | Promise<void>

export function clientMaker(guild: Guild, callers: CallerChecks): GatewayHost['clientFor'] {
  // Whether to try again is for the gateway's caller to decide.
  return (visitor) =>
    new GuildClient({ transport: inProcessTransport(callers, guild, visitor), retries: 0 })
}

export function gatewaySockets(server: SocketServer, callers: CallerChecks): GatewaySockets {
  return {
    route(route) {
      const opened: SocketRoute['opened'] = (socket, request) => {
        // It counts as one without a token until it is attended.
        if (callers.concurrency.holdSocket(socket, null, request)) route.opened(socket, request)
      }
      server.route({ ...route, opened })
    },

    track: (work) => callers.operations.track(work),

    async count({ authorization, request }) {
      await callers.countHandshake(await callers.identify(authorization, request), request)
    },

    async attend(socket, { authorization, request }) {
      const session = await callers.identify(authorization, request)
      if (session && callers.concurrency.holdSocket(socket, session, request)) {
        await callers.attend(socket, session)
      }
    },
  }
}
