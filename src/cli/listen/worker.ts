import type { ActiveRun } from '../../client/active-run.js'
import type { InboxEntry } from '../../client/inbox.js'

// A handler does its work, or throws. It must throw if it gave up because its signal aborted. A
// `SetupError` says that no later try can succeed either, and ends the listener.

/** There is no run for a member's item, or for one at a peer. */
export type EntryHandler = (
  entry: InboxEntry,
  signal: AbortSignal,
  run?: ActiveRun,
) => Promise<void>

export type RunHandler = (run: ActiveRun) => Promise<void>

/**
 * What a listener wakes: something that takes one item at a time, or a model, which takes all that
 * waits in a room of the home guild. `program` names it on its runs.
 */
export type Worker =
  { program: string; handleEntry: EntryHandler } | { program: string; handleRun: RunHandler }
