import { v7 as newId } from 'uuid'
import type { InboxItem, Prisma } from '../../platform/database/models.js'
import { readRows } from '../../platform/database/rows.js'
import { withheldMemberIds } from '../authority/identity/viewer.js'
import type { Caller } from '../kernel/caller.js'
import type { Step } from '../kernel/command.js'
import { inboxItemRow, inboxItemsFrom } from '../kernel/tables.js'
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
  /** One line: what happened, and what can be done. It never holds a message's text. */
  summary: string
  /** By default the command, which so wakes nobody twice: the first item for a recipient stands. */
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

const ITEM = inboxItemRow('item')

/** Returns the items that are new. */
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
    INSERT INTO inbox_items AS item ${inboxItemsFrom(rows)}
    ON CONFLICT DO NOTHING RETURNING ${ITEM.json}`
  commandLog.itemIds.push(...stored.map((item) => item.id))
  signalDelivered(step, stored)
  return stored
}

/** Nothing ever holds back a person's wake-up. */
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

/** Items in the agent's own name that would tell of a member whose delegation the token lacks. */
function notOfWithheld({ withheld }: Pick<Caller, 'withheld'>): Prisma.InboxItemWhereInput[] {
  if (withheld.length === 0) return []
  const ids = withheld.map(({ id }) => id)
  const ofTheirRooms = { readerIds: { hasSome: withheldMemberIds({ withheld }) } }
  return [
    { OR: [{ delegationId: null }, { delegationId: { notIn: ids } }] },
    { OR: [{ roomId: null }, { room: { NOT: ofTheirRooms } }] },
  ]
}

/** An agent whose bot is being mentioned for an item would be woken twice, if its inbox showed it too. */
export const NOT_WITH_A_BOT: Prisma.InboxItemWhereInput = {
  chatCalls: { none: { hidesItem: true } },
}

/** What has been delivered to an actor. What is for a member is out of sight during a pause. */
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
