import { validate as isUuid, NIL as NOBODY } from 'uuid'
import type { Sql } from '../../../platform/database/client.js'
import { Prisma } from '../../../platform/database/models.js'
import { querySql, runSql } from '../../../platform/database/statements.js'
import {
  quotationsOf,
  type SealedText,
  withoutQuotations,
} from '../../../platform/events/erasable.js'
import { mapQuotes, quoted, REDACTED } from '../../../platform/text.js'
import { commands } from '../../kernel/command.js'
import { declaredArgument, namedById } from '../../kernel/declared-input.js'
import { mapTexts, SHORTEST_PASSAGE } from './erasure.js'
import type { RedactionScope } from './place.js'
import { type FoundRow, findTexts, holdsAny, rewritten, type Texts, writeTexts } from './rows.js'

// This file erases the copies that the guild itself makes of a text by quoting it.

const { sql } = Prisma

export type QuotingEntry = SealedText &
  Pick<FoundRow, 'authorIds' | 'writtenForId'> & { position: string }

/** The entries of a place, and of its approvals, that hold one of the needles. */
export async function findEntries(
  tx: Sql,
  place: RedactionScope,
  needles: string[],
): Promise<QuotingEntry[]> {
  const ofApprovals = sql`(delegation_id, data ->> 'approvalId') IN (
    SELECT delegation_id, id::text FROM approvals AS stored WHERE ${place.approvals})`
  // A summary holds its quotations as JSON, so they are escaped twice in the JSON that is searched.
  const forms = needles.flatMap((needle) => [needle, quoted(needle).slice(1, -1)])
  const text = sql`jsonb_build_array(summary, data #> '{subject,title}')`
  const reads = [...place.entries, ofApprovals].map(
    (condition) => sql`
      SELECT position, summary, data, text_seals AS "textSeals", original_text AS "originalText",
        ARRAY[coalesce((SELECT root_id FROM workers WHERE id = actor_id), actor_id)::text] AS "authorIds",
        on_behalf_of_id AS "writtenForId"
      FROM events WHERE ${condition} AND ${holdsAny(text, forms)}`,
  )
  return querySql<QuotingEntry[]>(tx)`${Prisma.join(reads, ' UNION ')}`
}

/**
 * The parts of an entry that may be its author's own text. An entry without seals may hold such
 * text outside quotation marks too.
 */
export function textsIn(entry: QuotingEntry): string[] {
  return entry.textSeals ? quotationsOf(entry) : [...quotationsOf(entry), entry.summary]
}

export async function eraseInEntries(
  tx: Sql,
  entries: QuotingEntry[],
  erased: Set<string>,
): Promise<number> {
  const changed = entries.flatMap((entry) => {
    const text = withoutQuotations(entry, erased)
    return text ? { ...text, position: entry.position } : []
  })
  return runSql(tx)`/* eraseInEntries */
    UPDATE events SET summary = erased.summary, data = erased.data,
      text_seals = erased."textSeals", original_text = erased."originalText"
    FROM jsonb_to_recordset(${JSON.stringify(changed)}::jsonb)
      AS erased (position bigint, summary text, data jsonb, "textSeals" jsonb, "originalText" jsonb)
    WHERE events.position = erased.position`
}

export async function rewriteAll(
  tx: Sql,
  texts: Texts,
  needles: string[],
  rewrite: (text: string) => string,
): Promise<void> {
  const found = await findTexts(tx, texts, needles)
  await writeTexts(
    tx,
    texts,
    rewritten(found, (value) => mapTexts(value, rewrite)),
  )
}

export async function eraseInSentences(
  tx: Sql,
  place: RedactionScope,
  erased: Set<string>,
): Promise<void> {
  if (erased.size === 0) return
  const ofApprovals = sql`stored.approval_id IN (SELECT id FROM approvals AS stored WHERE ${place.approvals})`
  const sentences = [
    ...place.sentences,
    { table: 'approvals', columns: ['summary', 'error_message'], where: place.approvals },
    { table: 'inbox_items', columns: ['summary'], where: ofApprovals },
  ]
  const quotes = [...erased].map(quoted)
  for (const texts of sentences) {
    await rewriteAll(tx, texts, quotes, (sentence) =>
      mapQuotes(sentence, (quotation) => (erased.has(quotation) ? REDACTED : quotation)),
    )
  }

  await eraseUnquoted(tx, place, [...erased])
}

/** The commands that choose one of a quest's roles, and so repeat a name that its publisher wrote. */
function commandsChoosingARole(): string[] {
  return [...commands.values()]
    .filter((command) => namedById(command) === 'quest' && declaredArgument(command, 'role'))
    .map(({ name }) => name)
}

/** A request's choice of role, and a notice for a chat, hold a name without quotation marks. */
async function eraseUnquoted(tx: Sql, place: RedactionScope, erased: string[]): Promise<void> {
  const names = erased.filter((name) => name.length >= SHORTEST_PASSAGE)
  const withoutNames = (text: string): string =>
    names.reduce((rest, name) => rest.replaceAll(name, REDACTED), text)
  const where = sql`${place.approvals} AND stored.action = ANY (${commandsChoosingARole()}::text[])`
  await rewriteAll(tx, { table: 'approvals', where, columns: ['arguments'] }, names, (text) =>
    names.includes(text) ? REDACTED : text,
  )
  await rewriteAll(tx, { table: 'approvals', where, columns: ['revision'] }, names, withoutNames)

  const ofLanes = sql`stored.lane_id IN (
    SELECT lane.id FROM chat_lanes AS lane JOIN chat_groups AS bound
      ON bound.app_id = lane.app_id AND bound.chat_id = lane.address
    WHERE bound.party_id = ANY (${place.partyIds}::uuid[]))`
  const notices = { table: 'chat_deliveries', columns: ['content'], where: ofLanes }
  await rewriteAll(tx, notices, names, withoutNames)
}

/**
 * The answer that is stored under an idempotency key may quote erased text, in a warning or an
 * error. This blanks those in the answers that hold a needle. The chat bridge's own commands store
 * theirs under `NOBODY`.
 */
export async function eraseInAnswers(
  tx: Sql,
  ownerIds: string[],
  needles: string[],
): Promise<void> {
  const forms = needles.flatMap((needle) => [needle, quoted(needle).slice(1, -1)])
  const where = sql`stored.result LIKE '{%' AND stored.owner_id IN (
    SELECT unnest(${[NOBODY, ...ownerIds]}::uuid[])
    UNION SELECT id FROM workers WHERE root_id = ANY (${ownerIds}::uuid[]))`
  const blank = (key: string, value: unknown): unknown =>
    ['message', 'name'].includes(key) && typeof value === 'string' && !isUuid(value)
      ? REDACTED
      : value
  await rewriteAll(tx, { table: 'idempotency_keys', columns: ['result'], where }, forms, (answer) =>
    JSON.stringify(JSON.parse(answer), blank),
  )
}
