import { v7 as newId } from 'uuid'
import { later, MINUTE } from '../../../../platform/clock.js'
import type { Sql } from '../../../../platform/database/client.js'
import type { ChatDelivery, ChatLane } from '../../../../platform/database/models.js'
import { runSql } from '../../../../platform/database/statements.js'
import { inTransaction } from '../../../../platform/database/transaction.js'
import { sha256 } from '../../../../platform/hash.js'
import type { Guild } from '../../../kernel/guild.js'
import type { Address, Content } from '../contract/messages.js'
import { awaitAnswers } from './awaiting.js'
import { withoutMootCalls } from './calls.js'
import { formAfter } from './fallback.js'
import type { Reading } from './links.js'
import { queueSend } from './queue.js'
import { render } from './render.js'
import type { ChatSender } from './sender.js'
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

/** Null if the delivery needs no further call. */
async function nextCall(
  reading: Reading,
  lane: ChatLane,
  delivery: ChatDelivery,
): Promise<Send | null> {
  const { tx, chatSender } = reading
  const { id, piecesSent, refusals, subjectId, isUpdate } = delivery
  const rendered = await render(reading, lane, delivery)
  if (!rendered) return null

  const isCard = 'card' in rendered.content
  const digest = isCard ? sha256(JSON.stringify(rendered.content)) : undefined
  const card =
    isUpdate && subjectId
      ? await tx.chatReceipt.findFirst({ where: { subjectId, laneId: lane.id } })
      : null
  if (isUpdate && (!card || card.digest === digest)) return null

  const pieces = chatSender.split(rendered.content)
  const piece = pieces[piecesSent]
  const content = piece && formAfter(refusals, piece, WORDS[chatSender.language])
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
 * Leases a lane for its next call. Otherwise it returns the milliseconds after which to ask again,
 * or null if that is for a later job to do.
 */
export function beginSend(
  { database, clock }: Guild,
  chatSender: ChatSender,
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

    const reading = { tx, now, chatSender }
    const wanted = await withoutMootCalls(reading, delivery)
    const send = wanted && (await nextCall(reading, lane, wanted))
    if (!send) {
      if (wanted) await awaitAnswers(reading, { deliveryId: delivery.id }, null)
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
