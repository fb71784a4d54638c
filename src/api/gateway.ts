import type { Router } from 'express'
import { GuildClient } from '../client/client.js'
import type { Guild } from '../guild/core/guild.js'
import type { Settings } from '../platform/settings.js'
import type { Teardown } from '../platform/teardown.js'
import type { Door } from './door.js'
import { inProcessTransport, type Visitor } from './in-process.js'

/** What a server offers its gateways. A gateway holds no rule, and touches no table but its own. */
export interface GatewayHost {
  guild: Guild
  settings: Settings
  /** Requests reach these routes after the checks of Host and Origin. */
  routes: Router
  teardown: Teardown
  /** A client that runs its operations in this process, as the visitor. */
  clientFor: (visitor: Visitor) => GuildClient
}

/** Turns another protocol into GraphQL operations. It is called once, before the server listens. */
export type Gateway = (host: GatewayHost) => void | Promise<void>

export function clientMaker(guild: Guild, door: Door): GatewayHost['clientFor'] {
  // Whether to try again is for the gateway's caller to decide.
  return (visitor) =>
    new GuildClient({ transport: inProcessTransport(door, guild.logger, visitor), retries: 0 })
}
