import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { text as textOf } from 'node:stream/consumers'
import { z } from 'zod'
import { unreachable } from '../../client/errors.js'
import type { InboxEntry } from '../../client/inbox.js'
import { brief, LONGEST_TEXT } from '../../gateways/mcp/brief.js'
import { SetupError } from '../../platform/errors.js'
import { shorten } from '../../platform/text.js'
import type { Handler } from './listener.js'

export interface Gateway {
  /** The address of its `/hooks/agent`. */
  hook: URL
  token: string
  agentId?: string
  timeoutSeconds: number
}

/** The gateway takes 256 KiB, and the other fields need a little of it. */
const LARGEST_MESSAGE_BYTES = 250 * 1024

const reply = z.object({
  ok: z.literal(true),
  completion: z.object({ status: z.string() }).optional(),
})

/** OpenClaw marks all of this as untrusted. What to do about it is the skill's to say. */
function messageOf({ item, context, peer }: InboxEntry): string {
  const where = peer
    ? ` It is in the guild at ${peer.host}. To answer, give each guild tool at: "${peer.host}", or each guild command --at ${peer.host}.`
    : ''
  const intro = `An item from your Adventurers Guild inbox. It is acknowledged for you when this run ends.${where}`
  for (let longest = LONGEST_TEXT; ; longest = Math.floor(longest / 2)) {
    const message = [intro, JSON.stringify(brief(item, longest)), context?.text ?? ''].join('\n\n')
    const fits = Buffer.byteLength(JSON.stringify(message)) <= LARGEST_MESSAGE_BYTES
    if (fits || longest < 100) return message.trim()
  }
}

/** Not fetch, which gives up on an answer after five minutes. A run may take longer. */
async function post(
  { hook, token }: Gateway,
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
      ? new Error(`OpenClaw is not running at ${hook.origin}.`)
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
export function openClawHandler(gateway: Gateway): Handler {
  // A key lasts until the gateway has answered for it. So a lost answer starts no second run, and a
  // run that failed is not merely replayed.
  const unanswered = new Map<string, string>()

  return async (entry, signal) => {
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
    const { status, text } = await post(gateway, body, signal)
    unanswered.delete(entry.item.id)

    if (status === 401) {
      throw new SetupError('OpenClaw refused OPENCLAW_HOOKS_TOKEN. It must equal its hooks.token.')
    }
    if (status === 404) {
      throw new SetupError(`There is no hook at ${gateway.hook.href}. Is hooks.enabled true?`)
    }
    const answer = status === 200 ? replyIn(text) : undefined
    if (!answer) throw new Error(`OpenClaw answered ${status}: ${shorten(text, 200)}`)
    const outcome = answer.completion?.status ?? 'ok'
    if (outcome !== 'ok') throw new Error(`OpenClaw's run ended as "${outcome}".`)
  }
}
