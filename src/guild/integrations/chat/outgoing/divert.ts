import { later, MINUTE } from '../../../../platform/clock.js'
import { Prisma } from '../../../../platform/database/models.js'
import { anyId, runSql } from '../../../../platform/database/statements.js'
import { sqlInForce } from '../../../authority/delegations/standing.js'
import { sqlCarries } from '../../../authority/identity/credential-rules.js'
import { SQL_STILL_WAITS } from '../../../inbox/still-waits.js'
import type { SqlStep } from '../../../kernel/step.js'
import { bindingInForce, linkInForce } from '../authority.js'

/**
 * This is less than a relay's usual turn. With a longer wait, the turn's item would be gone before
 * anyone had been told.
 */
export const MINUTES_TO_ANSWER = 4

/**
 * The timer that shows an item in the inbox if its mention has not gone out within
 * `MINUTES_TO_ANSWER`.
 */
export const UNSENT_TIMER = 'chatMentionUnsent'

/** Matches the items that no mention is bringing to a bot. Showing the others would wake it twice. */
export const NOT_DIVERTED: Prisma.InboxItemWhereInput = { chatCalls: { none: { hidesItem: true } } }

/** The same, as a SQL condition on the alias `item`. */
export const SQL_NOT_DIVERTED = Prisma.sql`NOT EXISTS (
  SELECT FROM chat_calls WHERE item_id = item.id AND hides_item)`

/**
 * The common table expression `diverted`, which turns delivered items into owed mentions where their
 * agent is woken in its party's group. It rides on the statement that queues the calls of webhooks.
 *
 * Such an item stays unacknowledged until the bot has answered. A proposal is never diverted, because
 * only its two sides may know of it. Nor is what its agent may not see just now, during a pause or a
 * suspension, nor anything while the binding or the link is halted.
 */
export function divertToChat(itemIds: string[], recipientIds: string[], now: Date): Prisma.Sql {
  return Prisma.sql`
    taken AS (
      SELECT item.id AS item_id, bound.id AS group_id, bound.app_id
      FROM inbox_items AS item, chat_identities AS bot
        JOIN chat_groups AS bound ON bound.app_id = bot.app_id AND bound.unbound_at IS NULL
        JOIN credentials AS credential ON credential.id = bot.credential_id
      WHERE bot.actor_id = ${anyId(recipientIds)} AND bot.is_bot AND bot.wake_path = 'MENTION'
        AND item.id = ${anyId(itemIds)} AND item.recipient_id = bot.actor_id
        AND item.party_id = bound.party_id AND item.proposal_id IS NULL
        AND ${SQL_STILL_WAITS}
        AND ${linkInForce(now)} AND ${bindingInForce(now)}
        AND (item.on_behalf_of_id IS NULL OR EXISTS (
          SELECT FROM delegations AS granted
          WHERE agent_id = bot.actor_id AND member_id = item.on_behalf_of_id
            AND ${sqlInForce('granted', now)}
            AND ${Prisma.raw(sqlCarries('credential', 'member_id'))}
        ))
    ), diverted AS (
      INSERT INTO chat_calls (item_id, group_id, app_id) SELECT * FROM taken
      ON CONFLICT DO NOTHING
      RETURNING item_id, (graphile_worker.add_job(
        ${UNSENT_TIMER}::text, json_build_object('id', item_id),
        run_at => ${later(now, MINUTES_TO_ANSWER * MINUTE)}::timestamptz
      )).id AS timer_id
    )`
}

/** Diverts the waiting items of agents that may see them again, after a pause or a suspension. */
export async function divertWaiting({ tx, now }: SqlStep, agentIds: string[]): Promise<void> {
  if (
    (await tx.chatIdentity.count({ where: { actorId: { in: agentIds }, wakePath: 'MENTION' } })) ===
    0
  )
    return
  const items = await tx.inboxItem.findMany({
    where: { recipientId: { in: agentIds }, deliveredAt: { not: null }, acknowledgedAt: null },
    select: { id: true },
  })
  const itemIds = items.map((item) => item.id)
  await runSql(
    tx,
  )`/* divertWaiting */ WITH ${divertToChat(itemIds, agentIds, now)} SELECT FROM diverted`
}
