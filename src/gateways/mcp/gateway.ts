import { toNodeHandler } from '@modelcontextprotocol/node'
import { createMcpHandler, PARSE_ERROR } from '@modelcontextprotocol/server'
import type { ErrorRequestHandler, RequestHandler, Response } from 'express'
import type { Gateway, GatewayHost } from '../../api/gateway.js'
import { readJson, toGraphQLError } from '../../api/http-steps.js'
import { OPERATION_LIMITS } from '../../api/limits.js'
import type { GuildClient } from '../../client/client.js'
import { ClientError } from '../../client/errors.js'
import { operation } from '../../client/operation.js'
import { makeMcpServer } from './server.js'

const CHECK_TOKEN = operation<unknown>('{ viewer { id } }')

const STATUS_OF: Record<string, number> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
}

/** JSON-RPC keeps the codes from -32000 down for a server's own errors. */
const SERVER_ERROR = -32_000

function refuse(response: Response, { code, message, retryAfterSeconds }: ClientError): void {
  if (code === 'UNAUTHENTICATED') response.set('www-authenticate', 'Bearer')
  if (retryAfterSeconds) response.set('retry-after', String(retryAfterSeconds))
  const error = { code: SERVER_ERROR, message, data: { code } }
  response.status(STATUS_OF[code] ?? 500).json({ jsonrpc: '2.0', id: null, error })
}

/** The SDK would read bytes that are not UTF-8 as U+FFFD, so the body is read as /graphql reads it. */
const refuseUnreadable: ErrorRequestHandler = (thrown, _request, response, next) => {
  const { message, extensions } = toGraphQLError(thrown)
  if (extensions.code !== 'BAD_REQUEST') return next(thrown)
  const error = { code: PARSE_ERROR, message, data: { code: extensions.code } }
  response.status(thrown.status).json({ jsonrpc: '2.0', id: null, error })
}

/** Whatever else fails at /mcp, such as the check of Host and Origin, is a JSON-RPC error too. */
function answerErrors(host: GatewayHost): ErrorRequestHandler {
  return (thrown, _request, response, next) => {
    if (response.headersSent) return next(thrown)
    const { message, extensions } = host.formatError(toGraphQLError(thrown))
    refuse(response, new ClientError(String(extensions?.code), message))
  }
}

async function requireToken(guild: GuildClient, authorization: string | undefined): Promise<void> {
  await guild.query(CHECK_TOKEN, {})
  if (authorization) return
  const message = 'Send "Authorization: Bearer <token>". `guild join` gets you a token.'
  throw new ClientError('UNAUTHENTICATED', message)
}

/** Streamable HTTP at /mcp, for both generations of the protocol. It keeps nothing between requests. */
export const mcpGateway: Gateway = (host) => {
  const { routes, clientFor, teardown, logger } = host
  const options = {
    maxRequestBodySize: OPERATION_LIMITS.bytes,
    onerror: (error: Error) => logger.debug({ err: error }, 'an MCP request failed'),
  }
  const handler = createMcpHandler(
    ({ authInfo }) => makeMcpServer(authInfo?.extra?.guild as GuildClient),
    { ...options, logger },
  )
  teardown.add(() => handler.close())
  const serve = toNodeHandler(handler, options)

  const admit: RequestHandler = async (request, response, next) => {
    const { authorization } = request.headers
    const guild = clientFor({ authorization, request })
    try {
      await requireToken(guild, authorization)
    } catch (error) {
      if (error instanceof ClientError) return refuse(response, error)
      throw error
    }
    // The SDK passes this on untouched. Rights are not in it: each operation reads them afresh.
    const auth = { token: '', clientId: '', scopes: [], extra: { guild } }
    Object.assign(request, { auth })
    next()
  }
  const answer: RequestHandler = (request, response) => serve(request, response, request.body)
  routes.all('/mcp', admit, readJson, answer, refuseUnreadable)
  host.errorHandlers.set('/mcp', answerErrors(host))
}
