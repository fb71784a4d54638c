import type { GatewayHost } from '../../api/gateway.js'
import { toGraphQLError } from '../../api/http-steps.js'
import { ClientError, Refused } from '../../client/errors.js'

export interface Failure {
  code: string
  message: string
  approvalId?: string
  retryAfterSeconds?: number
}

const MALFORMED = ['INVALID_INPUT', 'BAD_USER_INPUT', 'BAD_REQUEST']

/** GraphQL's names for what was sent, where the classic protocol has others. */
const FIELD_NAMES: [RegExp, string][] = [
  [/^Variable "\$\w+" got invalid value .* at "(?:input\.)?([\w.[\]]+)"; /s, '$1: '],
  [/^input\./, ''],
  [/^roles\.(\d+)\.name\b/, 'requiredMembers.$1.role'],
  [/^roles\b/, 'requiredMembers'],
]

function inClassicNames(message: string): string {
  return FIELD_NAMES.reduce((text, [pattern, name]) => text.replace(pattern, name), message)
}

function asClientError(error: unknown, host: GatewayHost): ClientError {
  if (error instanceof ClientError) return error
  const { message, extensions = {} } = host.formatError(toGraphQLError(error))
  const wait = extensions.retryAfterSeconds
  return new ClientError(String(extensions.code), message, wait ? Number(wait) : undefined)
}

export function describe(error: ClientError): Failure {
  const { code, message, retryAfterSeconds } = error
  const approvalId = error instanceof Refused ? error.payload.approval?.id : undefined
  return { code, message, approvalId, retryAfterSeconds }
}

/** What a caller is told of any error. `malformedAs` is the classic code for bad input here. */
export function failureOf(error: unknown, malformedAs: string, host: GatewayHost): Failure {
  const failure = describe(asClientError(error, host))
  if (!MALFORMED.includes(failure.code)) return failure
  return { code: malformedAs, message: inClassicNames(failure.message) }
}

/**
 * The error of a request that was turned away before any operation counted it against the rate
 * limit.
 */
export class TurnedAway extends ClientError {}

export function malformed(message: string): ClientError {
  return new TurnedAway('INVALID_INPUT', message)
}

export function found<Thing>(thing: Thing | null | undefined, kind: string): Thing {
  if (thing) return thing
  throw new ClientError(
    `${kind.toUpperCase()}_NOT_FOUND`,
    `No ${kind} that you can see has that id.`,
  )
}

/** The last part of the field that a refusal blames. */
export function blamedField(error: ClientError): string | undefined {
  return error instanceof Refused ? error.payload.userErrors[0]?.field?.at(-1) : undefined
}

/**
 * Makes a handler for `catch` that gives a refusal its classic code, and keeps its message. Each
 * key is the guild's code, alone or followed by the field that it blames.
 */
export function recode(codes: Record<string, string>): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ClientError)) throw error
    const code = codes[`${error.code} ${blamedField(error)}`] ?? codes[error.code]
    throw code ? new ClientError(code, error.message) : error
  }
}
