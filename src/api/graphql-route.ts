import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import type { HTTPGraphQLResponse } from '@apollo/server'
import { HeaderMap } from '@apollo/server'
import type { Guild } from '../guild/kernel/guild.js'
import type { Settings } from '../platform/settings.js'
import { checkHostAndOrigin } from './addresses.js'
import type { Apollo } from './apollo.js'
import { endWith } from './backpressure.js'
import type { AdmittedContext, CallerChecks } from './caller-checks.js'
import { readDocument } from './document.js'
import { validDocuments } from './document-cache.js'
import { failRequest, requestError } from './errors.js'
import { allowOrigin, answerError, logRequest, readJson } from './http-steps.js'

const FIRST_STEPS =
  'This is a GraphQL API. Try it at /graphiql, or POST the query { recruitmentBook { markdown } } as JSON.'

/**
 * Matches /graphql as Express would: in any letter case, with a closing slash, or as a whole URL.
 */
const GRAPHQL_URL = /^(?:https?:\/\/[^/]+)?\/graphql\/?(?:[?#]|$)/i

export function isForGraphQL({ url = '' }: IncomingMessage): boolean {
  return GRAPHQL_URL.test(url)
}

/** `readJson` leaves `body` undefined if there is none, or if it is not declared to be JSON. */
type ReadRequest = IncomingMessage & { body?: { query?: unknown } }

function queryOf({ method, headers, body }: ReadRequest, search: string): unknown {
  if (method === 'GET') {
    const parameters = new URLSearchParams(search)
    // A persisted query has only `extensions`, and Apollo's refusal makes its client send the text.
    const isOperation = parameters.has('query') || parameters.has('extensions')
    // Apollo would accuse whoever follows the link in the banner of cross-site request forgery.
    if (!isOperation) throw requestError('BAD_REQUEST', FIRST_STEPS)
    return parameters.get('query')
  }
  // Apollo would also take a plain `curl -d`, which declares no JSON, for cross-site request
  // forgery.
  if (method === 'POST' && !body && (headers['content-length'] ?? headers['transfer-encoding'])) {
    throw requestError('BAD_REQUEST', 'Send the header "content-type: application/json".')
  }
  return body?.query
}

function headersOf({ headers }: IncomingMessage): HeaderMap {
  const map = new HeaderMap()
  for (const [name, value] of Object.entries(headers)) {
    if (value !== undefined) map.set(name, Array.isArray(value) ? value.join(', ') : value)
  }
  return map
}

/** Serves /graphql on node:http alone, since Express would cost more than many operations do. */
export function graphqlRoute(
  guild: Guild,
  settings: Settings,
  callers: CallerChecks,
  apollo: Apollo,
): RequestListener {
  async function admit(request: IncomingMessage): Promise<AdmittedContext> {
    const session = await callers.identify(request.headers.authorization, request)
    return callers.admit(session, request, 'http')
  }

  async function askApollo(request: ReadRequest): Promise<HTTPGraphQLResponse> {
    const { method = '', url = '' } = request
    const search = /\?[^#]*/.exec(url)?.[0] ?? ''
    const query = queryOf(request, search)
    const httpGraphQLRequest = { method, search, headers: headersOf(request), body: request.body }
    const ask = (context: () => Promise<AdmittedContext>): Promise<HTTPGraphQLResponse> =>
      apollo.executeHTTPGraphQLRequest({
        httpGraphQLRequest,
        context: () => context().catch(failRequest),
      })

    let admitted: AdmittedContext | undefined
    const answer = await ask(async () => {
      admitted = await admit(request)
      // A new query is checked here and then parsed again by Apollo, because none of Apollo's hooks
      // can refuse one before it is validated.
      if (typeof query === 'string' && !validDocuments.has(query)) readDocument(query)
      return admitted
    })
    const { status = 200 } = answer
    if (status === 200 || status === 401 || status >= 500) return answer

    // Apollo may have refused the request before anything ran. A dead token is still told only that
    // it is dead, and Apollo words that refusal too.
    try {
      await admitted?.checkCaller()
      return answer
    } catch (error) {
      return ask(() => Promise.reject(error))
    }
  }

  async function respond(request: ReadRequest, response: ServerResponse): Promise<void> {
    const { status, headers, body } = await askApollo(request)
    if (body.kind !== 'complete') throw new Error('No executor here answers in parts.')
    response.statusCode = status ?? 200
    for (const [name, value] of headers) response.setHeader(name, value)
    const bytes = Buffer.from(body.string)
    response.setHeader('content-length', bytes.length)
    endWith(request, response, bytes)
  }

  return (request, response) => {
    const fail = (error: unknown): void => answerError(guild, response, error)
    logRequest(guild.logger, request, response, () => '/graphql')
    try {
      checkHostAndOrigin(settings, request)
      allowOrigin(request, response, () =>
        readJson(request, response, (unreadable?: unknown) => {
          if (unreadable) fail(unreadable)
          else callers.operations.track(respond(request, response)).catch(fail)
        }),
      )
    } catch (error) {
      fail(error)
    }
  }
}
