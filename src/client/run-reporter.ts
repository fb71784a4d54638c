import type { UsageTotals } from './active-run.js'
import type { CallOptions, GuildClient } from './client.js'
import { ClientError, isTransient, Refused } from './errors.js'
import type { RunEntryInput, RunReportMutationVariables, RunUsageInput } from './generated/types.js'
import { mayBeMended } from './last-try.js'
import { pause } from './retries.js'
import { type RunState, report } from './run-operations.js'
import { stopReason } from './run-outcome.js'
import { TranscriptQueue } from './transcript-queue.js'

/** News is sent this often. A run with none reports half as often, and so hears of a stop. */
const TICK_MS = 1000

/** The guild gives a run up after this long without a report, and its items may go to another. */
const LOST_AFTER_MS = 90_000

/** How often a report is tried that fails while an empty one gets through. */
const MOST_BLOCKS = 3

const LARGEST_COUNT = 2 ** 31 - 1

function countOf(tokens: number | undefined): number | undefined {
  return tokens !== undefined && tokens >= 0
    ? Math.min(Math.round(tokens), LARGEST_COUNT)
    : undefined
}

/** A sum such as 0.013499999999999998 has more decimals than the guild takes. */
function costOf(cost: UsageTotals['cost']): RunUsageInput['cost'] {
  if (!cost || !(Number(cost.amount) >= 0) || String(cost.amount).trim() === '') return undefined
  return { amount: Number(cost.amount).toFixed(8), currency: cost.currency }
}

function isBadInput(error: unknown): error is ClientError {
  return error instanceof ClientError && ['INVALID_INPUT', 'BAD_USER_INPUT'].includes(error.code)
}

/** Sends a run's transcript and usage in batches, keeps the run alive, and hears when it has ended. */
export class RunReporter {
  readonly transcript: TranscriptQueue
  readonly #guild: GuildClient
  readonly #id: string
  readonly #stop = new AbortController()
  /** A batch is sent unchanged until it is answered, so that the guild can tell a repeat. */
  #batch: RunEntryInput[] = []
  #entriesBefore = 0
  #usage: RunUsageInput | undefined
  #isUsageNew = false
  #hasEnded = false
  #blocks = 0

  constructor(guild: GuildClient, id: string, secrets: readonly string[]) {
    this.#guild = guild
    this.#id = id
    this.transcript = new TranscriptQueue(secrets)
  }

  /** Aborts once the run has ended in the guild, or must be taken to have. */
  get stopped(): AbortSignal {
    return this.#stop.signal
  }

  /** Whether the guild itself has said that the run is over. */
  get hasEnded(): boolean {
    return this.#hasEnded
  }

  setUsage({ cost, inputTokens, outputTokens }: UsageTotals): void {
    this.#usage = {
      cost: costOf(cost) ?? this.#usage?.cost,
      inputTokens: countOf(inputTokens) ?? this.#usage?.inputTokens,
      outputTokens: countOf(outputTokens) ?? this.#usage?.outputTokens,
    }
    this.#isUsageNew = true
  }

  /** Reports until the work is over or the run has stopped. It never rejects. */
  async keepReporting(over: AbortSignal): Promise<void> {
    const signal = AbortSignal.any([over, this.stopped])
    let heardAt = Date.now()
    let failures = 0
    for (;;) {
      await pause(TICK_MS, signal)
      if (!this.#hasNews) await pause(TICK_MS, signal)
      if (signal.aborted) return
      try {
        await this.#send({ retries: 0, signal })
        heardAt = Date.now()
        failures = 0
      } catch (error) {
        if (signal.aborted) return
        if (!isTransient(error) && !mayBeMended(error)) return this.#stop.abort(error)
        failures += 1
        // One failure is not enough, since a change of the clock may have made it seem late.
        if (failures > 1 && Date.now() - heardAt > LOST_AFTER_MS) {
          return this.#stop.abort(
            new Error(`The guild has not heard of the run for 90 s. ${error.message}`),
          )
        }
        await pause((error.retryAfterSeconds ?? 0) * 1000, signal)
      }
    }
  }

  /** Sends all that is left. The guild takes it even if the run has ended. */
  async flush(options: CallOptions): Promise<void> {
    this.transcript.endStreams()
    while (this.#hasNews) await this.#send(options)
  }

  /** Stops the work if the guild says that the run has ended. */
  hear(run: RunState | null | undefined): void {
    if (run?.status === 'RUNNING') return
    this.#hasEnded = true
    this.#stop.abort(new Error(stopReason(run?.cause)))
  }

  get #hasNews(): boolean {
    return this.#batch.length > 0 || !this.transcript.isEmpty || this.#isUsageNew
  }

  async #send(options: CallOptions): Promise<void> {
    if (this.#batch.length === 0) this.#batch = this.transcript.take()
    const usage = this.#isUsageNew ? this.#usage : undefined
    const entries = this.#batch
    try {
      await this.#report({ entries, entriesBefore: this.#entriesBefore, usage }, options)
    } catch (error) {
      if (!usage && entries.length === 0) throw error
      if (isBadInput(error)) return this.#dropRefused(error, usage !== undefined)
      if (!mayBeMended(error)) throw error
      // A proxy may turn a report away for its size or its words, and let an empty one through.
      await this.#report({}, options)
      this.#blocks += 1
      if (this.#blocks >= MOST_BLOCKS) this.#dropRefused(error, entries.length === 0)
      return
    }
    this.#blocks = 0
    this.#entriesBefore += this.#batch.length
    this.#batch = []
    if (usage === this.#usage) this.#isUsageNew = false
  }

  async #report(news: Omit<RunReportMutationVariables, 'id'>, options: CallOptions): Promise<void> {
    // `mutate` would not send it again, since it has no idempotency key.
    const payload = await this.#guild.query(report, { id: this.#id, ...news }, options)
    const [refusal] = payload.userErrors
    if (refusal && refusal.code !== 'INVALID_TRANSITION') throw new Refused(refusal, payload)
    this.hear(payload.run)
  }

  /** What the guild will never take must not keep the rest back, nor end the run. */
  #dropRefused({ message }: ClientError, hadUsage: boolean): void {
    const isOwnNote = this.#batch.every(({ title }) => title === 'Not recorded')
    if (hadUsage) {
      this.#usage = undefined
      this.#isUsageNew = false
    } else {
      this.#batch = []
    }
    if (hadUsage || !isOwnNote)
      this.transcript.add({ kind: 'NOTE', title: 'Not recorded', text: message })
  }
}
