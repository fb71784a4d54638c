import { v7 as newId } from 'uuid'
import type { InboxItem, Prisma } from '../../platform/database/models.js'
import { insertion } from '../../platform/database/row-writes.js'
import { readRows, rowOf } from '../../platform/database/rows.js'
import { withheldMemberIds } from '../authority/identity/viewer.js'
import type { Caller } from '../kernel/caller.js'
import type { Step } from '../kernel/command.js'
import type { InboxKind } from './kinds.js'

type ItemLinks = Partial<
  Pick<
    InboxItem,
    | 'roomId'
    | 'messageId'
    | 'partyId'
    | 'proposalId'
    | 'questId'
    | 'taskId'
    | 'helpRequestId'
    | 'approvalId'
    | 'delegationId'
    | 'relayId'
    | 'collaborationId'
    | 'taskStatus'
    | 'taskAttempt'
  >
>

export interface Notice extends ItemLinks {
  kind: InboxKind
  /** One line that says what happened, and what can be done. It never holds a message's text. */
  summary: string
  /**
   * An inbox keeps only the first item for each cause. The cause is the command by default, so one
   * command wakes nobody twice.
   */
  cause?: string
  /** The thing whose changes can withdraw it, where that is not the narrowest thing that it links. */
  subjectId?: string
}

export type NewItem = Notice &
  Pick<InboxItem, 'recipientId' | 'onBehalfOfId' | 'holds'> &
  Partial<Pick<InboxItem, 'hops' | 'chainId' | 'chargedToId'>>

/** Tells every server, through the log, whose inbox to look at. */
export function signalDelivered(
  step: Step,
  items: readonly Pick<InboxItem, 'id' | 'recipientId' | 'deliveredAt'>[],
): void {
  const delivered = items.filter((item) => item.deliveredAt)
  for (const { recipientId } of delivered) step.commandLog.woke.add(recipientId)
  step.hooks.onItemsDelivered(step, delivered)
}

function subjectOf(notice: Notice): string | null | undefined {
  const { kind, subjectId, relayId, collaborationId, approvalId, proposalId } = notice
  // Nothing settles a message, unless it asks for a part in a collaboration.
  if (kind === 'MESSAGE') return collaborationId
  const ofTheBoard = notice.taskId ?? notice.questId
  return subjectId ?? relayId ?? collaborationId ?? approvalId ?? proposalId ?? ofTheBoard
}

const ITEM = rowOf('InboxItem', 'item')

/**
 * Stores items, and returns those that are new. One whose recipient already has its cause is
 * dropped.
 */
export async function storeItems(step: Step, items: readonly NewItem[]): Promise<InboxItem[]> {
  if (items.length === 0) return []
  const { tx, now, commandLog } = step
  const rows = items.map((item) => ({
    ...item,
    id: newId(),
    cause: item.cause ?? commandLog.id,
    subjectId: subjectOf(item),
    hops: item.hops ?? 0,
    createdAt: now,
    deliveredAt: item.holds.length === 0 ? now : null,
  }))
  const stored = await readRows(tx, ITEM)`/* storeItems */
    INSERT INTO inbox_items AS item ${insertion('InboxItem', rows)}
    ON CONFLICT DO NOTHING RETURNING ${ITEM.json}`
  commandLog.itemIds.push(...stored.map((item) => item.id))
  signalDelivered(step, stored)
  return stored
}

/** Puts an item in the inbox of each member. Nothing ever holds back a person's wake-up. */
export async function tellPeople(
  step: Step,
  memberIds: readonly string[],
  notice: Notice,
): Promise<void> {
  const items = memberIds.map((id) => ({
    ...notice,
    recipientId: id,
    onBehalfOfId: null,
    holds: [],
  }))
  await storeItems(step, items)
}

export async function moderatorIds({ tx }: Step): Promise<string[]> {
  const moderators = await tx.member.findMany({
    where: { role: 'MODERATOR' },
    select: { id: true },
  })
  return moderators.map((moderator) => moderator.id)
}

/**
 * Filters out the items in an agent's own name that would tell of a member whose delegation its
 * token does not carry.
 */
function notOfWithheld({ withheld }: Pick<Caller, 'withheld'>): Prisma.InboxItemWhereInput[] {
  if (withheld.length === 0) return []
  const ids = withheld.map(({ id }) => id)
  const ofTheirRooms = { readerIds: { hasSome: withheldMemberIds({ withheld }) } }
  return [
    { OR: [{ delegationId: null }, { delegationId: { notIn: ids } }] },
    { OR: [{ roomId: null }, { room: { NOT: ofTheirRooms } }] },
  ]
}

/**
 * A filter for the items that have been delivered to an actor. Those for a member are out of its
 * sight unless that delegation is in force.
 */
export function deliveredTo(
  me: Pick<Caller, 'id' | 'actsFor' | 'withheld'>,
): Prisma.InboxItemWhereInput {
  return {
    recipientId: me.id,
    deliveredAt: { not: null },
    OR: [{ onBehalfOfId: null }, { onBehalfOfId: { in: me.actsFor } }],
    AND: notOfWithheld(me),
  }
}
