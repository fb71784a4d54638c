import { listOf, readValue } from '../../platform/database/composed-reads.js'
import { cannotWrite } from '../../platform/database/failures.js'
import { type InboxItem, Prisma } from '../../platform/database/models.js'
import { rowOf } from '../../platform/database/rows.js'
import { anyId } from '../../platform/database/statements.js'
import { sqlRunLive } from '../authority/identity/run-tokens.js'
import { withheldMemberIds } from '../authority/identity/viewer.js'
import type { Caller } from '../kernel/caller.js'
import type { Context } from '../kernel/graphql/context.js'
import { BY_POSITION, type Page, type Window, windowOf } from '../kernel/graphql/paging.js'
import { ASKS_FOR_DECISION } from './decisions.js'
import type { InboxKind } from './kinds.js'
import { markSeen } from './seen.js'
import { SQL_STILL_WAITS } from './still-waits.js'

/** `deliveredTo`, as a SQL condition on the alias `item`. */
export function sqlDeliveredTo(me: Pick<Caller, 'id' | 'actsFor' | 'withheld'>): Prisma.Sql {
  const delivered = Prisma.sql`item.recipient_id = ${me.id}::uuid AND item.delivered_at IS NOT NULL
    AND (item.on_behalf_of_id IS NULL OR item.on_behalf_of_id = ${anyId(me.actsFor)})`
  if (me.withheld.length === 0) return delivered
  const withheldIds = me.withheld.map(({ id }) => id)
  return Prisma.sql`${delivered} AND (item.delegation_id = ${anyId(withheldIds)}) IS NOT TRUE
    AND NOT EXISTS (SELECT FROM rooms
      WHERE id = item.room_id AND reader_ids && ${withheldMemberIds(me)}::uuid[])`
}

/**
 * Hides what a model is dealing with in another run, so that no second reader does that work too. Such a
 * run sees only its own items, since the others have not been let through to a model yet.
 */
export function sqlNotWithAnotherModel({ run }: Caller, now: Date): Prisma.Sql {
  if (run?.drivesModel) return Prisma.sql`item.run_id = ${run.id}::uuid`
  return Prisma.sql`item.run_id IS NULL OR NOT EXISTS (
    SELECT FROM runs WHERE id = item.run_id AND drives_model AND ${sqlRunLive('runs', now)} OFFSET 0)`
}

const ITEM = rowOf('InboxItem', 'item')

const MARKED_ITEM = rowOf('InboxItem', 'item', {
  seenAt: {
    json: Prisma.raw('coalesce((SELECT seen_at FROM marked WHERE id = item.id), item.seen_at)'),
    read: (json: unknown) => (json ? new Date(json as string) : null),
  },
})

/**
 * Reads a page, and marks as seen those of its items that nobody has locked, as `markSeen` would. The
 * row beyond the page is not handed out, so it is not marked.
 */
function readAndMark(
  { sql, guild }: Context,
  window: Window<'position', bigint>,
  conditions: Prisma.Sql[],
): Promise<InboxItem[]> {
  const tables = Prisma.sql`
    item AS MATERIALIZED (${window.preparedQuery('inbox_items AS item', conditions)}),
    page AS (SELECT * FROM item ${window.order} LIMIT (SELECT ${window.size}::int)),
    marked AS (
      UPDATE inbox_items SET seen_at = coalesce(seen_at, ${guild.clock()}::timestamptz)
      WHERE id = ANY (ARRAY(
        SELECT id FROM inbox_items WHERE ${SQL_STILL_WAITS} AND id = ANY (ARRAY(
          SELECT id FROM page WHERE subject_id IS NOT NULL AND seen_at IS NULL))
        FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING id, seen_at)`
  const items = listOf(MARKED_ITEM, Prisma.sql`FROM item ${window.order}`)
  return readValue(sql, items, { prepare: 'always', tables: [tables] })
}

/** A read-only database refuses `readAndMark` even if there is nothing to mark. */
async function readItems(
  context: Context,
  window: Window<'position', bigint>,
  conditions: Prisma.Sql[],
): Promise<InboxItem[]> {
  try {
    return await readAndMark(context, window, conditions)
  } catch (error) {
    if (!cannotWrite(error)) throw error
    const source = Prisma.sql`FROM inbox_items AS item ${window.clauses(conditions)}`
    return readValue(context.sql, listOf(ITEM, source))
  }
}

interface InboxFilter {
  kinds?: InboxKind[] | null
  withoutDecisions?: boolean | null
}

/**
 * Reads a page of an inbox and marks its items as seen. It reads again if one was withdrawn before it
 * could be marked.
 */
export async function readInboxPage(
  context: Context,
  me: Caller,
  args: object,
): Promise<Page<InboxItem>> {
  const { sql, guild } = context
  const window = windowOf(BY_POSITION, args)
  const { kinds, withoutDecisions } = args as InboxFilter
  const conditions = [sqlDeliveredTo(me), Prisma.sql`acknowledged_at IS NULL`]
  if (me.agent)
    conditions.push(guild.hooks.sqlNotDeliveredElsewhere, sqlNotWithAnotherModel(me, guild.clock()))
  if (kinds) conditions.push(Prisma.sql`item.kind = ANY (${kinds}::text[])`)
  if (withoutDecisions) conditions.push(Prisma.sql`NOT ${ASKS_FOR_DECISION}`)
  for (;;) {
    const page = window.toPage(await readItems(context, window, conditions))
    const items = page.edges.map((edge) => edge.node)
    const standing = await markSeen(sql, items, guild.clock())
    if (standing.length === items.length) return page
  }
}
