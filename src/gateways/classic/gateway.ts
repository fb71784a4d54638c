import type { Gateway } from '../../api/gateway.js'
import { serveConnection } from './connection.js'
import { answerErrors, REST_PATHS, restRoutes } from './rest.js'

/** The protocol of the original Adventurers Guild server: REST routes, and JSON over a socket. */
export const classicGateway: Gateway = (host) => {
  host.routes.use(restRoutes(host))
  for (const path of REST_PATHS) host.errorHandlers.set(path, answerErrors(host))
  host.sockets.route({
    paths: ['/ws', '/'],
    opened: (socket, request) => serveConnection(host, socket, request),
  })
}
