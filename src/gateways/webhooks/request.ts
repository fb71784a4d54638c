import { Webhook } from 'standardwebhooks'
import type { Call } from '../../guild/webhooks/begin-call.js'
import { SECOND, systemClock } from '../../platform/clock.js'

export interface WebhookRequest {
  url: string
  headers: Record<string, string>
  body: string
}

const EVENT_TYPES = { 'wake-up': 'inbox.waiting', test: 'webhook.test' } as const

/** OpenClaw hands a wake hook's text to the model as trusted, so none of it may come from a user. */
const OPENCLAW_TEXTS = {
  'wake-up':
    'Your Adventurers Guild inbox has something new. Read it, act on each item, and then acknowledge it.',
  test: 'This is a test of your Adventurers Guild webhook. There is nothing to do.',
} as const

function payloadOf({ format, kind, causedAt, agentId, webhookId, openclawAgentId }: Call): object {
  if (format === 'OPENCLAW') {
    return { text: OPENCLAW_TEXTS[kind], mode: 'now', agentId: openclawAgentId ?? undefined }
  }
  return { type: EVENT_TYPES[kind], timestamp: causedAt, data: { agentId, webhookId } }
}

/** What a call sends, signed as Standard Webhooks has it. */
export function requestFor(call: Call): WebhookRequest {
  const body = JSON.stringify(payloadOf(call))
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
