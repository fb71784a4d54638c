// This file says which inbox items come from a stranger, and so may start no run that drives a model
// until the agent's keeper has said yes. All of it is SQL on the alias `item`. Thousands may wait, so
// a list that is the same for every item stands under NOT IN, which PostgreSQL reads only once.

import { Prisma } from '../../../platform/database/models.js'
import { keeperOf, sqlKeptBy } from '../../authority/identity/actors.js'
import type { AgentRow } from '../../kernel/caller.js'

const { sql } = Prisma

/** An item from before senders were stored may still have a message that names one. */
const ORIGIN = sql`
  SELECT coalesce(item.sender_id, (SELECT sender_id FROM messages WHERE id = item.message_id)) AS sender_id,
    coalesce(
      item.party_id,
      (SELECT party_id FROM rooms WHERE id = item.room_id),
      (SELECT party_id FROM quests WHERE id = item.quest_id),
      (SELECT party_id FROM proposals WHERE id = item.proposal_id)
    ) AS party_id`

/** The places of the item's party, with any that was given up only as the item was written or later. */
const PLACES = sql`
  SELECT FROM party_members AS place
  WHERE place.party_id = origin.party_id AND (place.left_at IS NULL OR place.left_at >= item.created_at)`

/**
 * Whether the item comes from inside a party that the agent is in. Anyone can delegate to a free agent
 * and hand it a place, so such a place counts only if its keeper did that. An applicant, a chat guest
 * or a helper from outside reaches into a party without being in it.
 */
function sqlFromOwnParty(agentId: string, keeperId: string | null): Prisma.Sql {
  return sql`
    EXISTS (${PLACES} AND place.actor_id = ${agentId}::uuid
      AND (NOT place.is_handed_over OR place.on_behalf_of_id = ${keeperId}::uuid))
    AND (origin.sender_id IS NULL OR EXISTS (${PLACES}
      AND ARRAY[place.actor_id, place.on_behalf_of_id]
        && ARRAY[origin.sender_id, (SELECT owner_id FROM agents WHERE id = origin.sender_id)]))`
}

/**
 * A subquery with the stranger's `id`, or with no row. What a timer sends counts as sent by whoever
 * is behind its delegation or party, since they set the time and wrote the text that it leads to. So does
 * what the agent sets off itself, or one yes would start a whole chain of tasks. The notice of another
 * keeper's no has only the guild's words, and asking about it would go to and fro.
 */
function sqlStranger(agent: AgentRow): Prisma.Sql {
  const keeperId = keeperOf(agent)
  return sql`
    SELECT behind.id FROM (${ORIGIN}) AS origin, LATERAL (
      SELECT coalesce(
        nullif(origin.sender_id, ${agent.id}::uuid),
        (SELECT member_id FROM delegations WHERE id = item.delegation_id),
        nullif(item.on_behalf_of_id, ${keeperId}::uuid),
        (SELECT coalesce(on_behalf_of_id, leader_id) FROM parties WHERE id = origin.party_id)
      ) AS id OFFSET 0
    ) AS behind
    WHERE item.kind <> 'WAKE_DECLINED' AND behind.id <> ${agent.id}::uuid AND behind.id IS DISTINCT FROM ${keeperId}::uuid
      AND behind.id NOT IN (${sqlKeptBy(keeperId)})
      AND NOT (${sqlFromOwnParty(agent.id, keeperId)})`
}

/**
 * The same, unless the keeper has allowed this item once. A yes that came of a rule, or that made one,
 * holds only as long as the rule.
 */
export function sqlStrangerNeedingRule(agent: AgentRow): Prisma.Sql {
  return sql`
    SELECT stranger.id FROM (${sqlStranger(agent)}) AS stranger
    WHERE item.id NOT IN (
      SELECT unnest(item_ids) FROM permission_requests JOIN approvals USING (id)
      WHERE sender_id IS NOT NULL AND rule_id IS NULL AND agent_id = ${agent.id}::uuid AND status = 'GRANTED')`
}

/** The same, unless a standing rule lets that stranger in. */
export function sqlWaitingStranger(agent: AgentRow): Prisma.Sql {
  const rules = sql`FROM permission_rules
    WHERE agent_id = ${agent.id}::uuid AND kind = 'WAKE' AND withdrawn_at IS NULL`
  return sql`
    SELECT unallowed.id FROM (${sqlStrangerNeedingRule(agent)}) AS unallowed
    WHERE NOT EXISTS (SELECT ${rules} AND sender_id IS NULL)
      AND unallowed.id NOT IN (SELECT sender_id ${rules} AND sender_id IS NOT NULL)`
}
