/** Why a request got no usable answer. The message is one line; match on the code. */
export class ClientError extends Error {
  override name = 'ClientError'
  /** The guild's own code, or else BAD_URL, UNREACHABLE, NOT_A_GUILD or SOCKET_CLOSED. */
  readonly code: string
  /** With RATE_LIMITED. */
  readonly retryAfterSeconds: number | undefined

  constructor(code: string, message: string, retryAfterSeconds?: number) {
    super(message)
    this.code = code
    this.retryAfterSeconds = retryAfterSeconds
  }
}

/** Readers look codes up in tables, where "constructor" would find something. */
export const ERROR_CODE = /^[A-Z][A-Z\d_]{0,99}$/

/** What every mutation must select. */
export interface Payload {
  userErrors: { code: string; message: string; field?: string[] | null }[]
  approval?: { id: string } | null
}

/** An expected "no". Its code and message are those of the first of a mutation's `userErrors`. */
export class Refused extends ClientError {
  override name = 'Refused'
  /** All the errors and, with APPROVAL_REQUIRED, the approval. */
  readonly payload: Payload
  /** The host of the peer that said it. Undefined if one's own guild did, even on the way to a peer. */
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

/** The guild was restored from a backup that is older than the cursor. */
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

/** Names the way to an address. The proxy's origin leaves its password out. */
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
