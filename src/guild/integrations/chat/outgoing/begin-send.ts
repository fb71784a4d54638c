import { later, MINUTE } from '../../../../platform/clock.js'
import type { Sql } from '../../../../platform/database/client.js'
import type { ChatDelivery, ChatLane } from '../../../../platform/database/models.js'
import { runSql } from '../../../../platform/database/statements.js'
import { inTransaction } from '../../../../platform/database/transaction.js'
import { sha256 } from '../../../../platform/hash.js'
import { newId } from '../../../../platform/ids.js'
import type { Guild } from '../../../kernel/guild.js'
import type { Address, Content } from '../contract/messages.js'
import { awaitAnswers } from './awaiting.js'
import { withoutMootCalls } from './calls.js'
import type { ChatApp } from './chat-app.js'
import { fallbackAfter } from './fallback.js'
import type { OutgoingContext } from './links.js'
import { queueSend } from './queue.js'
import { render } from './render.js'
import { WORDS } from './words.js'

/** After this long another server takes the call for lost, and repeats it under the same key. */
const LEASE = MINUTE

/** One call to the platform. */
export interface Send {
  leaseId: string
  delivery: ChatDelivery
  key: string
  to: Address
  content: Content
  as?: string
  /** The platform's id of the card that it changes. */
  replaces?: string
  digest?: string
  isLastPiece: boolean
}

export async function lockLane(tx: Sql, id: string): Promise<ChatLane> {
  await runSql(tx)`/* lockLane */ SELECT FROM chat_lanes WHERE id = ${id}::uuid FOR UPDATE`
  return tx.chatLane.findUniqueOrThrow({ where: { id } })
}

/** Returns null if the delivery needs no further call. */
async function nextCall(
  context: OutgoingContext,
  lane: ChatLane,
  delivery: ChatDelivery,
): Promise<Send | null> {
  const { tx, app } = context
  const { id, piecesSent, refusals, subjectId, isUpdate } = delivery
  const rendered = await render(context, lane, delivery)
  if (!rendered) return null

  const isCard = 'card' in rendered.content
  const digest = isCard ? sha256(JSON.stringify(rendered.content)) : undefined
  const card =
    isUpdate && subjectId
      ? await tx.chatReceipt.findFirst({ where: { subjectId, laneId: lane.id } })
      : null
  if (isUpdate && (!card || card.digest === digest)) return null

  const pieces = app.split(rendered.content)
  const piece = pieces[piecesSent]
  const content = piece && fallbackAfter(refusals, piece, WORDS[app.language])
  if (!content) return null
  return {
    leaseId: newId(),
    delivery,
    key: piecesSent + refusals === 0 ? id : `${id}-${piecesSent}-${refusals}`,
    to: lane.isDirect ? { openId: lane.address } : { chatId: lane.address },
    content,
    as: rendered.as,
    replaces: card?.chatMessageId,
    digest,
    isLastPiece: piecesSent + 1 >= pieces.length,
  }
}

/**
 * Leases a lane for its next call, and returns that call. If none can be made now, it returns the
 * milliseconds after which to ask again, or null if a later job is to do that.
 */
export function beginSend(
  { database, clock }: Guild,
  app: ChatApp,
  laneId: string,
): Promise<Send | number | null> {
  return inTransaction(database, async (tx) => {
    const lane = await lockLane(tx, laneId)
    const now = clock()
    const delivery = await tx.chatDelivery.findFirst({
      where: { laneId },
      orderBy: { position: 'asc' },
    })
    if (!delivery) return null

    const wait = (lane.quietUntil?.getTime() ?? 0) - now.getTime()
    if (wait > 0) {
      await queueSend(tx, lane, wait)
      return lane.leaseId || lane.failures > 0 ? null : wait
    }

    const context = { tx, now, app }
    const wanted = await withoutMootCalls(context, delivery)
    const send = wanted && (await nextCall(context, lane, wanted))
    if (!send) {
      if (wanted) await awaitAnswers(context, { deliveryId: delivery.id }, null)
      await tx.chatDelivery.deleteMany({ where: { id: delivery.id } })
      await queueSend(tx, lane)
      return 0
    }
    const lease = { leaseId: send.leaseId, quietUntil: later(now, LEASE) }
    await tx.chatLane.update({ where: { id: laneId }, data: lease })
    await queueSend(tx, lane, LEASE)
    return send
  })
}
