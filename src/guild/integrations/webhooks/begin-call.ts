import { later, MINUTE } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import type { Webhook } from '../../../platform/database/models.js'
import { inTransaction } from '../../../platform/database/transaction.js'
import { newId } from '../../../platform/ids.js'
import { whereInForce } from '../../authority/delegations/standing.js'
import { deliveredTo } from '../../inbox/items.js'
import type { Guild } from '../../kernel/guild.js'
import { NOT_DIVERTED } from '../chat/outgoing/divert.js'
import type { WebhookCall } from './contract.js'
import { nextCallAt, queueNextCall } from './queue.js'
import { unseal } from './secrets.js'
import { findSuspendedActor, lockWebhook, type WebhookRow } from './webhooks.js'

/**
 * The lease is longer than a call may take. If its server dies, another makes the call when the
 * lease has ended.
 */
const LEASE = MINUTE

/** Whether the agent would find anything in its inbox. A webhook has no token, so nothing is withheld. */
async function hasItemsInSight(tx: Sql, agentId: string, now: Date): Promise<boolean> {
  const usable = await tx.delegation.findMany({ where: { agentId, ...whereInForce(now) } })
  const actsFor = usable.map((each) => each.memberId)
  const item = await tx.inboxItem.findFirst({
    where: {
      ...deliveredTo({ id: agentId, actsFor, withheld: [] }),
      acknowledgedAt: null,
      ...NOT_DIVERTED,
    },
    select: { id: true },
  })
  return item !== null
}

/** Takes in the news, and drops what there is no longer a reason to send. */
async function updateWhatIsOwed(
  tx: Sql,
  webhook: WebhookRow,
  news: boolean,
  now: Date,
): Promise<Webhook> {
  const { id, agentId, status } = webhook
  const update = (data: Partial<Webhook>): Promise<Webhook> =>
    tx.webhook.update({ where: { id }, data })

  if (await findSuspendedActor(tx, webhook)) return update({ wakeUpId: null, testId: null })
  if (status === 'DISABLED' || !(await hasItemsInSight(tx, agentId, now))) {
    return update({ wakeUpId: null })
  }
  return news ? update({ wakeUpId: newId(), wakeUpAt: now }) : webhook
}

async function leaseCall(tx: Sql, webhook: Webhook, now: Date): Promise<WebhookCall | null> {
  const { id: webhookId, agentId, format, openclawAgentId, runId, testId } = webhook
  const id = testId ?? webhook.wakeUpId
  const causedAt = testId ? webhook.testAskedAt : webhook.wakeUpAt
  if (!id || !causedAt) return null

  const leasedUntil = later(now, LEASE)
  const leased = await tx.webhook.update({ where: { id: webhookId }, data: { leasedUntil } })
  // This queues a job for the end of the lease, in case this server never ends the call.
  await queueNextCall(tx, leased, now)

  const { url, token, secret, previous } = await unseal(tx, webhook.sealed)
  const secrets = [secret]
  if (previous && previous.until > now.getTime()) secrets.push(previous.secret)
  const kind = testId ? 'test' : 'wake-up'
  const target = { webhookId, agentId, format, openclawAgentId, runId, url, token, secrets }
  return { ...target, id, kind, causedAt, leasedUntil }
}

/**
 * Returns the call to make now, if there is one. A call that must wait is queued for its time, and
 * however much news comes before then, it stays one call.
 */
export function beginCall(
  { database, clock }: Guild,
  { id, news = false }: { id: string; news?: boolean },
): Promise<WebhookCall | null> {
  return inTransaction(database, async (tx) => {
    const found = await lockWebhook(tx, id)
    if (!found) return null
    const now = clock()
    const webhook = await updateWhatIsOwed(tx, found, news, now)
    const dueAt = nextCallAt(webhook, now)
    if (dueAt && dueAt <= now) return leaseCall(tx, webhook, now)
    await queueNextCall(tx, webhook, now)
    return null
  })
}
