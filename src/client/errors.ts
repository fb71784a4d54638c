/** Why a request got no usable answer. The message is one line; match on the code. */
export class ClientError extends Error {
  override name = 'ClientError'
  /** The guild's own code, or else BAD_URL, UNREACHABLE, NOT_A_GUILD or SOCKET_CLOSED. */
  readonly code: string

  constructor(code: string, message: string) {
    super(message)
    this.code = code
  }
}

/** An expected "no": the first of a mutation's `userErrors`. */
export class Refused extends ClientError {
  override name = 'Refused'
}

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused. Is the guild running there?',
  ECONNRESET: 'the connection was closed.',
  UND_ERR_SOCKET: 'the connection was closed.',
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

export function unreachable(endpoint: string, error: unknown): ClientError {
  return new ClientError('UNREACHABLE', `Cannot reach ${endpoint}: ${networkCause(error)}`)
}
