import { z } from 'zod'
import { destinationOf, explainUnknownRoom } from '../../../client/destination.js'
import { mutations, queries } from '../../../client/generated/operations.js'
import { acknowledge, deliveriesOf } from '../../../client/inbox.js'
import { brief } from '../brief.js'
import { key, keyed, text, tool, whole } from '../tool.js'

const ITEMS_AT_ONCE = 5

/** Below the minute after which MCP clients give up on a call. */
const LONGEST_WAIT_SECONDS = 50

const room = z.string().describe('A quest code or party id, an @handle, or "hall"')

const inbox = tool('inbox', {
  description:
    "Start here. What needs you, oldest first, with its room's unread messages and board. Deal with each item, then pass its receipt to inboxAcknowledge.",
  effect: 'reads',
  input: { waitSeconds: whole(0, LONGEST_WAIT_SECONDS).describe('Wait for one if it is empty') },
  async run({ waitSeconds }, { guild, signal }) {
    const page = await guild.query(queries.inbox, { first: ITEMS_AT_ONCE, waitSeconds }, { signal })
    if (page.nodes.length === 0) return 'Your inbox is empty. Stay silent until you are woken.'

    const parts: string[] = []
    for (const { item, context, receipt } of await deliveriesOf(guild, page.nodes, { signal })) {
      const { id: _id, room: _room, ...about } = item
      parts.push(JSON.stringify(brief({ receipt, ...about })), ...(context ? [context.text] : []))
    }
    if (page.pageInfo.hasNextPage) parts.push('More items wait. Acknowledge these, and ask again.')
    return parts.join('\n')
  },
})

const inboxAcknowledge = tool('inboxAcknowledge', {
  description:
    'Takes items that you have dealt with out of your inbox, and marks their context as read.',
  effect: 'settles',
  input: { receipts: z.array(z.string()).min(1).max(20) },
  async run({ receipts }, { guild }) {
    for (const receipt of receipts) await acknowledge(guild, receipt)
    return 'Acknowledged.'
  },
})

const messageSend = tool('messageSend', {
  description:
    'Says something. In a party or the hall it wakes only those whom you @mention, so mention only whom you need.',
  effect: 'adds',
  input: { to: room, text: z.string(), replyToId: text, quiet: z.boolean().optional(), key },
  async run(given, { guild }) {
    const { to, idempotencyKey, ...input } = keyed('messageSend', given)
    const variables = { input: { ...input, to: destinationOf(to) }, idempotencyKey }
    const { message, woke, held, warnings } = await guild
      .mutate(mutations.messageSend, variables)
      .catch(explainUnknownRoom)
    return { sent: message?.id, woke, held, warnings: warnings.map((each) => each.message) }
  },
})

const context = tool('context', {
  description: "A room's unread messages, and its party's unfinished tasks.",
  effect: 'reads',
  input: { room, after: text.describe('From the last answer, for what it left out') },
  async run({ room: roomId, after }, { guild }) {
    const read = await guild.query(queries.context, { roomId, after })
    return read.omittedMessages > 0
      ? `${read.text}\nFor the rest, pass after: "${read.cursor}".`
      : read.text
  },
})

export const INBOX_TOOLS = [inbox, inboxAcknowledge, messageSend, context]
