import { type Client, createClient } from 'graphql-ws'
import { WebSocket } from 'ws'
import { z } from 'zod'
import { ClientError, unreachable } from './errors.js'
import type { Target } from './http.js'
import { resultOf } from './operation.js'

const closeEvent = z.object({ code: z.number(), reason: z.string() })
const errorEvent = z.object({ error: z.instanceof(Error) })

/** A graphql-ws connection that opens with its first subscription. It does not reconnect. */
export function makeSocket({ endpoint, token }: Target): Client {
  return createClient({
    url: endpoint.replace(/^http/, 'ws'),
    webSocketImpl: WebSocket,
    connectionParams: token ? { authorization: `Bearer ${token}` } : {},
    retryAttempts: 0,
  })
}

function socketFailure(endpoint: string, thrown: unknown): ClientError {
  const closed = closeEvent.safeParse(thrown).data
  if (!closed) return unreachable(endpoint, errorEvent.safeParse(thrown).data?.error ?? thrown)
  const why = `${closed.code} ${closed.reason}`.trim()
  return new ClientError('SOCKET_CLOSED', `The socket to ${endpoint} was closed (${why}).`)
}

async function* answersOf(
  answers: AsyncIterable<unknown>,
  endpoint: string,
): AsyncGenerator<unknown, void> {
  try {
    yield* answers
  } catch (thrown) {
    // graphql-ws throws a refused operation's errors as they are.
    if (!Array.isArray(thrown)) throw socketFailure(endpoint, thrown)
    yield { errors: thrown }
  }
}

/** The values of a subscription's root field. It is sent when the first one is asked for. */
export async function* stream(
  socket: Client,
  endpoint: string,
  payload: { query: string; variables: Record<string, unknown> },
): AsyncGenerator<unknown, void> {
  for await (const answer of answersOf(socket.iterate(payload), endpoint)) {
    yield resultOf(answer, endpoint)
  }
}
