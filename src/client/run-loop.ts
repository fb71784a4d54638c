import { v4 as newKey } from 'uuid'
import type { ActiveRun } from './active-run.js'
import type { CallOptions, GuildClient } from './client.js'
import { Refused } from './errors.js'
import { mutations, queries } from './generated/operations.js'
import { LONGEST_POLL_SECONDS } from './inbox.js'
import { insist } from './last-try.js'
import { BRIEF_PAUSE_MS } from './next-item.js'
import { Obstacles } from './obstacles.js'
import { pause } from './retries.js'
import {
  asFailure,
  completeRun,
  failRun,
  interruptionOf,
  undefinedIfUnknown,
} from './run-ending.js'
import type { RunOutcome } from './run-outcome.js'
import { RunReporter } from './run-reporter.js'
import { doWork, type StartedRun } from './run-work.js'
import { scrub } from './scrub.js'

/** What `serveRuns` and `serveInbox` both take. */
export interface RunOptions {
  /** Ends the loop, once the handler that is running has returned. It aborts that run's signal. */
  signal?: AbortSignal
  /** The most characters in each entry, as JSON. */
  budget?: number
  /** What does the work, as the run's page names it. */
  program?: string
  /** Texts to scrub from what is reported, besides all that looks like a token or a key. */
  secrets?: readonly string[]
  /** Called when a run is over. If it throws, the loop rejects with that. */
  onRunEnd?: (outcome: RunOutcome) => void
  /** Told once why no run can start, such as a budget or a suspension, and undefined afterwards. */
  onObstacle?: (obstacle: string | undefined) => void
  /** Told true before a run is started, and false after. Rotating the token in between ends the run. */
  onBusy?: (isBusy: boolean) => void
}

export interface RunLoopOptions extends RunOptions {
  /** Whether a model does the work. The default budgets then hold, and strangers wait for a yes. */
  drivesModel?: boolean
  /** The most items in one run. 20 by default. */
  mostItems?: number
}

export interface RunLoop extends RunLoopOptions {
  home: GuildClient
  handle: (run: ActiveRun) => unknown
  signal: AbortSignal
  obstacles: Obstacles
}

const AFTER_REFUSAL_MS = 1000

/** Waits until a run could start. It is no act, so an idle agent costs the guild little. */
export async function waitForWork({
  home,
  drivesModel,
  signal,
  obstacles,
}: RunLoop): Promise<void> {
  // The first look does not wait, so that an obstacle is told at once.
  for (let waitSeconds = 0; ; waitSeconds = LONGEST_POLL_SECONDS) {
    const options = { retries: Infinity, signal }
    const state = await home.query(queries.runReadiness, { drivesModel, waitSeconds }, options)
    obstacles.note(state.obstacle ?? undefined)
    if (state.isReady) return
    if (waitSeconds > 0) await pause(state.obstacle ? AFTER_REFUSAL_MS : BRIEF_PAUSE_MS, signal)
  }
}

async function startRun(
  loop: RunLoop,
  idempotencyKey: string,
  options: CallOptions,
): Promise<StartedRun | undefined> {
  const { home, drivesModel, mostItems, program } = loop
  const variables = { drivesModel, mostItems, program, idempotencyKey }
  try {
    const { run, token } = await home.mutate(mutations.runStart, variables, options)
    return run && token ? { ...run, token } : undefined
  } catch (error) {
    // Another listener was quicker, or something came between. The next wait says what.
    const passing = ['NOTHING_READY', 'LIMIT_REACHED']
    if (error instanceof Refused && passing.includes(error.code)) return undefined
    throw error
  }
}

async function performRun(loop: RunLoop, run: StartedRun): Promise<void> {
  const { home, signal, budget, obstacles, drivesModel = false } = loop
  const secrets = [run.token, ...(loop.secrets ?? [])]
  const reporter = new RunReporter(home, run.id, secrets)
  const over = new AbortController()
  const reporting = reporter.keepReporting(over.signal)
  const mustStop = AbortSignal.any([reporter.stopped, signal, over.signal])
  const work = { home, run, reporter, secrets, budget, signal: mustStop }
  const { entries, thrown } = await doWork(work, loop.handle)
  over.abort(new Error('The run has ended.'))
  await reporting

  const failure = thrown && (interruptionOf(reporter.stopped, signal) ?? asFailure(thrown.error))
  const outcome: RunOutcome = { id: run.id, entries }
  if (failure) {
    outcome.failure = { error: thrown.error, reason: scrub(failure.message, secrets) }
    const kind = failure.kind === 'INTERRUPTED' ? 'NOTE' : 'ERROR'
    reporter.transcript.add({ kind, text: failure.message })
  }

  async function tellGuild(options: CallOptions): Promise<RunOutcome['recorded']> {
    await reporter.flush(options).catch(undefinedIfUnknown)
    const { hasEnded } = reporter
    const ending = failure
      ? failRun(home, run, failure, { ...options, hasEnded, secrets })
      : completeRun(home, outcome, { ...options, hasEnded, drivesModel })
    return ending.catch(undefinedIfUnknown)
  }
  try {
    outcome.recorded = await obstacles.outlastSuspension(() =>
      insist(signal, tellGuild, () => obstacles.waitForGuild()),
    )
  } finally {
    loop.onRunEnd?.(outcome)
  }
}

/** Starts a run, if work still waits, and sees it through. */
export async function takeWork(loop: RunLoop): Promise<void> {
  loop.onBusy?.(true)
  try {
    const idempotencyKey = newKey()
    // A start whose answer is cut off would hold its items until the run counts as lost.
    const run = await insist(loop.signal, (options) => startRun(loop, idempotencyKey, options))
    await (run ? performRun(loop, run) : pause(BRIEF_PAUSE_MS, loop.signal))
  } finally {
    loop.onBusy?.(false)
  }
}

function logFailure({ failure }: RunOutcome): void {
  if (failure) console.error(failure.error)
}

/**
 * Calls the handler for each run: the items of one room that wait for this agent. If the handler
 * returns, the run is completed, and if it throws, the run has failed. The loop outlasts any outage
 * and a suspension. It rejects only for what waiting cannot mend, such as a revoked token.
 */
export async function serveRuns(
  home: GuildClient,
  handle: (run: ActiveRun) => unknown,
  { onRunEnd = logFailure, ...given }: RunLoopOptions = {},
): Promise<void> {
  const signal = AbortSignal.any([given.signal ?? home.signal, home.signal])
  const obstacles = new Obstacles(home, signal, given.onObstacle)
  const loop = { ...given, home, handle, signal, obstacles, onRunEnd }
  try {
    while (!signal.aborted) {
      await obstacles.outlastSuspension(() => waitForWork(loop).then(() => takeWork(loop)))
    }
  } catch (error) {
    if (!signal.aborted) throw error
  }
}
