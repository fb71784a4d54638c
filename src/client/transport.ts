export interface Request {
  query: string
  variables: Record<string, unknown>
  wholeData?: boolean
}

/** Carries operations to a guild, and gives the value of each answer's root field. */
export interface Transport {
  /** Names the guild in messages. */
  readonly endpoint: string
  request(request: Request, signal?: AbortSignal): Promise<unknown>
  /** It ends when the guild ends the stream, or when the signal is aborted. */
  subscribe(request: Request, signal: AbortSignal): AsyncIterable<unknown>
  close(): Promise<void>
}

/** A function is asked before each request and each connection, so that a token can be renewed. */
export type TokenSource = string | (() => string | undefined | Promise<string | undefined>)

export async function authorizationOf(
  source: TokenSource | undefined,
): Promise<{ authorization?: string }> {
  const token = (typeof source === 'function' ? await source() : source)?.trim()
  return token ? { authorization: `Bearer ${token}` } : {}
}
