import type { CallOptions, GuildClient } from '../../client/client.js'
import { queries } from '../../client/generated/operations.js'
import type { RunEntryFields, RunFields } from '../../client/generated/types.js'
import { operation } from '../../client/operation.js'
import { pause } from '../../client/retries.js'
import type { RunState } from '../../client/run-words.js'
import { EXIT, found } from '../failure.js'
import { invocation } from '../invocation.js'
import { note } from '../terminal/output.js'
import { requestInFull } from './permission-view.js'
import { TranscriptLayout } from './run-transcript.js'
import { runEnding, runInALine, TRANSCRIPT_IS_CUT, TRANSCRIPT_IS_PRIVATE } from './run-views.js'
import { type CommandSession, type Page, stopSignal } from './session.js'

interface Progress extends Pick<RunState, 'status'> {
  pendingApprovals: { id: string }[]
  entries: Page<RunEntryFields>
}

const PROGRESS = operation<Progress | null, { id: string; after?: string | null }>(
  `query RunProgress($id: ID!, $after: String) { run(id: $id) {
    status pendingApprovals { id }
    entries(first: 200, after: $after) {
      nodes { number kind title text createdAt } pageInfo { hasNextPage endCursor } } } }`,
)

const POLL_MS = 1000

/** Reads a run's transcript from its start, and then whatever is new at each call. */
export function progressReader(
  guild: GuildClient,
  id: string,
  options: CallOptions = {},
): () => Promise<Omit<Progress, 'entries'> & { entries: RunEntryFields[] }> {
  let after: string | null | undefined
  return async () => {
    const entries: RunEntryFields[] = []
    for (;;) {
      const run = found(await guild.query(PROGRESS, { id, after }, options), `run ${id}`)
      const { nodes, pageInfo } = run.entries
      entries.push(...nodes)
      after = pageInfo.endCursor ?? after
      if (!pageInfo.hasNextPage || nodes.length === 0) return { ...run, entries }
    }
  }
}

async function follow(
  { guild, output }: CommandSession,
  id: string,
  options: { retries: number; signal: AbortSignal },
): Promise<RunFields> {
  const readOn = progressReader(guild, id, options)
  const layout = new TranscriptLayout()
  const shown = new Set<string>()
  for (let hasEnded = false; ; ) {
    const { status, entries, pendingApprovals } = await readOn()
    // An unfinished line waits one round for its end.
    const mayGoOn = entries.length > 0 && pendingApprovals.length === 0 && !hasEnded
    const lines = [...layout.add(entries), ...(mayGoOn ? [] : layout.flush())]
    output.events(
      entries.map((entry) => ({ entry })),
      lines.join('\n'),
    )
    // The last entries may have come between the reads of the status and of the transcript.
    if (hasEnded) return found(await guild.query(queries.run, { id }, options), `run ${id}`)
    hasEnded = status !== 'RUNNING'

    for (const pending of pendingApprovals.filter((each) => !shown.has(each.id))) {
      shown.add(pending.id)
      const approval = await guild.query(queries.approval, pending, options)
      if (approval) output.event({ approval }, `\n${requestInFull(approval)}\n`)
    }
    if (!hasEnded) await pause(POLL_MS, options.signal)
  }
}

export async function watchRun(session: CommandSession, id: string): Promise<void> {
  const { guild, output } = session
  const start = found(await guild.query(queries.run, { id }), `run ${id}`)
  const signal = stopSignal()
  if (start.status === 'RUNNING') {
    note(`${runInALine(start)}. Ctrl-C stops the watching, and not the run.`)
  }
  if (!start.showsDetails) note(TRANSCRIPT_IS_PRIVATE)

  try {
    const run = await follow(session, id, { retries: Infinity, signal })
    if (run.isTranscriptCut) note(TRANSCRIPT_IS_CUT)
    output.event({ run: { ...run, entries: undefined } }, `\n${runEnding(run)}`)
    if (run.status !== 'SUCCEEDED') invocation().exitCode = EXIT.failed
  } catch (error) {
    if (!signal.aborted) throw error
  }
}
