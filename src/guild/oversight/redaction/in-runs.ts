// A run's transcript and error are its own side's text, and may also repeat whatever the agent has read.

import type { Sql } from '../../../platform/database/client.js'
import type { Message } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import { runSql } from '../../../platform/database/statements.js'
import { mapQuotes, quoted, quotesIn, REDACTED } from '../../../platform/text.js'
import type { Erasure } from './erasure.js'
import { SHORTEST_PASSAGE } from './erasure.js'
import type { Written } from './place.js'
import { rewriteAll } from './quotations.js'

const { sql, raw } = Prisma

/** `runs` is a condition on the alias `run`. `runId` is the column of `stored` that names the run. */
function ofRuns(runs: Prisma.Sql, runId: string): Omit<Written, 'table' | 'columns'> {
  const ofItsRun = (column: string): string =>
    `(SELECT ${column} FROM runs AS run JOIN agents AS agent ON agent.id = run.agent_id WHERE run.id = stored.${runId})`
  const authors = ['agent.id', 'run.on_behalf_of_id', 'coalesce(owner_id, sponsor_id)']
  return {
    where: sql`stored.${raw(runId)} IN (SELECT id FROM runs AS run WHERE ${runs})`,
    authors: raw(authors.map(ofItsRun).join(', ')),
    readers: 'few',
  }
}

export function writtenInRuns(runs: Prisma.Sql): Written[] {
  return [
    { ...ofRuns(runs, 'id'), table: 'runs', columns: ['reason', 'program'] },
    { ...ofRuns(runs, 'run_id'), table: 'run_entries', columns: ['title', 'text'] },
    // The notice of a failure quotes the start of its error.
    { ...ofRuns(runs, 'subject_id'), table: 'inbox_items', columns: ['summary'] },
  ]
}

/** Erases a text from what these runs repeated of it. Prompts and tools' results hold it as JSON. */
export async function eraseInRuns(tx: Sql, runs: Prisma.Sql, erasure: Erasure): Promise<void> {
  const asJson = (text: string): string => quoted(text).slice(1, -1)
  const needles = [...new Set(erasure.needles.flatMap((needle) => [needle, asJson(needle)]))]
  function rewrite(text: string): string {
    const isQuoted = quotesIn(text).some((quote) => erasure.rewrite(quote) !== quote)
    return erasure.rewrite(isQuoted ? mapQuotes(text, (quote) => erasure.rewrite(quote)) : text)
  }
  for (const texts of writtenInRuns(runs)) await rewriteAll(tx, texts, needles, rewrite)
  // Whoever has such a transcript on screen learns from this that they must read it again.
  await runSql(tx)`
    UPDATE run_entries SET redacted_at = clock_timestamp()
    WHERE run_id IN (SELECT id FROM runs AS run WHERE ${runs})
      AND strpos(concat(title, text), ${REDACTED}) > 0`
}

/**
 * A prompt may hold a message shortened or in pieces, so that of a run which was woken by it goes whole.
 * In the other runs that could have read it, its text is looked for.
 */
export async function eraseMessageInRuns(tx: Sql, message: Message): Promise<void> {
  const { id, roomId, sentAt, text } = message
  const runs = sql`run.room_id = ${roomId}::uuid
    AND (run.ended_at IS NULL OR run.ended_at >= ${sentAt}::timestamptz)`
  await runSql(tx)`
    UPDATE run_entries SET text = ${REDACTED}, redacted_at = clock_timestamp()
    WHERE kind = 'PROMPT' AND run_id IN (
      SELECT id FROM runs AS run
      WHERE ${runs} AND item_ids && ARRAY(SELECT id FROM inbox_items WHERE message_id = ${id}::uuid))`
  if (text.length < SHORTEST_PASSAGE) return
  const rewrite = (copy: string): string => copy.replaceAll(text, REDACTED)
  await eraseInRuns(tx, runs, { needles: [text], rewrite })
}
