import { RunFailure } from '../../../client/active-run.js'
import { MINUTE, SECOND } from '../../../platform/clock.js'

export const DEADLINES = {
  /** For each request before the prompt. Opening a session has been seen to take most of a minute. */
  setUp: 2 * MINUTE,
  /** For a word from an agent that is neither running a tool nor waiting for a permission. */
  silence: 10 * MINUTE,
  /** For ending its turn after a cancel, during which it may still report its cost. */
  cancel: 1.5 * SECOND,
  /** For exiting after its input has closed, during which it may save its conversation. */
  exit: SECOND,
}

export type Deadlines = typeof DEADLINES

/** Settles as the work does, unless the signal aborts first. */
export function orAbort<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort, { once: true })
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

/** Fails if the agent does not do `what` within that time. */
export function inTime<Result>(
  milliseconds: number,
  what: string,
  work: Promise<Result>,
): Promise<Result> {
  const overdue = new AbortController()
  const late = `The agent did not ${what} within ${milliseconds / SECOND} s.`
  const timer = setTimeout(() => overdue.abort(new RunFailure(late)), milliseconds)
  return orAbort(work, overdue.signal).finally(() => clearTimeout(timer))
}

/** Waits for the work to end in any way, but no longer than this. */
export async function waitAtMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  const overdue = new Promise((resolve) => {
    timer = setTimeout(resolve, milliseconds)
  })
  await Promise.race([work.catch(() => {}), overdue])
  clearTimeout(timer)
}
