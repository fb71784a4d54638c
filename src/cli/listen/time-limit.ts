import type { ActiveRun } from '../../client/active-run.js'
import { SECOND } from '../../platform/clock.js'

/** The time that a handler may take. The time that a person takes to give permission is not counted. */
class TimeLimit {
  readonly #overdue = new AbortController()
  readonly #seconds: number
  #leftMs: number
  #timer: NodeJS.Timeout | undefined
  #runningSince = 0
  #holds = 1

  constructor(seconds: number) {
    this.#seconds = seconds
    this.#leftMs = seconds * SECOND
    this.release()
  }

  get overdue(): AbortSignal {
    return this.#overdue.signal
  }

  hold(): void {
    this.#holds += 1
    if (this.#holds > 1) return
    clearTimeout(this.#timer)
    this.#leftMs -= performance.now() - this.#runningSince
  }

  release(): void {
    this.#holds -= 1
    if (this.#holds > 0) return
    this.#runningSince = performance.now()
    const late = new Error(`It took more than ${this.#seconds} s. Raise --timeout to allow more.`)
    this.#timer = setTimeout(() => this.#overdue.abort(late), Math.max(this.#leftMs, 0))
  }
}

interface Limited {
  signal: AbortSignal
  /** Gives a run this signal. */
  limit: (run: ActiveRun) => ActiveRun
}

/** Does the work under a signal that also aborts when its time is up, which is then the error. */
export async function withinTime(
  seconds: number,
  stopped: AbortSignal,
  work: (limited: Limited) => Promise<void>,
): Promise<void> {
  const time = new TimeLimit(seconds)
  const signal = AbortSignal.any([stopped, time.overdue])

  function limit(run: ActiveRun): ActiveRun {
    return {
      ...run,
      signal,
      askPermission(question, withdrawn = signal) {
        time.hold()
        const either = AbortSignal.any([signal, withdrawn])
        return run.askPermission(question, either).finally(() => time.release())
      },
    }
  }

  try {
    signal.throwIfAborted()
    await work({ signal, limit })
  } catch (error) {
    throw time.overdue.aborted ? time.overdue.reason : error
  } finally {
    time.hold()
  }
}
