import { IncomingMessage } from 'node:http'
import { Socket } from 'node:net'
import { Router } from 'express'
import { GuildClient } from '../client/client.js'
import type { Bridge } from '../guild/integrations/chat/bridge.js'
import { startReceiving } from '../guild/integrations/chat/incoming/receiving.js'
import { startSending } from '../guild/integrations/chat/outgoing/sending.js'
import { startCalling } from '../guild/integrations/webhooks/calling.js'
import type { Guild } from '../guild/kernel/guild.js'
import type { Settings } from '../platform/settings.js'
import type { Teardown } from '../platform/teardown.js'
import type { CallerChecks } from './caller-checks.js'
import { formatError } from './errors.js'
import type { GatewayHost, GatewaySockets } from './gateway.js'
import { inProcessTransport, type KnownVisitor } from './in-process.js'
import type { SocketRoute, SocketServer } from './socket-server.js'

function gatewaySockets(server: SocketServer, callers: CallerChecks): GatewaySockets {
  return {
    route(route) {
      const opened: SocketRoute['opened'] = (socket, request) => {
        // The socket counts against its address until `attend` says whose token it has.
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

interface ServerParts<Own> {
  guild: Guild
  settings: Settings & Own
  callers: CallerChecks
  socketServer: SocketServer
  teardown: Teardown
}

export function makeGatewayHost<Own>(parts: ServerParts<Own>): GatewayHost<Own> {
  const { guild, settings, callers, socketServer, teardown } = parts
  // The client does not retry, because that is for the gateway's caller to decide.
  const clientFor = (visitor: KnownVisitor): GuildClient =>
    new GuildClient({ transport: inProcessTransport(callers, guild, visitor), retries: 0 })

  return {
    settings,
    logger: guild.logger,
    clock: guild.clock,
    routes: Router(),
    errorHandlers: new Map(),
    sockets: gatewaySockets(socketServer, callers),
    teardown,
    clientFor,
    formatError: (error) => formatError(error, guild),
    callWebhooks: (makeCall) => startCalling(guild, teardown, makeCall),

    async bridgeChat(platform, actWith) {
      const bridge: Bridge = {
        guild,
        platform,
        language: settings.GUILD_CHAT_LANGUAGE,
        teardown,
        actAs(session, patience) {
          // No request reached this server, so one without an address or headers stands in.
          const request = new IncomingMessage(new Socket())
          return actWith(clientFor({ authorization: undefined, request, session, patience }))
        },
      }
      await startSending(bridge)
      await startReceiving(bridge)
    },
  }
}
