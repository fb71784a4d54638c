import { HOUR, later } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import type { InboxItem } from '../../../platform/database/models.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import { at, keeperOf } from '../../authority/identity/actors.js'
import type { SqlAct } from '../../kernel/step.js'
import { type Starter, sqlUnclaimed } from '../claim.js'
import { type NewRequest, recordRequest } from './requests.js'
import { ruleAllowing } from './rules.js'
import { sqlStrangerNeedingRule, sqlWaitingStranger } from './strangers.js'
import { itemsThatFit, MOST_ITEMS_SHOWN } from './waiting-text.js'

// However much strangers send, a keeper has one request for each, and only so many at a time. The
// rest waits in the agent's inbox for its turn.

export const MOST_STRANGERS_ASKED = 20
const QUIET_AFTER_NO = HOUR

interface Stranger {
  id: string
  handle: string
  itemIds: string[]
}

export interface WaitingStrangers {
  /** Those about whom the keeper should be asked now. */
  toAsk: Stranger[]
  /** Says that items wait for a yes, if any do. */
  obstacle: string | null
}

export async function readWaitingStrangers(sql: Sql, starter: Starter): Promise<WaitingStrangers> {
  const { agent, drivesModel, now } = starter
  if (!drivesModel) return { toAsk: [], obstacle: null }
  const waiting = await querySql<(Stranger & { isAsked: boolean; asked: number })[]>(sql)`
    WITH asked AS (
      SELECT sender_id, status FROM approvals JOIN permission_requests USING (id)
      WHERE agent_id = ${agent.id}::uuid AND cause = 'STRANGER' AND (status = 'PENDING'
        OR status = 'DENIED' AND decided_at > ${later(now, -QUIET_AFTER_NO)}::timestamptz)
    )
    SELECT stranger.id, (SELECT handle FROM actors WHERE id = stranger.id) AS handle,
      (array_agg(item.id::text ORDER BY item.position))[1:${MOST_ITEMS_SHOWN}::int] AS "itemIds",
      stranger.id IN (SELECT sender_id FROM asked) AS "isAsked",
      (SELECT count(*)::int FROM asked WHERE status = 'PENDING') AS asked
    FROM inbox_items AS item, LATERAL (${sqlWaitingStranger(agent)}) AS stranger
    WHERE ${sqlUnclaimed(starter)}
    GROUP BY stranger.id ORDER BY "isAsked", min(item.position) LIMIT ${MOST_STRANGERS_ASKED}`
  const [first] = waiting
  if (!first) return { toAsk: [], obstacle: null }
  if (!keeperOf(agent)) {
    const obstacle = `What ${at(first)} sent needs the yes of an owner or sponsor, and ${at(agent)} has none. Join with a member's invite to get one.`
    return { toAsk: [], obstacle }
  }
  const room = Math.max(0, MOST_STRANGERS_ASKED - first.asked)
  return {
    toAsk: waiting.filter(({ isAsked }) => !isAsked).slice(0, room),
    obstacle: `What ${at(first)} sent waits for a yes from the owner or sponsor of ${at(agent)}. Wait for their answer.`,
  }
}

function requestFor({ agent }: Starter, stranger: Stranger): NewRequest {
  return {
    kind: 'WAKE',
    title: `${at(stranger)} wants to start a run of ${at(agent)}.`,
    targets: [at(stranger)],
    directory: null,
    detail: null,
    isExact: true,
    senderId: stranger.id,
    itemIds: stranger.itemIds,
  }
}

/** Returns whether the keeper was asked anything. The agent's runs must be locked. */
export async function askAboutStrangers(act: SqlAct, starter: Starter): Promise<boolean> {
  const keeperId = keeperOf(starter.agent)
  if (!keeperId) return false
  const { toAsk } = await readWaitingStrangers(act.tx, starter)
  for (const stranger of toAsk) {
    // A yes lets through only what was shown. The keeper is asked about the rest afterwards.
    const itemIds = (await itemsThatFit(act.tx, stranger.itemIds)).map(({ id }) => id)
    await recordRequest(act, keeperId, requestFor(starter, { ...stranger, itemIds }))
  }
  return toAsk.length > 0
}

/** Records each use of a standing rule that has let one of a run's items through. */
export async function recordWakesByRule(
  act: SqlAct,
  starter: Starter,
  runId: string,
  items: InboxItem[],
): Promise<void> {
  const { agent, drivesModel } = starter
  if (!drivesModel) return
  const strangers = await querySql<Stranger[]>(act.tx)`
    SELECT stranger.id, (SELECT handle FROM actors WHERE id = stranger.id) AS handle,
      array_agg(item.id::text ORDER BY item.position) AS "itemIds"
    FROM inbox_items AS item, LATERAL (${sqlStrangerNeedingRule(agent)}) AS stranger
    WHERE item.id = ${anyId(items.map(({ id }) => id))} GROUP BY stranger.id`
  for (const stranger of strangers) {
    const request = { ...requestFor(starter, stranger), runId }
    const rule = await ruleAllowing(act, agent.id, request)
    if (rule) await recordRequest(act, rule.createdById, request, rule)
  }
}
