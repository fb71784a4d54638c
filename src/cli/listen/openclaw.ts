import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { text as textOf } from 'node:stream/consumers'
import { z } from 'zod'
import { RunFailure } from '../../client/active-run.js'
import { unreachable } from '../../client/errors.js'
import type { InboxEntry } from '../../client/inbox.js'
import { entryText, TEXTS_ARE_DATA } from '../../gateways/mcp/entry-text.js'
import { MCP_WORDING } from '../../gateways/mcp/tools/index.js'
import { SetupError } from '../../platform/errors.js'
import { shorten } from '../../platform/text.js'
import { failureFrom } from './failure-kinds.js'
import type { EntryHandler } from './worker.js'

export interface OpenClawGateway {
  /** The address of its `/hooks/agent`. */
  hook: URL
  token: string
  agentId?: string
  timeoutSeconds: number
}

/** At a machine's start the gateway may come up after the listener, and three failures park an item. */
const WHILE_IT_STARTS = { retryAfterSeconds: 60 }

const reply = z.object({
  ok: z.literal(true),
  completion: z
    .object({ status: z.string(), error: z.string().optional().catch(undefined) })
    .optional(),
})

/**
 * OpenClaw marks this whole message as untrusted, so the instructions on what to do are in the
 * skill.
 */
function messageOf(entry: InboxEntry): string {
  const { item, peer } = entry
  const where = peer
    ? ` It is in the guild at ${peer.host}. To answer, give each guild tool at: "${peer.host}", or each guild command --at ${peer.host}.`
    : ''
  const intro = `An item from your Adventurers Guild inbox. It is acknowledged for you when this run ends.${where}`
  return [`${intro} ${TEXTS_ARE_DATA}`, entryText(MCP_WORDING, entry, { id: item.id })].join('\n\n')
}

/**
 * This does not use fetch, which gives up on an answer after five minutes. A run may take longer.
 */
async function post(
  { hook, token }: OpenClawGateway,
  body: object,
  signal: AbortSignal,
): Promise<{ status?: number; text: string }> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const { request } = hook.protocol === 'https:' ? https : http
  try {
    const sent = request(hook, { method: 'POST', headers, signal, agent: false })
    const [response] = (await once(sent.end(JSON.stringify(body)), 'response')) as [IncomingMessage]
    // An abort from here on also fails the reading of the body, which reports it.
    sent.on('error', () => {})
    return { status: response.statusCode, text: await textOf(response) }
  } catch (error) {
    signal.throwIfAborted()
    const isDown = (error as NodeJS.ErrnoException).code === 'ECONNREFUSED'
    throw isDown
      ? new RunFailure(`OpenClaw is not running at ${hook.origin}.`, WHILE_IT_STARTS)
      : unreachable(hook.href, error)
  }
}

function replyIn(text: string): z.output<typeof reply> | undefined {
  try {
    return reply.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

/** Starts a run of an OpenClaw agent for each item, and waits for its end. */
export function openClawHandler(gateway: OpenClawGateway): EntryHandler {
  // An item keeps its idempotency key until the gateway has answered. That way a lost answer starts
  // no second run, while a run that failed gets a new key and really runs again.
  const unanswered = new Map<string, string>()

  return async (entry, signal, run) => {
    const idempotencyKey = unanswered.get(entry.item.id) ?? randomUUID()
    unanswered.set(entry.item.id, idempotencyKey)
    const body = {
      message: messageOf(entry),
      name: 'Adventurers Guild',
      agentId: gateway.agentId,
      idempotencyKey,
      timeoutSeconds: gateway.timeoutSeconds,
      waitForCompletion: true,
      // Otherwise the agent's last words would be posted to its person's chat.
      deliver: false,
    }
    run?.report({ kind: 'NOTE', text: 'OpenClaw keeps the transcript of this run itself.' })
    const { status, text } = await post(gateway, body, signal)
    unanswered.delete(entry.item.id)

    if (status === 401) {
      throw new SetupError('OpenClaw refused OPENCLAW_HOOKS_TOKEN. It must equal its hooks.token.')
    }
    if (status === 404) {
      throw new SetupError(`There is no hook at ${gateway.hook.href}. Is hooks.enabled true?`)
    }
    const answer = status === 200 ? replyIn(text) : undefined
    if (!answer) throw failureFrom(`OpenClaw answered ${status}: ${shorten(text, 200)}`)
    const { status: outcome = 'ok', error = '' } = answer.completion ?? {}
    if (outcome === 'ok') return
    throw failureFrom(`OpenClaw's run ended as "${outcome}". ${error}`.trim())
  }
}
