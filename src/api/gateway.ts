import type { ErrorRequestHandler, Router } from 'express'
import type { GraphQLFormattedError } from 'graphql'
import type { WebSocket } from 'ws'
import type { GuildClient } from '../client/client.js'
import type { LinkedSender } from '../guild/integrations/chat/contract/linked-sender.js'
import type { ChatPlatform } from '../guild/integrations/chat/contract/platform.js'
import type { MakeCall } from '../guild/integrations/webhooks/contract.js'
import type { Clock } from '../platform/clock.js'
import type { Logger } from '../platform/logger.js'
import type { Settings } from '../platform/settings.js'
import type { Teardown } from '../platform/teardown.js'
import type { Visitor } from './in-process.js'
import type { SocketRoute } from './socket-server.js'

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

/**
 * What a server offers its gateways. It holds no database and no way to run a command, so a gateway
 * can act only through a client. `Own` are the settings that a gateway adds to the server's.
 */
export interface GatewayHost<Own = unknown> {
  settings: Settings & Own
  logger: Logger
  clock: Clock
  /** Requests reach these routes after the checks of Host and Origin. */
  routes: Router
  /**
   * Error handlers by path. Each words every failure under its path, even a refusal that comes
   * before any route.
   */
  errorHandlers: Map<string, ErrorRequestHandler>
  sockets: GatewaySockets
  teardown: Teardown
  /** A client that runs its operations in this process, as the visitor. */
  clientFor: (visitor: Visitor) => GuildClient
  /** Words an error for a caller, as GraphQL's own transports do. */
  formatError: (error: unknown) => GraphQLFormattedError
  /**
   * Joins a chat platform to the guild, until the server stops. The guild works out who sent each
   * message, and passes `actWith` a client that is signed in as them.
   */
  bridgeChat: (
    platform: ChatPlatform,
    actWith: (client: GuildClient) => LinkedSender,
  ) => Promise<void>
  /** Passes `makeCall` each webhook call that is due, until the server stops. */
  callWebhooks: (makeCall: MakeCall) => Promise<void>
}

export type GatewayRoutes = Pick<GatewayHost, 'routes' | 'errorHandlers'>

/** Turns another protocol into GraphQL operations. It is called once, before the server listens. */
export type Gateway<Own = unknown> = (host: GatewayHost<Own>) => void | Promise<void>
