import type { Sql } from '../../platform/database/client.js'
import { lockExclusive, lockShared } from '../../platform/database/locks.js'
import type { Delegation, InboxHold, InboxItem } from '../../platform/database/models.js'
import { querySql } from '../../platform/database/statements.js'
import { sendAhead } from '../../platform/database/transaction.js'
import type { Step } from '../core/command.js'
import type { Holding } from '../delegations/authorize.js'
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

/** Lifts one hold from the items that match, and delivers those that no other holds. */
export async function release(
  step: Step,
  hold: InboxHold,
  where: { roomId: string; recipientId?: string } | { chargedToId: string },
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
  await lockExclusive(step.tx, inboxLock(agentId, memberId))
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
