import type { CallOptions } from './client.js'
import { ClientError } from './errors.js'
import { pause } from './retries.js'

/** How long a loop that is ending waits for a guild to hear of its last work. */
const LAST_TRY_MS = 5000

export const AFTER_TROUBLE_MS = 5000
const MOST_TROUBLES = 12

/**
 * These failures may go away, though no request is repeated for them by itself: a Wi-Fi sign-in
 * page may be answering in the guild's place, or a fault in the guild may be mended.
 */
export function mayBeMended(error: unknown): error is ClientError {
  return (
    error instanceof ClientError && ['NOT_A_GUILD', 'INTERNAL_SERVER_ERROR'].includes(error.code)
  )
}

/**
 * Tells a guild of work that has been done, which would otherwise be done twice. It waits out any
 * outage, and goes on for a few seconds after `ended` has aborted. `tell` must be safe to repeat.
 * After a failure that may be mended it tries for a minute, not counting the time in `waitForGuild`.
 */
export async function insist<Result>(
  ended: AbortSignal,
  tell: (options: Required<CallOptions>) => Promise<Result>,
  waitForGuild?: () => Promise<void>,
): Promise<Result> {
  const overdue = new AbortController()
  const late = new ClientError('UNREACHABLE', 'The guild did not answer in time.')
  let timer: ReturnType<typeof setTimeout> | undefined
  function startLastTry(): void {
    timer = setTimeout(() => overdue.abort(late), LAST_TRY_MS)
  }
  if (ended.aborted) startLastTry()
  else ended.addEventListener('abort', startLastTry)

  try {
    for (let troubles = 1; ; troubles += 1) {
      try {
        return await tell({ retries: Infinity, signal: overdue.signal })
      } catch (error) {
        if (!mayBeMended(error) || troubles >= MOST_TROUBLES || ended.aborted) throw error
        await Promise.all([waitForGuild?.(), pause(AFTER_TROUBLE_MS, ended)])
      }
    }
  } finally {
    clearTimeout(timer)
    ended.removeEventListener('abort', startLastTry)
  }
}
