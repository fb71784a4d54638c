import {
  historyCursor,
  requireInHistory,
  windowInHistory,
} from '../../kernel/graphql/history-cursors.js'
import { BY_POSITION, fromCursor, type Window } from '../../kernel/graphql/paging.js'
import type { Guild } from '../../kernel/guild.js'

// Each of these flushes the log first, so that a caller finds the events of a mutation that has just
// returned, and a cursor from another server is not taken for one from another history.

export async function cursorAtEndOfLog(guild: Guild): Promise<string> {
  await guild.log.flush()
  const head = guild.log.head()
  return historyCursor(guild, BY_POSITION, head, await guild.log.at(head))
}

/** Where a stream starts: at its cursor, or else at the log's end. */
export async function startInLog(guild: Guild, after: string | null | undefined): Promise<bigint> {
  const { log, database } = guild
  await log.flush()
  if (after == null) return log.head()
  const place = fromCursor(BY_POSITION, after, 'after')
  return requireInHistory(database.prisma, place, (position) => log.at(position))
}

export async function windowInLog(guild: Guild, args: object): Promise<Window<'position', bigint>> {
  await guild.log.flush()
  return windowInHistory(guild, BY_POSITION, args, (position) => guild.log.at(position))
}
