import { ApolloServer, type ApolloServerPlugin } from '@apollo/server'
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled'
import { OperationTypeNode } from 'graphql'
import type { Guild } from '../guild/core/guild.js'
import type { AdmittedContext } from './door.js'
import { formatError, requestError } from './errors.js'
import { checkCost, mutationsIn, OPERATION_LIMITS, validationRules } from './limits.js'
import { recordLatency } from './metrics/latency.js'
import { schema } from './schema.js'
import { variablesError } from './variables.js'

const guard: ApolloServerPlugin<AdmittedContext> = {
  requestDidStart: async () => ({
    async didResolveOperation({ document, operation, request, contextValue }) {
      // Apollo itself refuses a request that names no operation of its document.
      if (!operation) return
      if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
        const message = 'A subscription needs a WebSocket: connect to /graphql with graphql-ws.'
        throw requestError('BAD_REQUEST', message)
      }
      const invalid = variablesError(operation, request.variables)
      if (invalid) throw invalid
      const asked = { document, operationName: request.operationName, variables: request.variables }
      checkCost(asked)
      await contextValue.allowance.countMutations(mutationsIn(asked))
    },
    async willSendResponse({ contextValue, operation }) {
      recordLatency('http', contextValue, operation)
    },
  }),
}

export async function startApollo(guild: Guild): Promise<ApolloServer<AdmittedContext>> {
  const apollo = new ApolloServer<AdmittedContext>({
    schema,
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
