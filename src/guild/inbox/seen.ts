import type { Sql } from '../../platform/database/client.js'
import type { InboxItem } from '../../platform/database/models.js'
import { querySql, runSql } from '../../platform/database/statements.js'
import { slice } from '../kernel/deciding/slices.js'
import type { Holding } from '../kernel/rights.js'
import type { Step } from '../kernel/step.js'
import { lockInboxOf } from './inbox-locks.js'
import type { InboxKind } from './kinds.js'
import { SQL_STILL_WAITS } from './still-waits.js'

// The guild notes which items their recipients have read. If a request is taken back, only someone
// who has read it needs to be told to stop.

type Readable = Pick<InboxItem, 'id' | 'subjectId' | 'seenAt'>

/**
 * Marks items as seen, and must be called before they are handed out. It leaves out any that was
 * withdrawn meanwhile, so nobody reads an item that the guild takes for unread.
 */
export async function markSeen<Item extends Readable>(
  sql: Sql,
  items: readonly Item[],
  now: Date,
): Promise<Item[]> {
  const unseenIds = items.filter((item) => item.subjectId && !item.seenAt).map((item) => item.id)
  if (unseenIds.length === 0) return [...items]
  const marked = await querySql<{ id: string }[]>(sql)`/* markSeen */
    UPDATE inbox_items SET seen_at = coalesce(seen_at, ${now}::timestamptz)
    WHERE id IN (
      SELECT id FROM inbox_items WHERE id = ANY (${unseenIds}::uuid[]) AND ${SQL_STILL_WAITS}
      FOR NO KEY UPDATE SKIP LOCKED
    )
    RETURNING id`
  const markedIds = marked.map((row) => row.id)
  // Items that were locked are marked one at a time. A command locks its items in several steps, so
  // waiting for one while holding another could deadlock.
  for (const id of unseenIds.filter((each) => !markedIds.includes(each))) {
    const count = await runSql(sql)`/* markLockedSeen */
      UPDATE inbox_items SET seen_at = coalesce(seen_at, ${now}::timestamptz)
      WHERE id = ${id}::uuid AND ${SQL_STILL_WAITS}`
    if (count > 0) markedIds.push(id)
  }
  return items.filter(({ id }) => !unseenIds.includes(id) || markedIds.includes(id))
}

/** The items stay locked, so that one which is taken for unread cannot be read before the commit. */
const sightSlice = slice(
  'sight of items',
  ({ tx }, subjectId: string, kinds: readonly InboxKind[], recipientIds: (string | null)[]) =>
    querySql<{ isSeen: boolean }[]>(tx)`/* sightOf */
      SELECT seen_at IS NOT NULL AS "isSeen" FROM inbox_items
      WHERE subject_id = ${subjectId}::uuid AND kind = ANY (${kinds}::text[])
        AND recipient_id = ANY (${recipientIds}::uuid[])
      ORDER BY id FOR NO KEY UPDATE`,
  { locks: 'inbox items' },
)

/** Whether someone has read any item of these kinds about a subject, or was never sent one. */
export function sightOf(
  step: Step,
  subjectId: string,
  kinds: readonly InboxKind[],
  reader: Holding,
): 'seen' | 'unseen' | 'not sent' {
  const { copy } = step
  // An inbox's lock comes before those of its items, as it does when they pass to the member.
  lockInboxOf(step, reader)
  const recipientIds = [reader.actorId, reader.onBehalfOfId]
  // The guess is the answer that wakes the reader, so that what waking needs is loaded as well.
  const stored = copy.readOrAssume(sightSlice(subjectId, kinds, recipientIds), [{ isSeen: true }])
  if (stored.some((item) => item.isSeen)) return 'seen'
  const isSentNow = copy
    .rows('InboxItem')
    .filter((item) => item.subjectId === subjectId && recipientIds.includes(item.recipientId))
    .some((item) => kinds.includes(item.kind as InboxKind))
  return stored.length > 0 || isSentNow ? 'unseen' : 'not sent'
}
