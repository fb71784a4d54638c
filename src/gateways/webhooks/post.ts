import { request as httpRequest } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { useAgent } from 'request-filtering-agent'
import type { CallOutcome } from '../../guild/webhooks/end-call.js'
import { SECOND } from '../../platform/clock.js'
import type { WebhookFailure } from '../../platform/database/models.js'
import type { WebhookRequest } from './request.js'

const TIMEOUT = 10 * SECOND

interface PostOptions {
  /** The addresses and ranges that may be called although they are not public. */
  allowed: string[]
  stopping: AbortSignal
}

function failureOfStatus(status: number): WebhookFailure | null {
  if (status >= 200 && status < 300) return null
  if (status >= 300 && status < 400) return 'REDIRECTED'
  return status === 410 ? 'GONE' : 'REJECTED'
}

/** The filter's errors have no code. No error's message is kept, since it names the host. */
function failureOfError({ message }: Error): WebhookFailure {
  return /^DNS lookup .* is not allowed\./.test(message) ? 'ADDRESS_REFUSED' : 'UNREACHABLE'
}

/**
 * Sends one request, on a connection of its own whose address is checked as it is made. It follows
 * no redirect and reads only the status. The outcome is null if the server stops first.
 */
export async function post(
  { url, headers, body }: WebhookRequest,
  { allowed, stopping }: PostOptions,
): Promise<CallOutcome | null> {
  if (stopping.aborted) return null
  const send = url.startsWith('https:') ? httpsRequest : httpRequest
  const agent = useAgent(url, { allowIPAddressList: allowed })
  const request = send(url, { method: 'POST', headers, agent })

  return new Promise((resolve) => {
    const fail = (failure: WebhookFailure): void => finish({ failure, httpStatus: null })
    const breakOff = (): void => finish(null)
    const timeout = setTimeout(() => fail('TIMED_OUT'), TIMEOUT)

    function finish(outcome: CallOutcome | null): void {
      resolve(outcome)
      clearTimeout(timeout)
      stopping.removeEventListener('abort', breakOff)
      request.destroy()
    }

    stopping.addEventListener('abort', breakOff)
    request.on('response', ({ statusCode = 0 }) => {
      finish({ failure: failureOfStatus(statusCode), httpStatus: statusCode })
    })
    request.on('error', (error) => fail(failureOfError(error)))
    // An answer that switches protocols closes the request with neither of those.
    request.on('close', () => fail('UNREACHABLE'))
    request.end(body)
  })
}
