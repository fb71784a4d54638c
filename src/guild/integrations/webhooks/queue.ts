import { systemClock } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import type { InboxItem, Webhook } from '../../../platform/database/models.js'
import { anyId, querySql, runSql } from '../../../platform/database/statements.js'
import { scheduleJob } from '../../../platform/jobs.js'
import { batchedSlice } from '../../kernel/deciding/slices.js'
import type { Step } from '../../kernel/step.js'
import { divertToChat } from '../chat/outgoing/divert.js'

/**
 * The job that calls a webhook. Its payload has the webhook's `id`, and `news` if the inbox has
 * something new.
 */
export const CALL_JOB = 'webhookCall'

/**
 * Queues a wake-up for each webhook of these actors, in the caller's transaction. For actors with
 * none it is one look into an index.
 *
 * These jobs have no key, and are coalesced when they run. A key would make every command that
 * wakes an agent wait for one row, and the queue drops a keyed job whose twin starts at that moment.
 */
export async function queueWakeUps(tx: Sql, actorIds: readonly string[]): Promise<void> {
  if (actorIds.length === 0) return
  await runSql(tx)`/* queueWakeUps */
    SELECT graphile_worker.add_job(
      ${CALL_JOB}::text, json_build_object('id', id, 'news', true), run_at => ${systemClock()}::timestamptz
    )
    FROM webhooks WHERE agent_id = ${anyId(actorIds)}`
}

type Delivered = readonly Pick<InboxItem, 'id' | 'recipientId'>[]

/** Whether an actor has a webhook or a chat identity. */
const callableSlice = batchedSlice('webhook or chat identity', async ({ tx }, actorIds) => {
  const rows = await querySql<{ id: string }[]>(tx)`/* readCallable */
    SELECT agent_id AS id FROM webhooks WHERE agent_id = ${anyId(actorIds)}
    UNION ALL SELECT actor_id FROM chat_identities WHERE actor_id = ${anyId(actorIds)}`
  const callable = new Set(rows.map(({ id }) => id))
  return new Map(actorIds.map((id) => [id, callable.has(id)]))
})

/**
 * Queues wake-ups for items that were just delivered, except those that go to a chat group instead.
 * That statement is costly to start, so it is left out for recipients who are known to have neither.
 */
export function queueWakeUpsFor({ copy, now }: Step, delivered: Delivered): void {
  const items = delivered.filter(
    ({ recipientId }) => copy.readIfFree(callableSlice(recipientId)) !== false,
  )
  if (items.length > 0) copy.onCommit((tx) => queueOrDivert(tx, items, now))
}

async function queueOrDivert(tx: Sql, items: Delivered, now: Date): Promise<void> {
  const ids = items.map((item) => item.id)
  const recipientIds = items.map((item) => item.recipientId)
  await runSql(tx)`/* queueOrDivert */
    WITH ${divertToChat(ids, recipientIds, now)}
    SELECT graphile_worker.add_job(
      ${CALL_JOB}::text, json_build_object('id', id, 'news', true), run_at => ${systemClock()}::timestamptz
    )
    FROM webhooks WHERE agent_id = ${anyId(recipientIds)} AND agent_id IN (
      SELECT recipient_id
      FROM unnest((SELECT ${ids}::uuid[]), (SELECT ${recipientIds}::uuid[])) AS item (id, recipient_id)
      WHERE item.id NOT IN (SELECT item_id FROM diverted)
    )`
}

/**
 * Returns when the webhook's next call may begin, or null if none is owed. A test skips the
 * backoff.
 */
export function nextCallAt(webhook: Webhook, now: Date): Date | null {
  const { testId, wakeUpId, leasedUntil, quietUntil } = webhook
  if (!testId && !wakeUpId) return null
  const bounds = [now, leasedUntil, testId ? null : quietUntil]
  return new Date(Math.max(...bounds.map((time) => time?.getTime() ?? 0)))
}

/**
 * The caller must hold the webhook's lock, so that a job that starts meanwhile waits for the
 * commit.
 */
export async function queueNextCall(tx: Sql, webhook: Webhook, now: Date): Promise<void> {
  const runAt = nextCallAt(webhook, now)
  if (runAt) await scheduleJob(tx, { name: CALL_JOB, payload: { id: webhook.id }, runAt })
}
