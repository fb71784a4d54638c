import type { ActiveRun } from './active-run.js'
import { GuildClient } from './client.js'
import { type InboxEntry, inboxEntryOf } from './entry.js'
import type { RunStartPayloadFields } from './generated/types.js'
import { lastLook } from './run-operations.js'
import { askPermission } from './run-permission.js'
import type { RunReporter } from './run-reporter.js'

// The middle of a run: its items are read in full, and its handler is called.

export type StartedRun = NonNullable<RunStartPayloadFields['run']> & { token: string }

export interface Work {
  home: GuildClient
  run: StartedRun
  reporter: RunReporter
  secrets: readonly string[]
  budget: number | undefined
  /** Aborts when the work must stop, or is over. */
  signal: AbortSignal
}

/** An item may be withdrawn, or the run stopped, while the context is read. */
async function standingEntries({
  home,
  run,
  reporter,
  budget,
  signal,
}: Work): Promise<InboxEntry[]> {
  const options = { retries: Infinity, signal }
  const entries: InboxEntry[] = []
  for (const item of run.items) {
    entries.push(await inboxEntryOf(home, item, { ...options, budget, beside: entries }))
  }
  const now = await home.query(lastLook, { id: run.id }, options)
  reporter.hear(now)
  signal.throwIfAborted()
  const standing = now?.items.filter(({ withdrawnAt }) => !withdrawnAt) ?? []
  return entries.filter(({ item }) => standing.some(({ id }) => id === item.id))
}

/** If this look fails, the next report finds out why. */
function hearOfEnd({ home, run, reporter, signal }: Work): Promise<void> {
  return home.query(lastLook, { id: run.id }, { signal }).then(
    (now) => reporter.hear(now),
    () => {},
  )
}

function activeRun(work: Work, entries: InboxEntry[], client: () => GuildClient): ActiveRun {
  const { home, run, reporter, secrets, signal } = work
  return {
    id: run.id,
    token: run.token,
    get guild() {
      return client()
    },
    entries,
    taskId: run.task?.id,
    roomId: run.room?.id,
    onBehalfOfId: run.onBehalfOf?.id,
    attempt: run.attempt,
    signal,
    report: (entry) => reporter.transcript.add(entry),
    stream: (piece, source) => reporter.transcript.stream(piece, source),
    reportUsage: (totals) => reporter.setUsage(totals),
    async askPermission(question, withdrawn) {
      const either = withdrawn ? AbortSignal.any([signal, withdrawn]) : signal
      const asker = { guild: home, runId: run.id, secrets, signal: either }
      const { isAllowed, note } = await askPermission(question, asker)
      if (!isAllowed && note)
        reporter.transcript.add({ kind: 'NOTE', title: 'Not allowed', text: note })
      // A request also ends with its run, and a handler must not take that for a no and go on.
      if (!isAllowed && !either.aborted) await hearOfEnd(work)
      return isAllowed
    },
  }
}

/** It never rejects: a failure is part of the result. */
export async function doWork(
  work: Work,
  handle: (run: ActiveRun) => unknown,
): Promise<{ entries: InboxEntry[]; thrown?: { error: unknown } }> {
  let entries: InboxEntry[] = []
  // The client is made only on demand, since a home with a transport of its own has no address.
  let client: GuildClient | undefined
  function clientOfRun(): GuildClient {
    client ??= new GuildClient({ url: work.home.endpoint, token: work.run.token })
    return client
  }
  try {
    entries = await standingEntries(work)
    if (entries.length > 0) await handle(activeRun(work, entries, clientOfRun))
    return { entries }
  } catch (error) {
    return { entries, thrown: { error } }
  } finally {
    await client?.close()
  }
}
