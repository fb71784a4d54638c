import type { Sql } from '../../../platform/database/client.js'
import type { Guild } from '../guild.js'
import { Refusal } from '../refusal.js'
import { type Ordering, type ParsedCursor, toCursor, type Window, windowOf } from './paging.js'

// The log and each room number their rows, and after a restore the same numbers go to other rows. So
// a cursor into them also holds a mark: the random end of its row's id.

const MARK_LENGTH = 8

/** A row of the log or of a room. */
interface NumberedRow {
  id: string
}

/** Finds the row that has this number now. */
export type RowAt<Key> = (key: Key) => Promise<NumberedRow | null | undefined>

/** Rows up to this id were written when cursors had no mark. Their cursors stay as they were given out. */
export async function readLastUnmarkedId(sql: Sql): Promise<string> {
  return (await sql.unmarkedCursors.findFirst())?.lastId ?? ''
}

function markOf(
  { lastUnmarkedId }: Guild,
  row: NumberedRow | null | undefined,
): string | undefined {
  return row && row.id > lastUnmarkedId ? row.id.slice(-MARK_LENGTH) : undefined
}

/** Makes the cursor of a row. Without a row, the cursor names the beginning. */
export function historyCursor<Key>(
  guild: Guild,
  ordering: Ordering<string, Key>,
  key: Key,
  row: NumberedRow | null | undefined,
): string {
  return toCursor(ordering, key, markOf(guild, row))
}

/**
 * Returns a cursor's number. Refuses if the cursor was given out for another row than `row`, which
 * has that number now.
 */
export function requireCursorOf<Key extends number | bigint>(
  { key, mark, field }: ParsedCursor<Key>,
  row: NumberedRow | null | undefined,
  lastUnmarkedId: string,
): Key {
  if (Number(key) === 0) return key
  if (row && mark === undefined && row.id <= lastUnmarkedId) return key
  if (row && mark === row.id.slice(-MARK_LENGTH)) return key
  throw new Refusal(
    'UNKNOWN_CURSOR',
    `${field} names no place in this history: the guild was restored from an earlier backup, or the cursor is from another room or guild. Read the present state again, and go on from a new cursor.`,
    field,
  )
}

/** Does what `requireCursorOf` does, after reading what that needs. */
export async function requireInHistory<Key extends number | bigint>(
  sql: Sql,
  cursor: ParsedCursor<Key>,
  rowAt: RowAt<Key>,
): Promise<Key> {
  if (Number(cursor.key) === 0) return cursor.key
  const row = await rowAt(cursor.key)
  const lastUnmarkedId = cursor.mark === undefined ? await readLastUnmarkedId(sql) : ''
  return requireCursorOf(cursor, row, lastUnmarkedId)
}

/** Does what `windowOf` does, for a list that pages through the log or a room. */
export async function windowInHistory<Column extends string, Key extends number | bigint>(
  guild: Guild,
  ordering: Ordering<Column, Key>,
  args: unknown,
  rowAt: RowAt<Key>,
): Promise<Window<Column, Key>> {
  const window = windowOf(ordering, args, (row) => markOf(guild, row as NumberedRow))
  for (const place of window.bounds) await requireInHistory(guild.database.prisma, place, rowAt)
  return window
}
