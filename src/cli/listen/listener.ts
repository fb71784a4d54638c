import type { ActiveRun } from '../../client/active-run.js'
import type { GuildClient } from '../../client/client.js'
import type { InboxEntry } from '../../client/inbox.js'
import { serveInbox } from '../../client/inbox-loop.js'
import { AFTER_TROUBLE_MS, mayBeMended } from '../../client/last-try.js'
import type { Peer } from '../../client/peer.js'
import { pause } from '../../client/retries.js'
import { type RunOptions, serveRuns } from '../../client/run-loop.js'
import type { RunOutcome } from '../../client/run-outcome.js'
import { type Clock, systemClock } from '../../platform/clock.js'
import { reasonOf, SetupError } from '../../platform/errors.js'
import { itemsInWords, obstacleInWords, outcomeInWords } from './log-lines.js'
import { dropDeadConnections, onClockJump } from './sleep.js'
import { withinTime } from './time-limit.js'
import type { EntryHandler, RunHandler, Worker } from './worker.js'

export interface ListenOptions extends Pick<RunOptions, 'budget' | 'secrets' | 'onBusy'> {
  signal: AbortSignal
  timeoutSeconds: number
  log: (message: string) => void
  /** Names this command line's commands in what the guild says. */
  reword?: (text: string) => string
  clock?: Clock
}

function endIfHopeless(error: unknown): void {
  if (error instanceof SetupError) throw error
}

/**
 * Serves the inbox until the signal aborts, and carries on after an outage, a suspension, or after
 * the machine has slept.
 */
export async function listen(
  guild: GuildClient,
  worker: Worker,
  { timeoutSeconds, log, reword = String, clock = systemClock, ...given }: ListenOptions,
): Promise<void> {
  const { signal } = given
  const options = { ...given, program: worker.program, onObstacle }

  function onObstacle(obstacle: string | undefined): void {
    log(obstacleInWords(obstacle && reword(obstacle)))
  }

  function onPeerError({ message }: Error, { host }: Peer): void {
    log(`The inbox at ${host} cannot be read. ${message} Trying again.`)
  }

  function logStart({ id, entries }: ActiveRun): void {
    log(`Run ${id} is working on ${itemsInWords(entries)}.`)
  }

  function logEnd(outcome: RunOutcome): void {
    log(outcomeInWords(outcome))
  }

  async function handleWithoutRun(handle: EntryHandler, entry: InboxEntry): Promise<void> {
    try {
      await withinTime(timeoutSeconds, signal, (limited) => handle(entry, limited.signal))
      log(`Handled ${itemsInWords([entry])}.`)
    } catch (error) {
      const why = signal.aborted ? 'Listening has stopped.' : reasonOf(error)
      log(`Left ${itemsInWords([entry])} in the inbox. ${why}`)
      throw error
    }
  }

  function handleInTime(run: ActiveRun, handle: RunHandler): Promise<void> {
    logStart(run)
    return withinTime(timeoutSeconds, run.signal, ({ limit }) => handle(limit(run)))
  }

  function serveEntries(handle: EntryHandler): Promise<void> {
    function handleEntry(entry: InboxEntry, run?: ActiveRun): Promise<void> {
      if (!run) return handleWithoutRun(handle, entry)
      return handleInTime(run, (limited) => handle(entry, limited.signal, limited))
    }
    const told = { onRunEnd: logEnd, onError: endIfHopeless, onPeerError }
    return serveInbox(guild, handleEntry, { ...options, ...told })
  }

  function serveModel(handle: RunHandler): Promise<void> {
    function onRunEnd(outcome: RunOutcome): void {
      logEnd(outcome)
      endIfHopeless(outcome.failure?.error)
    }
    const handleRun = (run: ActiveRun): Promise<void> => handleInTime(run, handle)
    return serveRuns(guild, handleRun, { ...options, drivesModel: true, onRunEnd })
  }

  const stopWatching = onClockJump(clock, () => {
    log('The clock jumped, as after a sleep. Connecting again.')
    void dropDeadConnections(guild)
  })
  try {
    while (!signal.aborted) {
      const serving =
        'handleRun' in worker ? serveModel(worker.handleRun) : serveEntries(worker.handleEntry)
      await serving.catch((error: unknown) => {
        if (!mayBeMended(error)) throw error
        log(`${error.message} Trying again.`)
        return pause(AFTER_TROUBLE_MS, signal)
      })
    }
  } finally {
    stopWatching()
  }
}
