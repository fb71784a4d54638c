import type { ActiveRun } from './active-run.js'
import type { GuildClient } from './client.js'
import { ClientError } from './errors.js'
import { Failures } from './handler-failures.js'
import { acknowledge, type InboxEntry, inboxEntryOf, nullIfGone } from './inbox.js'
import { insist } from './last-try.js'
import { BRIEF_PAUSE_MS, isStillWaiting, nextItem } from './next-item.js'
import { Obstacles } from './obstacles.js'
import { operation } from './operation.js'
import type { Peer } from './peer.js'
import { atEachPeer } from './peer-inbox.js'
import { pause } from './retries.js'
import { type RunLoop, type RunOptions, takeWork, waitForWork } from './run-loop.js'

export interface InboxLoopOptions extends RunOptions {
  /** Ends the loop, once the handler that is running has returned. It aborts that run's signal. */
  signal?: AbortSignal
  /** The most characters in each entry, as JSON. */
  budget?: number
  /** Called when the handler throws. By default the error is written to the console. */
  onError?: (error: unknown, entry: InboxEntry) => void
  /**
   * Called when a peer's inbox can no longer be read. By default that is written to the console.
   */
  onPeerError?: (error: ClientError, peer: Peer) => void
}

const runStarter = {
  ...operation<{ viewer?: { classification?: string } | null; currentRun?: unknown }>(
    'query RunStarter { viewer { ... on Agent { classification } } currentRun { id } }',
  ),
  wholeData: true,
}

/** Only a guild's own agent has runs, not within another run, and not where the guild is too old. */
async function startsRuns(guild: GuildClient, signal: AbortSignal): Promise<boolean> {
  if (guild.peer) return false
  try {
    const { viewer, currentRun } = await guild.query(runStarter, {}, { retries: Infinity, signal })
    return !currentRun && !!viewer?.classification && viewer.classification !== 'GUEST'
  } catch (error) {
    if (error instanceof ClientError && error.code === 'GRAPHQL_VALIDATION_FAILED') return false
    throw error
  }
}

function logPeerError(error: ClientError, { host }: Peer): void {
  console.error(`The inbox at ${host} cannot be read: ${JSON.stringify(error.message)}`)
}

/**
 * Calls the handler for each item, one at a time and each guild's oldest first, and acknowledges
 * the item once the handler has returned. If the handler throws, that item comes again later,
 * unless it has been withdrawn or parked. Each of an agent's items at home is a run, which the
 * handler gets too. The loop outlasts any outage, a suspension and whatever a peer does. It rejects
 * only for what waiting cannot mend, such as a revoked token.
 */
export async function serveInbox(
  home: GuildClient,
  handle: (entry: InboxEntry, run?: ActiveRun) => unknown,
  given: InboxLoopOptions = {},
): Promise<void> {
  const { budget, onError = (error) => console.error(error), onPeerError = logPeerError } = given
  const failed = new AbortController()
  const ended = AbortSignal.any([given.signal ?? home.signal, home.signal, failed.signal])
  const obstacles = new Obstacles(home, ended, given.onObstacle)
  const failuresAt = new WeakMap<GuildClient, Failures>()
  let lastTurn: Promise<unknown> = Promise.resolve()

  /** The guilds take turns only at the handler, so none waits for another's long poll. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const turn = lastTurn.then(() => (ended.aborted ? undefined : work()))
    lastTurn = turn.catch(() => {})
    return turn
  }

  /** An `onError` that throws ends the loop, whichever guild the item is in. */
  function tellOf(error: unknown, entry: InboxEntry): void {
    try {
      onError(error, entry)
    } catch (fatal) {
      failed.abort(fatal)
    }
  }

  const runs: RunLoop = {
    ...given,
    home,
    obstacles,
    signal: ended,
    mostItems: 1,
    async handle(run) {
      for (const entry of run.entries) {
        run.report({ kind: 'PROMPT', text: entry.item.summary })
        await handle(entry, run)
      }
    },
    onRunEnd(outcome) {
      given.onRunEnd?.(outcome)
      const [entry] = outcome.entries
      if (entry && outcome.failure) tellOf(outcome.failure.error, entry)
    },
  }

  async function runRound(): Promise<void> {
    await waitForWork(runs)
    await inTurn(() => takeWork(runs))
  }

  async function wasHandled(entry: InboxEntry, failures: Failures): Promise<boolean> {
    try {
      await handle(entry)
    } catch (error) {
      failures.add(entry.item.id)
      tellOf(error, entry)
      return false
    }
    failures.forget(entry.item.id)
    return true
  }

  /** Without runs, the guild neither claims an item nor counts its failures. */
  async function itemRound(guild: GuildClient, signal: AbortSignal): Promise<void> {
    const reading = { retries: guild === home ? Infinity : 0, signal }
    const failures = failuresAt.get(guild) ?? new Failures()
    failuresAt.set(guild, failures)
    const found = await nextItem(guild, failures, reading)
    if (!found) return
    const entry = await inboxEntryOf(guild, found.item, { budget, ...reading })
    const isHandled = await inTurn(async () => {
      // If this check fails, the next round reads the item again, and waits out or reports the
      // trouble.
      const stands = await isStillWaiting(guild, found, signal).catch(() => false)
      return stands && !ended.aborted && wasHandled(entry, failures)
    })
    if (!isHandled) return pause(BRIEF_PAUSE_MS, signal)
    await insist(signal, (options) => acknowledge(guild, entry.ackId, options)).catch(nullIfGone)
  }

  const abroad = atEachPeer(home, { signal: ended, round: itemRound, onPeerError })
  try {
    const hasRuns = await obstacles.outlastSuspension(() => startsRuns(home, ended))
    const round = hasRuns ? runRound : () => itemRound(home, ended)
    while (!ended.aborted) await obstacles.outlastSuspension(round)
  } catch (error) {
    if (!ended.aborted) failed.abort(error)
  }
  await abroad
  failed.signal.throwIfAborted()
}
