import { RunFailure } from './active-run.js'
import type { CallOptions, GuildClient } from './client.js'
import { ClientError, Refused } from './errors.js'
import { acknowledge, markRead, nullIfGone } from './inbox.js'
import type { Operation } from './operation.js'
import { complete, type Ending, fail, type RecordedRun, recordedRun } from './run-operations.js'
import type { RunOutcome } from './run-outcome.js'
import { scrub } from './scrub.js'
import { sendable, startOf } from './transcript-queue.js'

// The end of a run, as the guild is told of it. Each step is safe to repeat.

const LONGEST_REASON = 2000

/** The pause before the second try is short, for a mere hiccup. The third failure parks the items. */
const PAUSE_SECONDS = { first: 2, later: 20 }

function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).trim() || 'The handler failed.'
}

export function asFailure(error: unknown): RunFailure {
  return new RunFailure(messageOf(error), error instanceof RunFailure ? error : {})
}

/** What a handler throws once it has been told to stop is no fault of its items. */
export function interruptionOf(
  stopped: AbortSignal,
  loopEnded: AbortSignal,
): RunFailure | undefined {
  if (!stopped.aborted && !loopEnded.aborted) return undefined
  const why = stopped.aborted ? messageOf(stopped.reason) : 'Listening has stopped.'
  return new RunFailure(why, { kind: 'INTERRUPTED' })
}

export interface EndOptions extends CallOptions {
  /** Whether the run is known to be over. Ending it again would only leave a refusal in the audit. */
  hasEnded: boolean
}

/** Ends a run if it still goes on, and returns it as the guild has recorded it. */
async function endRun<Variables extends { id: string }>(
  guild: GuildClient,
  ending: Operation<Ending, Variables>,
  variables: Variables,
  { hasEnded, ...options }: EndOptions,
): Promise<RecordedRun | undefined> {
  try {
    if (!hasEnded) return (await guild.mutate(ending, variables, options)).run ?? undefined
  } catch (error) {
    if (!(error instanceof Refused && error.code === 'INVALID_TRANSITION')) throw error
  }
  return (await guild.query(recordedRun, { id: variables.id }, options)) ?? undefined
}

export function failRun(
  guild: GuildClient,
  { id, attempt }: { id: string; attempt: number },
  { message, kind, retryAfterSeconds: asked }: RunFailure,
  { secrets, ...options }: EndOptions & { secrets: readonly string[] },
): Promise<RecordedRun | undefined> {
  const reason = startOf(sendable(scrub(message, secrets)), LONGEST_REASON)
  const usual = kind === 'ERROR' ? PAUSE_SECONDS[attempt > 1 ? 'later' : 'first'] : undefined
  const isWait = asked !== undefined && asked > 0
  const retryAfterSeconds = isWait ? Math.min(Math.ceil(asked), 86_400) : usual
  const failure = { id, reason, kind, retryAfterSeconds }
  return endRun(guild, fail, failure, options)
}

/**
 * A handler's return means that its item is done with, so that is acknowledged even if the run was
 * lost or its task is untouched. A model's items are left for the guild to judge.
 */
export async function completeRun(
  guild: GuildClient,
  { id, entries }: Pick<RunOutcome, 'id' | 'entries'>,
  { drivesModel, ...options }: EndOptions & { drivesModel: boolean },
): Promise<RecordedRun | undefined> {
  if (!drivesModel) {
    for (const { ackId } of entries) await acknowledge(guild, ackId, options).catch(nullIfGone)
  }
  const recorded = await endRun(guild, complete, { id }, options)
  // If the items come again, their next run needs the same messages.
  if (drivesModel && recorded?.status === 'SUCCEEDED') {
    for (const { ackId } of entries) await markRead(guild, ackId, options)
  }
  // The work was done, and only the news of it came too late. A message must not be answered twice.
  if (drivesModel && recorded?.status === 'LOST') {
    for (const { ackId } of entries.filter(({ item }) => !item.task)) {
      await acknowledge(guild, ackId, options).catch(nullIfGone)
    }
  }
  return recorded
}

/** After a restore from a backup, the guild may not know the run. */
export function undefinedIfUnknown(error: unknown): undefined {
  if (error instanceof ClientError && error.code === 'NOT_FOUND') return undefined
  throw error
}
