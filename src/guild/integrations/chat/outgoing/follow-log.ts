import type { Sql } from '../../../../platform/database/client.js'
import { querySql } from '../../../../platform/database/statements.js'
import { inTransaction } from '../../../../platform/database/transaction.js'
import { AUDIT_KIND } from '../../../kernel/event-kinds.js'
import type { Guild } from '../../../kernel/guild.js'
import { groupsInForce } from '../authority.js'
import { OWED, queueCalls } from './calls.js'
import type { ChatApp } from './chat-app.js'
import { queueForEvent } from './queue-for-event.js'

const PAGE = 200

/** Starts a new app's cursor at the end of the log, so that it says nothing of the past. */
export async function openCursor({ database, log }: Guild, appId: string): Promise<void> {
  await database.prisma.chatCursor.createMany({
    data: { appId, position: log.head() },
    skipDuplicates: true,
  })
}

async function lockCursor(tx: Sql, appId: string): Promise<bigint> {
  const [cursor] = await querySql<[{ position: string }]>(tx)`/* lockChatCursor */
    SELECT position FROM chat_cursors WHERE app_id = ${appId} FOR UPDATE`
  return BigInt(cursor.position)
}

/**
 * Queues what one page of the log gives the app to say, and returns whether it was the last. The
 * cursor moves in the same transaction, so nothing is lost or doubled.
 */
function readPage({ database, clock }: Guild, app: ChatApp, owedIds: string[]): Promise<boolean> {
  const { appId } = app
  return inTransaction(database, async (tx) => {
    const after = await lockCursor(tx, appId)
    const context = { tx, now: clock(), app }
    const events = await tx.event.findMany({
      where: { position: { gt: after } },
      orderBy: { position: 'asc' },
      take: PAGE,
    })
    const last = events.at(-1)
    if (last) {
      const bound = await tx.chatGroup.findMany({ where: { appId, unboundAt: null } })
      const groups = await groupsInForce(tx, bound, context.now)
      for (const event of events)
        if (event.kind !== AUDIT_KIND) await queueForEvent(context, groups, event)
      await tx.chatCursor.update({ where: { appId }, data: { position: last.position } })
    }
    const isAtEnd = events.length < PAGE
    if (isAtEnd) await queueCalls(context, owedIds)
    return isAtEnd
  })
}

/** Queues what the app has to say of all that has happened since its cursor. */
export async function followLog(guild: Guild, app: ChatApp, stopping: AbortSignal): Promise<void> {
  const owed = await guild.database.prisma.chatCall.findMany({
    where: { appId: app.appId, ...OWED },
  })
  // A mention must come after what caused it, so that has to be in the log first.
  if (owed.length > 0) await guild.log.flush()
  const owedIds = owed.map((call) => call.itemId)
  let isAtEnd = false
  while (!isAtEnd && !stopping.aborted) isAtEnd = await readPage(guild, app, owedIds)
}
