import { unreachable } from './errors.js'
import { resultOf } from './operation.js'

export interface Target {
  endpoint: string
  token?: string
  /** Aborts the requests in flight, and all later ones. */
  signal?: AbortSignal
}

const TIMEOUT_MS = 30_000

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Sends one query or mutation, and returns the value of its root field. */
export async function post(target: Target, query: string, variables: unknown): Promise<unknown> {
  const { endpoint, token, signal } = target
  const timeout = AbortSignal.timeout(TIMEOUT_MS)
  let response: Response
  let text: string
  try {
    response = await fetch(endpoint, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ query, variables }),
      // Following a redirect could turn the POST into a GET, or send a code to another host.
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    })
    text = await response.text()
  } catch (error) {
    signal?.throwIfAborted()
    // Reading `timeout` here also keeps it alive: AbortSignal.any holds its sources only weakly.
    throw unreachable(endpoint, timeout.aborted ? timeout.reason : error)
  }
  const source = response.ok ? endpoint : `${endpoint} (HTTP ${response.status})`
  return resultOf(parseJson(text), source)
}
