import { ApolloServer, type ApolloServerPlugin } from '@apollo/server'
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled'
import { OperationTypeNode } from 'graphql'
import type { Context } from '../guild/graphql/context.js'
import type { Logger } from '../platform/logger.js'
import { formatError, requestError } from './errors.js'
import { checkCost, OPERATION_LIMITS, validationRules } from './limits.js'
import { schema } from './schema.js'
import { variablesError } from './variables.js'

const guard: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didResolveOperation({ document, operation, request }) {
      // Apollo itself refuses a request that names no operation of its document.
      if (!operation) return
      if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
        const message = 'A subscription needs a WebSocket: connect to /graphql with graphql-ws.'
        throw requestError('BAD_REQUEST', message)
      }
      const invalid = variablesError(operation, request.variables)
      if (invalid) throw invalid
      checkCost({ document, operationName: request.operationName, variables: request.variables })
    },
  }),
}

export async function startApollo(logger: Logger): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: OPERATION_LIMITS.tokens },
    validationRules,
    formatError: (_formatted, error) => formatError(error, logger),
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
