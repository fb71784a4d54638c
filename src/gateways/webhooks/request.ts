import { Webhook } from 'standardwebhooks'
import type { WebhookCall } from '../../guild/integrations/webhooks/contract.js'
import { SECOND, systemClock } from '../../platform/clock.js'

export interface WebhookRequest {
  url: string
  headers: Record<string, string>
  body: string
}

const EVENT_TYPES = { 'wake-up': 'inbox.waiting', test: 'webhook.test' } as const

export function eventOf({ kind, causedAt, agentId, webhookId }: WebhookCall): object {
  return { type: EVENT_TYPES[kind], timestamp: causedAt, data: { agentId, webhookId } }
}

/** What a call sends, signed as Standard Webhooks has it. */
export function requestFor(call: WebhookCall, payload: object): WebhookRequest {
  const body = JSON.stringify(payload)
  const sentAt = systemClock()
  const signatures = call.secrets.map((secret) => new Webhook(secret).sign(call.id, sentAt, body))
  const headers: Record<string, string> = {
    'content-type': 'application/json',
    'user-agent': 'adventurers-guild',
    'webhook-id': call.id,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / SECOND)),
    'webhook-signature': signatures.join(' '),
  }
  if (call.token) headers.authorization = `Bearer ${call.token}`
  return { url: call.url, headers, body }
}
