import type { Sql } from '../../../../platform/database/client.js'
import { querySql } from '../../../../platform/database/statements.js'
import { inTransaction } from '../../../../platform/database/transaction.js'
import { AUDIT_KIND } from '../../../kernel/event-kinds.js'
import type { Guild } from '../../../kernel/guild.js'
import { groupsInForce } from '../authority.js'
import { OWED, queueCalls } from './calls.js'
import type { ChatSender } from './sender.js'
import { tell } from './tell.js'

const PAGE = 200

/** An app that is new to the guild has nothing to say of the past. */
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

/** Moves the cursor in the transaction that queues, so nothing is lost or doubled. True at the log's end. */
function readPage(
  { database, clock }: Guild,
  chatSender: ChatSender,
  owedIds: string[],
): Promise<boolean> {
  const { appId } = chatSender
  return inTransaction(database, async (tx) => {
    const after = await lockCursor(tx, appId)
    const reading = { tx, now: clock(), chatSender }
    const events = await tx.event.findMany({
      where: { position: { gt: after } },
      orderBy: { position: 'asc' },
      take: PAGE,
    })
    const last = events.at(-1)
    if (last) {
      const bound = await tx.chatGroup.findMany({ where: { appId, unboundAt: null } })
      const groups = await groupsInForce(tx, bound, reading.now)
      for (const event of events) if (event.kind !== AUDIT_KIND) await tell(reading, groups, event)
      await tx.chatCursor.update({ where: { appId }, data: { position: last.position } })
    }
    const isAtEnd = events.length < PAGE
    if (isAtEnd) await queueCalls(reading, owedIds)
    return isAtEnd
  })
}

/** Queues what the app has to say of all that has happened since its cursor. */
export async function followLog(
  guild: Guild,
  chatSender: ChatSender,
  stopping: AbortSignal,
): Promise<void> {
  const owed = await guild.database.prisma.chatCall.findMany({
    where: { appId: chatSender.appId, ...OWED },
  })
  // A mention must come after what caused it, so that has to be in the log first.
  if (owed.length > 0) await guild.log.flush()
  const owedIds = owed.map((call) => call.itemId)
  let isAtEnd = false
  while (!isAtEnd && !stopping.aborted) isAtEnd = await readPage(guild, chatSender, owedIds)
}
