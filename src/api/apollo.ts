import {
  ApolloServer,
  type ApolloServerOptionsWithGateway,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
} from '@apollo/server'
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled'
import { OperationTypeNode } from 'graphql'
import type { Guild } from '../guild/kernel/guild.js'
import type { AdmittedContext } from './caller-checks.js'
import { validDocuments } from './document-cache.js'
import { formatError, requestError } from './errors.js'
import { executeOperation } from './executor.js'
import { checkOperation, mutationsIn, OPERATION_LIMITS, validationRules } from './limits.js'
import { recordLatency } from './metrics/latency.js'
import { schema } from './schema.js'
import type { Variables } from './variables.js'

/** `coerced` carries the variables from the guard to the executor. */
type HttpContext = AdmittedContext & { coerced?: Variables }

export type Apollo = ApolloServer<HttpContext>

const listener: GraphQLRequestListener<HttpContext> = {
  // Apollo neither parses nor validates a request that has its document already.
  async didResolveSource(requestContext) {
    Object.assign(requestContext, { document: validDocuments.get(requestContext.source) })
  },
  async didResolveOperation({ source, document, operation, request, contextValue }) {
    if (!validDocuments.has(source)) validDocuments.set(source, document)
    // Apollo itself refuses a request that names no operation of its document.
    if (!operation) return
    if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
      const message = 'A subscription needs a WebSocket: connect to /graphql with graphql-ws.'
      throw requestError('BAD_REQUEST', message)
    }
    const asked = { document, operationName: request.operationName, variables: request.variables }
    contextValue.coerced = checkOperation(asked, operation)
    await contextValue.allowance.countMutations(mutationsIn(asked))
  },
  async willSendResponse({ contextValue, operation }) {
    recordLatency('http', contextValue, operation)
  },
}

const guard: ApolloServerPlugin<HttpContext> = { requestDidStart: async () => listener }

/** Apollo takes another executor only in the shape of a federation gateway. */
const gateway: ApolloServerOptionsWithGateway<HttpContext>['gateway'] = {
  onSchemaLoadOrUpdate(loaded) {
    loaded({ apiSchema: schema, coreSupergraphSdl: '' })
    return () => {}
  },
  load: async () => ({
    executor: ({ document, request, context }) =>
      executeOperation({
        schema,
        document,
        operationName: request.operationName,
        variableValues: request.variables,
        contextValue: context,
        coerced: (context as HttpContext).coerced,
      }),
  }),
  async stop() {},
}

export async function startApollo(guild: Guild): Promise<Apollo> {
  const apollo = new ApolloServer<HttpContext>({
    gateway,
    documentStore: null,
    logger: guild.logger,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: OPERATION_LIMITS.tokens },
    validationRules,
    formatError: (_formatted, error) => formatError(error, guild),
    plugins: [
      guard,
      // Nothing is sent to, or loaded from, another host.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginCacheControlDisabled(),
    ],
  })
  await apollo.start()
  return apollo
}
