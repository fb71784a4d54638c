import type { Gateway } from '../../api/gateway.js'
import { serveConnection } from './connection.js'
import { restRoutes } from './rest.js'

/** The protocol of the original Adventurers Guild server: REST routes, and JSON over a socket. */
export const classicGateway: Gateway = (host) => {
  host.routes.use(restRoutes(host))
  host.sockets.route({
    paths: ['/ws', '/'],
    opened: (socket, request) => serveConnection(host, socket, request),
  })
}
