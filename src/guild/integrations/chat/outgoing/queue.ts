import { later, systemClock } from '../../../../platform/clock.js'
import type { Sql } from '../../../../platform/database/client.js'
import type { Prisma } from '../../../../platform/database/models.js'
import { querySql, runSql } from '../../../../platform/database/statements.js'
import { newId } from '../../../../platform/ids.js'
import { scheduleJob } from '../../../../platform/jobs.js'
import type { Address, Content } from '../contract/messages.js'

/**
 * The most deliveries that may wait for one chat. Beyond it, one note stands for all that is left
 * out.
 */
export const MOST_WAITING = 1000

export type NewDelivery = Pick<
  Prisma.ChatDeliveryCreateManyInput,
  'kind' | 'content' | 'subjectId' | 'isUpdate' | 'calledIds' | 'threadId'
>

/**
 * Names the job that sends a lane's deliveries. Its payload has the lane's `id`. Only a server that
 * is set up for the app takes it.
 */
export function sendJobOf(appId: string): string {
  return `chatSend:${appId}`
}

/**
 * The caller must hold the lane's lock, so that a job that starts meanwhile waits for the commit.
 */
export function queueSend(tx: Sql, lane: { id: string; appId: string }, wait = 0): Promise<void> {
  const runAt = later(systemClock(), wait)
  return scheduleJob(tx, { name: sendJobOf(lane.appId), payload: { id: lane.id }, runAt })
}

/**
 * Finds or creates the lane, which is the queue of one chat, and locks it. The lock keeps its
 * deliveries in the order of their commits.
 */
export async function lockLaneTo(tx: Sql, appId: string, to: Address): Promise<string> {
  const address = 'openId' in to ? to.openId : to.chatId
  const [lane] = await querySql<[{ id: string }]>(tx)`/* lockLaneTo */
    INSERT INTO chat_lanes (id, app_id, is_direct, address)
    VALUES (${newId()}, ${appId}, ${'openId' in to}, ${address})
    ON CONFLICT (app_id, is_direct, address) DO UPDATE SET failures = chat_lanes.failures
    RETURNING id`
  return lane.id
}

async function noteGap(tx: Sql, laneId: string): Promise<void> {
  await runSql(tx)`/* noteChatGap */
    INSERT INTO chat_deliveries (id, lane_id, kind, queued_at)
    SELECT ${newId()}, ${laneId}::uuid, 'GAP', ${systemClock()}
    WHERE NOT EXISTS (SELECT FROM chat_deliveries WHERE lane_id = ${laneId}::uuid AND kind = 'GAP')`
}

/**
 * Queues a delivery in the caller's transaction. It returns the delivery's id, or null if the
 * chat's queue is full.
 */
export async function queueDelivery(
  tx: Sql,
  appId: string,
  to: Address,
  delivery: NewDelivery,
): Promise<string | null> {
  const laneId = await lockLaneTo(tx, appId, to)
  const waiting = await tx.chatDelivery.count({ where: { laneId } })
  if (waiting >= MOST_WAITING) {
    await noteGap(tx, laneId)
    return null
  }
  const { id } = await tx.chatDelivery.create({
    data: { ...delivery, laneId, queuedAt: systemClock() },
  })
  await queueSend(tx, { id: laneId, appId })
  return id
}

export function notice(content: Content): NewDelivery {
  return { kind: 'NOTICE', content: content as Prisma.InputJsonObject }
}

/** Has the bridge say something of its own, after whatever waits for that chat already. */
export async function queueNotice(
  tx: Sql,
  appId: string,
  to: Address,
  content: Content,
  threadId?: string,
): Promise<void> {
  await queueDelivery(tx, appId, to, { ...notice(content), threadId })
}
