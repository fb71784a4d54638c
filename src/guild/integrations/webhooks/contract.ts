// All that the webhook gateway knows of the guild. The guild decides when a webhook is called and
// records the outcome, and the gateway makes the HTTP request.

import type { Webhook, WebhookFailure } from '../../../platform/database/models.js'

/** One attempt to call a webhook. */
export interface WebhookCall
  extends Pick<Webhook, 'agentId' | 'format' | 'openclawAgentId' | 'runId'> {
  webhookId: string
  /** A retry has the same id, unless the inbox has had news since. */
  id: string
  kind: 'wake-up' | 'test'
  causedAt: Date
  /** Until then no other server calls this webhook. */
  leasedUntil: Date
  url: string
  token?: string
  secrets: string[]
}

export interface CallOutcome {
  /** It is null for a success. */
  failure: WebhookFailure | null
  httpStatus: number | null
  /** The milliseconds to wait, where a target that refused the call has said how long. */
  retryAfter?: number
  /** The target works, but is still busy with the wake-up before. This one stays owed. */
  isPutOff?: boolean
}

/** Makes one call. It returns null if the server stops first, and the call is then made again. */
export type MakeCall = (call: WebhookCall, stopping: AbortSignal) => Promise<CallOutcome | null>
