import type { Sql } from '../../platform/database/client.js'
import { lockOutSharers, lockShared } from '../../platform/database/locks.js'
import type { Delegation, InboxHold, InboxItem } from '../../platform/database/models.js'
import { querySql } from '../../platform/database/statements.js'
import { sendAhead } from '../../platform/database/transaction.js'
import type { Step } from '../kernel/command.js'
import type { Holding } from '../kernel/rights.js'
import { signalDelivered } from './items.js'

type Changed = Pick<InboxItem, 'id' | 'recipientId' | 'deliveredAt' | 'chainId'>

function liftHold(tx: Sql, ids: string[], hold: InboxHold, now: Date): Promise<Changed[]> {
  return querySql<Changed[]>(tx)`/* liftHold */
    UPDATE inbox_items
    SET holds = array_remove(holds, ${hold}::inbox_hold),
      delivered_at = CASE WHEN cardinality(holds) = 1 THEN ${now}::timestamptz END
    WHERE id = ANY (${ids}::uuid[]) AND ${hold}::inbox_hold = ANY (holds)
    RETURNING id, recipient_id AS "recipientId", delivered_at AS "deliveredAt", chain_id AS "chainId"`
}

/** Lifts one hold from the items that match, and delivers those that have no other hold. */
export async function release(
  step: Step,
  hold: 'BRAKE' | 'WAKE_LIMIT',
  where: { roomId: string } | { chargedToId: string },
): Promise<Changed[]> {
  const held = await step.tx.inboxItem.findMany({
    where: { ...where, deliveredAt: null, holds: { has: hold } },
    select: { id: true },
  })
  if (held.length === 0) return []
  const ids = held.map((item) => item.id)
  const changed = await liftHold(step.tx, ids, hold, step.now)
  signalDelivered(step, changed)
  return changed
}

/**
 * Gives every held item of a room the holds that its stop, mutes and relay now call for, and delivers
 * those that are left with none. Call it after any of those changes, under the room's lock. Then
 * whatever lifts the brake or the hourly limit finds the item still held.
 */
export async function judgeHolds(step: Step, roomId: string): Promise<void> {
  const changed = await querySql<Changed[]>(step.tx)`/* judgeHolds */
    UPDATE inbox_items AS item SET (holds, delivered_at) = (
      SELECT judged, CASE WHEN cardinality(judged) = 0 THEN ${step.now}::timestamptz END
      FROM array_remove(ARRAY[
        CASE WHEN room.stopped THEN 'STOP' END,
        CASE WHEN EXISTS (
          SELECT FROM room_agents WHERE room_id = room.id AND muted AND (agent_id = item.recipient_id
            OR (agent_id = item.charged_to_id AND item.kind = 'MESSAGE'))
        ) THEN 'MUTE' END,
        CASE WHEN item.kind = 'MESSAGE' AND EXISTS (
          SELECT FROM relays WHERE party_id = room.party_id AND status = 'RUNNING'
        ) THEN 'RELAY' END,
        CASE WHEN 'BRAKE' = ANY (item.holds) THEN 'BRAKE' END,
        CASE WHEN 'WAKE_LIMIT' = ANY (item.holds) THEN 'WAKE_LIMIT' END
      ]::inbox_hold[], NULL) AS judged
    )
    FROM rooms AS room
    WHERE room.id = ${roomId}::uuid AND item.room_id = room.id AND item.delivered_at IS NULL
    RETURNING item.id, recipient_id AS "recipientId", delivered_at AS "deliveredAt", chain_id AS "chainId"`
  signalDelivered(step, changed)
}

function inboxLock(agentId: string, memberId: string): string {
  return `inbox of ${agentId} for ${memberId}`
}

/**
 * Keeps these agents' items from being passed on until the commit. Otherwise the end of a delegation
 * would miss an item that is not committed yet, and neither the agent nor the member would see it.
 */
export function delayPassingOn(tx: Sql, holdings: readonly Holding[]): void {
  const names = holdings.flatMap(({ actorId, onBehalfOfId }) =>
    onBehalfOfId ? inboxLock(actorId, onBehalfOfId) : [],
  )
  for (const name of new Set(names.toSorted())) sendAhead(tx, lockShared(tx, name))
}

/** When a delegation ends, what waited for the agent passes to the member with its other work. */
export async function passItemsToMember(
  step: Step,
  { agentId, memberId }: Delegation,
): Promise<void> {
  await lockOutSharers(step.tx, inboxLock(agentId, memberId))
  const passed = await querySql<Changed[]>(step.tx)`/* passItemsToMember */
    UPDATE inbox_items AS item
    SET recipient_id = on_behalf_of_id, on_behalf_of_id = NULL, holds = '{}',
      delivered_at = ${step.now}::timestamptz
    WHERE recipient_id = ${agentId}::uuid AND on_behalf_of_id = ${memberId}::uuid
      AND acknowledged_at IS NULL
      AND NOT EXISTS (
        SELECT FROM inbox_items WHERE recipient_id = ${memberId}::uuid AND cause = item.cause
      )
    RETURNING id, recipient_id AS "recipientId", delivered_at AS "deliveredAt", chain_id AS "chainId"`
  signalDelivered(step, passed)
}
