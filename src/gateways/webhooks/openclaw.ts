import type { CallOutcome, WebhookCall } from '../../guild/integrations/webhooks/contract.js'
import { SECOND } from '../../platform/clock.js'
import { type PostOptions, post } from './post.js'
import { requestFor, type WebhookRequest } from './request.js'

/** OpenClaw answers at once for a run that has ended. A longer wait would only hold a worker. */
const WAIT_FOR_AN_END = 2 * SECOND

/**
 * The messages are fixed, so nobody's words reach the model this way. It reads those in its inbox,
 * with its own rights.
 */
const MESSAGES = {
  'wake-up':
    'Your Adventurers Guild inbox has something new. As your adventurers-guild skill says: read it, act on each item, and then acknowledge it.',
  test: 'This is a test of your Adventurers Guild webhook. There is nothing to do.',
} as const

/**
 * OpenClaw's wake hook only adds a note to the next heartbeat, so the agent hook is called in its
 * place.
 */
function agentHookOf(url: string): string {
  const hook = new URL(url)
  hook.pathname = hook.pathname.replace(/\/wake$/, '/agent')
  return hook.href
}

/** OpenClaw starts one run for each `id`, and answers a repeat with that same run. */
function runRequest(call: WebhookCall, id: string, waitForCompletion = false): WebhookRequest {
  const run = {
    message: MESSAGES[call.kind],
    name: 'Adventurers Guild',
    agentId: call.openclawAgentId ?? undefined,
    idempotencyKey: id,
    waitForCompletion,
    // Otherwise the agent's last words would be posted to its person's chat.
    deliver: false,
  }
  return requestFor({ ...call, id, url: agentHookOf(call.url) }, run)
}

/**
 * Starts a run, unless the one before is still going, since two would read one inbox and do its
 * work twice. If OpenClaw has forgotten that run, asking about it starts one, which serves as well.
 */
export async function callOpenClaw(
  call: WebhookCall,
  options: PostOptions,
): Promise<CallOutcome | null> {
  const { id, kind, runId } = call
  if (runId && kind === 'wake-up') {
    // This first request does not wait for the run. Without it, a long run could not be told from
    // an OpenClaw that hangs.
    const admitted = await post(runRequest(call, runId), options)
    if (!admitted || admitted.failure) return admitted
    const briefly = { ...options, timeout: WAIT_FOR_AN_END }
    const ended = await post(runRequest(call, runId, true), briefly)
    if (ended?.failure === 'TIMED_OUT') return { ...admitted, isPutOff: true }
    if (!ended || ended.failure) return ended
  }
  return post(runRequest(call, id), options)
}
