import { z } from 'zod'
import { destinationOf, explainUnknownRoom } from '../../../client/destination.js'
import { ClientError } from '../../../client/errors.js'
import { mutations, queries } from '../../../client/generated/operations.js'
import { acknowledge, inboxEntriesOf, readContext } from '../../../client/inbox.js'
import { type Inbox, readInbox } from '../../../client/whole-inbox.js'
import { brief } from '../brief.js'
import { type Call, key, keyed, text, tool, whole } from '../tool.js'

const ITEMS_AT_ONCE = 5

/** Below the minute after which MCP clients give up on a call. */
const LONGEST_WAIT_SECONDS = 50

const room = z.string().describe('A quest code or party id, an @handle, or "hall"')

async function read({ guild, signal, travels }: Call, waitSeconds?: number): Promise<Inbox> {
  if (travels) return readInbox(guild, { limit: ITEMS_AT_ONCE, waitSeconds, signal })
  const page = await guild.query(queries.inbox, { first: ITEMS_AT_ONCE, waitSeconds }, { signal })
  const entries = await inboxEntriesOf(guild, page.nodes, { signal })
  return { entries, hasMore: page.pageInfo.hasNextPage, unanswered: [] }
}

const inbox = tool('inbox', {
  description:
    "Start here. What needs you, oldest first, with its room's unread messages and board. Deal with each item, then pass its ackId to inboxAcknowledge.",
  effect: 'reads',
  input: { waitSeconds: whole(0, LONGEST_WAIT_SECONDS).describe('Wait for one if it is empty') },
  async run({ waitSeconds }, call) {
    const { entries, hasMore, unanswered } = await read(call, waitSeconds)
    const parts: string[] = []
    for (const { item, context, ackId, peer } of entries) {
      const { id: _id, room: _room, ...about } = item
      parts.push(JSON.stringify(brief({ ackId, at: peer?.host, ...about })))
      if (context) parts.push(context.text)
    }
    if (parts.length === 0) parts.push('Your inbox is empty. Stay silent until you are woken.')
    if (hasMore) parts.push('More items wait. Acknowledge these, and ask again.')
    for (const { peer } of unanswered) parts.push(`The inbox at ${peer.host} could not be read.`)
    return parts.join('\n')
  },
})

const inboxAcknowledge = tool('inboxAcknowledge', {
  description:
    'Takes items that you have dealt with out of your inbox, and marks their context as read.',
  effect: 'settles',
  input: { ackIds: z.array(z.string()).min(1).max(20).describe('From inbox') },
  async run({ ackIds }, { guild, travels }) {
    if (!travels && ackIds.some((ackId) => ackId.includes('@'))) {
      throw new ClientError('INVALID_INPUT', "A peer's item is acknowledged through `guild mcp`.")
    }
    for (const ackId of ackIds) await acknowledge(guild, ackId)
    return 'Acknowledged.'
  },
})

const messageSend = tool('messageSend', {
  description:
    'Says something. In a party or the hall it wakes only those whom you @mention, so mention only whom you need.',
  effect: 'adds',
  input: {
    to: room,
    text: z.string().describe('The message'),
    replyToId: text.describe('The message that it answers'),
    quiet: z.boolean().optional().describe('Wake nobody'),
    key,
  },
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
    const read = await readContext(guild, { roomId, after })
    return read.omittedMessages > 0
      ? `${read.text}\nFor the rest, pass after: "${read.cursor}".`
      : read.text
  },
})

export const INBOX_TOOLS = [inbox, inboxAcknowledge, messageSend, context]
