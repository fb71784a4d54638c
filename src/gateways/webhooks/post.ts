import { request as httpRequest, type IncomingMessage } from 'node:http'
import { request as httpsRequest } from 'node:https'
import type { CallOutcome } from '../../guild/integrations/webhooks/contract.js'
import { systemClock } from '../../platform/clock.js'
import { filteringAgent, isRefusedAddress } from './filter.js'
import type { WebhookRequest } from './request.js'
import { readRetryAfter } from './retry-after.js'

export interface PostOptions {
  /** The addresses and ranges that may be called although they are not public. */
  allowed: string[]
  /** How many milliseconds the whole call may take. */
  timeout: number
  stopping: AbortSignal
}

function failureOfStatus(status: number): CallOutcome['failure'] {
  if (status >= 200 && status < 300) return null
  if (status >= 300 && status < 400) return 'REDIRECTED'
  return status === 410 ? 'GONE' : 'REJECTED'
}

function outcomeOfAnswer({ statusCode = 0, headers }: IncomingMessage): CallOutcome {
  const retryAfter = readRetryAfter(headers['retry-after'], systemClock())
  return { failure: failureOfStatus(statusCode), httpStatus: statusCode, retryAfter }
}

/** No error's message is kept, since it may tell of the guild's own network. */
function outcomeOfError(error: unknown): CallOutcome {
  return { failure: isRefusedAddress(error) ? 'ADDRESS_REFUSED' : 'UNREACHABLE', httpStatus: null }
}

async function answerTo(
  { url, headers, body }: WebhookRequest,
  allowed: string[],
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const agent = await filteringAgent(url, allowed)
  signal.throwIfAborted()
  const send = url.startsWith('https:') ? httpsRequest : httpRequest
  return new Promise((resolve, reject) => {
    const request = send(url, { method: 'POST', headers, agent, signal })
    request.on('response', (response) => {
      resolve(response)
      request.destroy()
    })
    request.on('error', reject)
    // An answer that switches protocols closes the request without a 'response' or an 'error'.
    request.on('close', () => reject(new Error('The connection closed without an answer.')))
    request.end(body)
  })
}

/**
 * Sends one request, on a connection of its own. It follows no redirect and reads no body.
 * The outcome is null if the server stops first.
 */
export async function post(
  request: WebhookRequest,
  { allowed, timeout, stopping }: PostOptions,
): Promise<CallOutcome | null> {
  if (stopping.aborted) return null
  const ended = new AbortController()
  const { signal } = ended
  const answered = answerTo(request, allowed, signal).then(outcomeOfAnswer, outcomeOfError)
  const cutShort = new Promise<CallOutcome | null>((resolve) => {
    const timer = setTimeout(() => resolve({ failure: 'TIMED_OUT', httpStatus: null }), timeout)
    signal.addEventListener('abort', () => clearTimeout(timer))
    stopping.addEventListener('abort', () => resolve(null), { signal })
  })

  const outcome = await Promise.race([answered, cutShort])
  ended.abort()
  return outcome
}
