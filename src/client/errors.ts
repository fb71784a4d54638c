/** Why a request got no usable answer. The message is one line; match on the code. */
export class ClientError extends Error {
  override name = 'ClientError'
  /** The guild's own code, or else BAD_URL, UNREACHABLE, NOT_A_GUILD or SOCKET_CLOSED. */
  readonly code: string
  /** How long to wait before trying again. It comes with RATE_LIMITED. */
  readonly retryAfterSeconds: number | undefined

  constructor(code: string, message: string, retryAfterSeconds?: number) {
    super(message)
    this.code = code
    this.retryAfterSeconds = retryAfterSeconds
  }
}

/**
 * The form of a valid error code. Codes are used as keys of plain objects, where a code such as
 * "constructor" would find an inherited property.
 */
export const ERROR_CODE = /^[A-Z][A-Z\d_]{0,99}$/

/** What every mutation must select. */
export interface Payload {
  userErrors: { code: string; message: string; field?: string[] | null }[]
  approval?: { id: string } | null
}

/**
 * A mutation that the guild refused. Its code and message are those of the first of `userErrors`.
 */
export class Refused extends ClientError {
  override name = 'Refused'
  /** All the errors and, with APPROVAL_REQUIRED, the approval. */
  readonly payload: Payload
  /**
   * The host of the peer that refused. It is undefined if one's own guild refused, even during a
   * visit.
   */
  readonly peerHost: string | undefined

  constructor(first: Payload['userErrors'][number], payload: Payload, peerHost?: string) {
    super(first.code, first.message)
    this.payload = payload
    this.peerHost = peerHost
  }
}

/** Whether the same request may well succeed later. */
export function isTransient(error: unknown): error is ClientError {
  const codes = ['UNREACHABLE', 'UNAVAILABLE', 'RATE_LIMITED']
  return error instanceof ClientError && codes.includes(error.code)
}

/** Whether the guild does not know a cursor, as after it was restored from an older backup. */
export function isUnknownCursor(error: unknown): boolean {
  return error instanceof ClientError && error.code === 'UNKNOWN_CURSOR'
}

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused.',
  ECONNRESET: 'the connection was closed.',
  UND_ERR_SOCKET: 'the connection was closed.',
  UND_ERR_HEADERS_TIMEOUT: 'it did not answer in time.',
  ENOTFOUND: 'the host is unknown.',
  EAI_AGAIN: 'the host is unknown, or no name server answered.',
  ERR_SSL_WRONG_VERSION_NUMBER: 'it does not speak HTTPS. Try http://.',
}

function networkCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  if (error.name === 'TimeoutError') return 'it did not answer in time.'
  // fetch says only "fetch failed", and keeps the reason in the cause.
  if (error.cause) return networkCause(error.cause)
  const known = 'code' in error ? NETWORK_CAUSES[String(error.code)] : undefined
  return known ?? error.message.replace(/\s+/g, ' ')
}

/** Describes an address and its proxy for a message. The proxy's origin has no password in it. */
export function routeTo(endpoint: string, proxy: URL | undefined): string {
  return proxy ? `${endpoint} through the proxy ${proxy.origin}` : endpoint
}

function adviceFor(cause: string, endpoint: string, proxy: URL | undefined): string | undefined {
  if (!proxy)
    return cause === NETWORK_CAUSES.ECONNREFUSED ? 'Is the guild running there?' : undefined
  const { protocol, hostname } = new URL(endpoint)
  const variable = protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY'
  return `Check the address and ${variable}, or add ${hostname} to NO_PROXY.`
}

export function unreachable(endpoint: string, error: unknown, proxy?: URL): ClientError {
  const cause = networkCause(error)
  const advice = adviceFor(cause, endpoint, proxy)
  const reason = advice ? `${cause.replace(/\.$/, '')}. ${advice}` : cause
  return new ClientError('UNREACHABLE', `Cannot reach ${routeTo(endpoint, proxy)}: ${reason}`)
}
