import { isUtf8 } from 'node:buffer'
import { setTimeout as delay } from 'node:timers/promises'
import type { ApolloServer } from '@apollo/server'
import { expressMiddleware } from '@as-integrations/express5'
import cors from 'cors'
import express, {
  type ErrorRequestHandler,
  type Express,
  type RequestHandler,
  type Router,
} from 'express'
import type { GraphQLError } from 'graphql'
import { z } from 'zod'
import type { Guild } from '../guild/core/guild.js'
import { publicKeys } from '../guild/identity/signing-keys.js'
import { SECOND } from '../platform/clock.js'
import type { Sql } from '../platform/database/client.js'
import type { Logger } from '../platform/logger.js'
import type { Settings } from '../platform/settings.js'
import { checkHostAndOrigin } from './addresses.js'
import { dashboardRouter } from './dashboard.js'
import { readDocument } from './document.js'
import type { AdmittedContext, Door } from './door.js'
import { asRequestError, formatError, requestError } from './errors.js'
import { graphiqlRouter } from './graphiql.js'
import { OPERATION_LIMITS } from './limits.js'
import { metricsRoute } from './metrics/route.js'

export const readJson = express.json({
  limit: OPERATION_LIMITS.bytes,
  verify(_request, _response, body) {
    if (!isUtf8(body)) throw Object.assign(new Error('not UTF-8'), { type: 'utf8', status: 400 })
  },
})

const BODY_PROBLEMS: Record<string, string> = {
  utf8: 'The body is not valid UTF-8.',
  'entity.parse.failed': 'The body is not valid JSON.',
  'entity.too.large': `The body is larger than ${OPERATION_LIMITS.bytes} bytes.`,
}

const FIRST_STEPS =
  'This is a GraphQL API. Try it at /graphiql, or POST the query { recruitmentBook { markdown } } as JSON.'

const clientFault = z.object({ status: z.int().min(400).max(499), type: z.string().optional() })
const httpExtension = z.object({ status: z.int() })

export function toGraphQLError(error: unknown): GraphQLError {
  const fault = clientFault.safeParse(error).data
  if (!fault) return asRequestError(error)
  const message =
    BODY_PROBLEMS[fault.type ?? ''] ?? 'The request could not be read. Send JSON in UTF-8.'
  return requestError('BAD_REQUEST', message, fault.status)
}

function answerErrors(guild: Guild): ErrorRequestHandler {
  return (thrown, _request, response, _next) => {
    const error = toGraphQLError(thrown)
    const status = httpExtension.safeParse(error.extensions.http).data?.status ?? 500
    response.status(status).json({ errors: [formatError(error, guild)] })
  }
}

function logRequests(logger: Logger): RequestHandler {
  return (request, response, next) => {
    const start = performance.now()
    response.once('finish', () => {
      const ms = Math.round(performance.now() - start)
      const status = response.statusCode
      // The route that matched, since the path as it was sent could hold a token.
      const path: unknown = request.route?.path
      logger[status >= 400 ? 'info' : 'debug'](
        { method: request.method, path, status, ms },
        'request',
      )
    })
    next()
  }
}

const READY_TIMEOUT = 5 * SECOND

/** A database that has fallen silent fails no query, so the probe sets its own limit. */
function databaseAnswers(sql: Sql): Promise<boolean> {
  const probe = sql.$queryRaw`/* ready */ SELECT 1`.then(
    () => true,
    () => false,
  )
  return Promise.race([probe, delay(READY_TIMEOUT, false, { ref: false })])
}

export function makeApp(
  guild: Guild,
  settings: Settings,
  door: Door,
  apollo: ApolloServer<AdmittedContext>,
  gatewayRoutes: Router,
): Express {
  const { prisma } = guild.database
  const app = express().disable('x-powered-by').disable('etag')
  app.use(logRequests(guild.logger))

  // Before the Host check, since a load balancer may know this server by any name.
  app.get('/healthz', (_request, response) => void response.json({ status: 'ok' }))
  app.get('/readyz', async (_request, response) => {
    if (await databaseAnswers(prisma)) response.json({ status: 'ok' })
    else response.status(503).json({ status: 'the database cannot be reached' })
  })
  app.get('/metrics', metricsRoute(guild, settings))

  app.use((request, _response, next) => {
    checkHostAndOrigin(settings, request)
    next()
  })
  app.use(cors({ origin: true, maxAge: 600, exposedHeaders: ['retry-after'] }))

  app.get('/.well-known/jwks.json', async (_request, response) => {
    response.json(await publicKeys(prisma))
  })
  app.use(graphiqlRouter())
  app.use(gatewayRoutes)

  const graphql = expressMiddleware(apollo, {
    async context({ req }) {
      try {
        const context = await door.admit(await door.identify(req.headers.authorization, req), req)
        // Apollo parses the query again: none of its hooks can refuse one before it is validated.
        const query: unknown = req.method === 'GET' ? req.query.query : req.body.query
        if (typeof query === 'string') readDocument(query)
        await door.sighted(context)
        return context
      } catch (error) {
        throw asRequestError(error)
      }
    },
  })
  app.all('/graphql', readJson, (request, response, next) => {
    // Apollo would accuse a plain `curl -d` of cross-site request forgery.
    if (request.method === 'POST' && request.is('json') === false) {
      throw requestError('BAD_REQUEST', 'Send the header "content-type: application/json".')
    }
    // And likewise whoever follows the link in the banner.
    if (request.method === 'GET' && request.query.query === undefined) {
      throw requestError('BAD_REQUEST', FIRST_STEPS)
    }
    // Without a body, the integration would take the parser for missing and answer 500.
    request.body ??= {}
    return door.operations.track(Promise.resolve(graphql(request, response, next)))
  })

  app.use(dashboardRouter())
  app.use(() => {
    throw requestError('NOT_FOUND', 'There is nothing here. The API is at /graphql.', 404)
  })
  return app.use(answerErrors(guild))
}
