import { type ClientError, isTransient } from './errors.js'

const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 15_000

export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal.aborted ? 0 : milliseconds)
    function end(): void {
      clearTimeout(timer)
      signal.removeEventListener('abort', end)
      resolve()
    }
    signal.addEventListener('abort', end)
  })
}

/**
 * The pause doubles with each failure. It is partly random, so that the clients of a server that
 * went away do not all return at the same moment.
 */
export function pauseAfter(error: ClientError, failures: number): number {
  if (error.retryAfterSeconds) return error.retryAfterSeconds * 1000
  const longest = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS)
  return longest * (0.5 + Math.random() / 2)
}

export interface RetryPolicy {
  retries: number
  signal: AbortSignal
  /** Called before each pause. */
  onRetry?: (error: ClientError) => void
}

export async function withRetries<Result>(
  attempt: () => Promise<Result>,
  { retries, signal, onRetry }: RetryPolicy,
): Promise<Result> {
  for (let failures = 0; ; failures += 1) {
    try {
      return await attempt()
    } catch (error) {
      if (!isTransient(error) || failures >= retries) throw error
      onRetry?.(error)
      await pause(pauseAfter(error, failures), signal)
      signal.throwIfAborted()
    }
  }
}
