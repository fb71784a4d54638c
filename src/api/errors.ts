import { GraphQLError, type GraphQLFormattedError, isValueNode, TokenKind } from 'graphql'
import type { Guild } from '../guild/kernel/guild.js'
import { Refusal, Unauthenticated } from '../guild/kernel/refusal.js'
import { errorCode } from '../platform/database/connect.js'
import { cannotWrite, isUnavailable } from '../platform/database/failures.js'
import { LOCK_HELD } from '../platform/database/lock-waits.js'
import type { Logger } from '../platform/logger.js'

/** An error of the request as a whole. `status` applies over HTTP. */
export function requestError(code: string, message: string, status = 400): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http: { status } } })
}

/**
 * Turns one of graphql-js's own complaints into an error of the request as a whole, with this code.
 */
export function withCode(error: GraphQLError, code: string): GraphQLError {
  const { message, nodes, source, positions } = error
  const extensions = { code, http: { status: 400 } }
  return new GraphQLError(message, { nodes, source, positions, extensions })
}

/** graphql-js says what is wrong with a value in the query, but not whose value it is. */
function withFieldName({ message, nodes }: GraphQLError): string {
  const [node] = nodes ?? []
  if (!node || !isValueNode(node)) return message

  // Walks back to the colon before the value, or before the list that holds it.
  let depth = 0
  for (let token = node.loc?.startToken.prev; token; token = token.prev) {
    if (token.kind === TokenKind.BRACE_R) depth++
    if (token.kind === TokenKind.BRACE_L) depth--
    if (token.kind === TokenKind.EQUALS) break
    if (token.kind === TokenKind.COLON && depth === 0) return `${token.prev?.value}: ${message}`
  }
  return message
}

const LONGEST_MESSAGE = 600

/**
 * Shortens a message in the middle, since graphql-js quotes a bad value whole and says what is
 * wrong at the end.
 */
function brief(message: string): string {
  if (message.length <= LONGEST_MESSAGE) return message
  const half = LONGEST_MESSAGE / 2
  return `${message.slice(0, half)} … ${message.slice(-half)}`.toWellFormed()
}

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError
    ? rootCause(error.originalError)
    : error
}

function explain(
  error: unknown,
  logger: Logger,
): Pick<GraphQLFormattedError, 'message' | 'extensions'> {
  const cause = rootCause(error)
  if (cause instanceof Refusal) {
    return {
      message: cause.message,
      extensions: { code: cause.code, field: cause.field ?? undefined },
    }
  }
  if (cause instanceof Unauthenticated) {
    return { message: cause.message, extensions: { code: 'UNAUTHENTICATED' } }
  }
  if (error instanceof GraphQLError && typeof error.extensions.code === 'string') {
    const { code, retryAfterSeconds, mutations } = error.extensions
    if (code !== 'INTERNAL_SERVER_ERROR') {
      return {
        message: brief(withFieldName(error)),
        extensions: { code, retryAfterSeconds, mutations },
      }
    }
  }
  // The code is tested and not the class, because Prisma wraps a lock's timeout and keeps only its
  // code.
  if (errorCode(cause) === 'UNAVAILABLE') {
    logger.warn('an operation gave up waiting for a lock; see pg_stat_activity for who holds it')
    return { message: LOCK_HELD, extensions: { code: 'UNAVAILABLE' } }
  }
  logger.error({ err: cause }, 'an operation failed')
  if (isUnavailable(cause)) {
    const trouble = cannotWrite(cause) ? 'has no room, or is read-only,' : 'cannot be reached'
    const message = `The database ${trouble} just now. Try again, with the same idempotency key.`
    return { message, extensions: { code: 'UNAVAILABLE' } }
  }
  return { message: 'The guild failed at this.', extensions: { code: 'INTERNAL_SERVER_ERROR' } }
}

/** What a caller is told of any error, on any transport. A fault's details go only to the log. */
export function formatError(error: unknown, { logger, metrics }: Guild): GraphQLFormattedError {
  const { locations, path } =
    error instanceof GraphQLError ? error : { locations: undefined, path: undefined }
  const explained = explain(error, logger)
  metrics.refusals.inc({ code: String(explained.extensions?.code) })
  return { ...explained, locations, path }
}

function httpStatusOf(error: unknown): number {
  if (error instanceof Unauthenticated) return 401
  return isUnavailable(error) ? 503 : 500
}

/** Keeps the HTTP status of an error that was thrown before any GraphQL ran. */
export function asRequestError(error: unknown): GraphQLError {
  if (error instanceof GraphQLError) return error
  const status = httpStatusOf(error)
  const headers = new Map(status === 401 ? [['www-authenticate', 'Bearer']] : [])
  const originalError = error instanceof Error ? error : new Error(String(error))
  return new GraphQLError('The request was not served.', {
    originalError,
    extensions: { http: { status, headers } },
  })
}

export function failRequest(error: unknown): never {
  throw asRequestError(error)
}
