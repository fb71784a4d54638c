import type { GuildClient } from './client.js'
import type { InboxEntry } from './entry.js'

/** A piece of a run's transcript. */
export interface TranscriptEntry {
  /** OUTPUT by default. */
  kind?:
    | 'PROMPT'
    | 'MESSAGE'
    | 'THOUGHT'
    | 'TOOL_CALL'
    | 'TOOL_RESULT'
    | 'DIFF'
    | 'OUTPUT'
    | 'ERROR'
    | 'NOTE'
  /** The tool's name, or the path of a diff. */
  title?: string
  text: string
}

/** What this run has used so far. It is never the total of a longer conversation. */
export interface UsageTotals {
  cost?: { amount: string | number; currency: string }
  inputTokens?: number
  outputTokens?: number
}

export interface PermissionQuestion {
  kind: 'EXECUTE' | 'EDIT' | 'READ' | 'FETCH' | 'OTHER'
  title: string
  /** The exact command, the absolute paths, the address, or the tool's name. */
  targets?: string[]
  directory?: string
  /** The diff, or the tool's raw input. */
  detail?: string
}

/** One waking of an agent, as its handler sees it. */
export interface ActiveRun {
  readonly id: string
  /** The agent's token for this run. It ends with the run. */
  readonly token: string
  /** A client under that token, so that the audit names the run of each act. */
  readonly guild: GuildClient
  /** The items that the run has claimed, oldest first. They are all of one room. */
  readonly entries: readonly InboxEntry[]
  readonly taskId: string | undefined
  readonly roomId: string | undefined
  readonly onBehalfOfId: string | undefined
  /** 1, plus the failures that its items have had. */
  readonly attempt: number
  /** Aborts when the work must stop. Its reason is an error that says why. */
  readonly signal: AbortSignal
  /** Adds a whole entry to the transcript. It is sent with the next batch. */
  report(entry: TranscriptEntry): void
  /**
   * Adds a piece of streamed text. Pieces of one kind and title that follow each other are joined,
   * and a token is scrubbed even if it is split between them. Give a `source` to each of several
   * streams that take turns, such as a program's two outputs.
   */
  stream(piece: TranscriptEntry, source?: string): void
  reportUsage(totals: UsageTotals): void
  /** Asks the agent's owner or sponsor, and waits until the run or `signal` ends. Only a yes is true. */
  askPermission(question: PermissionQuestion, signal?: AbortSignal): Promise<boolean>
}

export type FailureKind = 'ERROR' | 'SIGN_IN' | 'QUOTA' | 'INTERRUPTED'

/**
 * A handler throws this to say how its run failed. SIGN_IN parks the items at once, QUOTA makes the
 * agent wait, and INTERRUPTED gives the items back. Any other error counts as ERROR, of which the
 * third parks them.
 */
export class RunFailure extends Error {
  override name = 'RunFailure'
  readonly kind: FailureKind
  readonly retryAfterSeconds: number | undefined

  constructor(message: string, how: { kind?: FailureKind; retryAfterSeconds?: number } = {}) {
    super(message)
    this.kind = how.kind ?? 'ERROR'
    this.retryAfterSeconds = how.retryAfterSeconds
  }
}
