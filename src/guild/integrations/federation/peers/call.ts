import { Readable } from 'node:stream'
import type { ReadableStream } from 'node:stream/web'
import getStream, { MaxBufferError } from 'get-stream'
import type { z } from 'zod'
import { SECOND } from '../../../../platform/clock.js'

export const CALL_TIMEOUT = 3 * SECOND
const LONGEST_ANSWER = 256 * 1024

export const PEER_FAILURES = {
  UNREACHABLE: 'could not be reached',
  TIMED_OUT: `did not answer within ${CALL_TIMEOUT / SECOND} seconds`,
  REFUSED: 'refused the request',
  TOO_LARGE: 'sent too large an answer',
  MALFORMED: 'did not answer as a guild does',
} as const

export type PeerFailure = keyof typeof PEER_FAILURES

/** Nothing that the other side said is kept from a failure, so none of it can reach a reader. */
export type PeerAnswer<Value> = { value: Value } | { failure: PeerFailure }

async function request(url: string, body: object | undefined): Promise<PeerAnswer<unknown>> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { accept: 'application/json', ...(body && { 'content-type': 'application/json' }) },
    body: body && JSON.stringify(body),
    // Redirects are not followed, since a moderator chose this address and no other.
    redirect: 'manual',
    signal: AbortSignal.timeout(CALL_TIMEOUT),
  })
  if (!response.ok || !response.body) {
    await response.body?.cancel()
    return { failure: [401, 403, 429].includes(response.status) ? 'REFUSED' : 'MALFORMED' }
  }
  const stream = Readable.fromWeb(response.body as ReadableStream<Uint8Array>)
  return { value: JSON.parse(await getStream(stream, { maxBuffer: LONGEST_ANSWER })) }
}

function failureOf(error: unknown): PeerFailure {
  if (error instanceof MaxBufferError) return 'TOO_LARGE'
  if (error instanceof SyntaxError) return 'MALFORMED'
  return (error as Error).name === 'TimeoutError' ? 'TIMED_OUT' : 'UNREACHABLE'
}

/** Every call to another guild goes through this. Never call it inside a transaction. */
export async function callPeer<Value>(
  url: string,
  expected: z.ZodType<Value>,
  body?: object,
): Promise<PeerAnswer<Value>> {
  const answer = await request(url, body).catch((error) => ({ failure: failureOf(error) }))
  if ('failure' in answer) return answer
  const parsed = expected.safeParse(answer.value)
  return parsed.success ? { value: parsed.data } : { failure: 'MALFORMED' }
}
