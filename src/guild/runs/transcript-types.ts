import { later } from '../../platform/clock.js'
import type { Sql } from '../../platform/database/client.js'
import type { RunEntry } from '../../platform/database/models.js'
import { querySql } from '../../platform/database/statements.js'
import { builder, enumType } from '../kernel/graphql/builder.js'
import { connectionOf, nestedRows, pageArgs } from '../kernel/graphql/connections.js'
import { BY_SEQUENCE, windowOf } from '../kernel/graphql/paging.js'
import { showsDetails } from './access.js'
import { TRANSCRIPT, TRANSCRIPT_DAYS, TRANSCRIPT_LIFE } from './transcript.js'

const RunEntryKindType = enumType(
  'RunEntryKind',
  'What a piece of a transcript is. Expect new values.',
  {
    PROMPT: 'What the agent was told.',
    MESSAGE: 'What it said.',
    THOUGHT: 'What it thought.',
    TOOL_CALL: 'A tool that it called, with the input.',
    TOOL_RESULT: 'What a tool gave back.',
    DIFF: 'A change to a file, as a unified diff.',
    OUTPUT: 'What a program printed.',
    ERROR: 'Something that went wrong.',
    NOTE: 'A word from its listener.',
  },
)

builder.objectType('RunEntry', {
  description: "A piece of a run's transcript.",
  fields: (t) => ({
    number: t.exposeInt('sequence', { description: 'Its place in the transcript, from 1.' }),
    kind: t.expose('kind', { type: RunEntryKindType, description: 'What it is.' }),
    title: t.exposeString('title', {
      nullable: true,
      description: "A tool's name, or the path of a diff.",
    }),
    text: t.exposeString('text', { description: 'Its text, with tokens scrubbed.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was reported.' }),
  }),
})

const RunEntryConnection = connectionOf('RunEntry')

async function readRedactionTimes(sql: Sql, runIds: string[]): Promise<Map<string, Date>> {
  const rows = await querySql<{ id: string; at: Date }[]>(sql)`/* readRedactionTimes */
    SELECT run_id AS id, max(redacted_at) AS at FROM run_entries
    WHERE run_id = ANY (${runIds}::uuid[]) AND redacted_at IS NOT NULL GROUP BY run_id`
  return new Map(rows.map(({ id, at }) => [id, at]))
}

builder.objectFields('Run', (t) => ({
  entries: t.field({
    type: RunEntryConnection,
    description: `Its transcript, which is kept for ${TRANSCRIPT_DAYS} days. To watch it, ask again with \`after\`. A detail.`,
    args: pageArgs(t.arg),
    async resolve(run, args, context) {
      const window = windowOf(BY_SEQUENCE, args)
      if (!(await showsDetails(context, run))) return window.toPage([])
      const createdAt = { gt: later(context.guild.clock(), -TRANSCRIPT_LIFE) }
      const read = async (runId: string): Promise<[string, RunEntry[]]> => [
        runId,
        await context.sql.runEntry.findMany(window.slice({ runId, createdAt })),
      ]
      // A page can be a megabyte, so each run's is read by itself, within the answer's budget.
      const list = { name: `Run.entries ${run.id}`, args, parentId: run.id }
      return window.toPage(await nestedRows(context, list, (ids) => Promise.all(ids.map(read))))
    },
  }),
  transcriptRedactedAt: t.field({
    type: 'DateTime',
    nullable: true,
    description:
      'When this changes, a redaction may have changed entries that you have read. A detail.',
    async resolve(run, _args, context) {
      if (!(await showsDetails(context, run))) return null
      return context.batch('Run.transcriptRedactedAt', run.id, (ids) =>
        readRedactionTimes(context.sql, ids),
      )
    },
  }),
  isTranscriptCut: t.boolean({
    description: `Whether its transcript reached ${TRANSCRIPT.entries} entries or ${TRANSCRIPT.bytes} bytes. After that only errors were kept. A detail.`,
    resolve: async (run, _args, context) => run.isTranscriptCut && showsDetails(context, run),
  }),
}))
