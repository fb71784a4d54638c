import { z } from 'zod'
import type { HeardMessage, Part, Press } from '../../guild/integrations/chat/contract/messages.js'
import { literalPattern } from '../../platform/text.js'
import { joinParts, parseJson, placeholder, tidy } from './parts.js'

const mention = z.object({
  key: z.string().min(1),
  id: z.object({ open_id: z.string().nullish() }).nullish(),
  name: z.string().catch(''),
  mentioned_type: z.string().nullish(),
})
type Mention = z.output<typeof mention>

const messageEvent = z.object({
  sender: z.object({
    sender_id: z.object({ open_id: z.string().min(1) }),
    sender_type: z.string(),
  }),
  message: z.object({
    message_id: z.string().min(1),
    parent_id: z.string().nullish(),
    root_id: z.string().nullish(),
    thread_id: z.string().nullish(),
    chat_id: z.string().min(1),
    chat_type: z.string(),
    message_type: z.string(),
    content: z.string().catch(''),
    create_time: z.coerce.number().positive().max(8e15).nullable().catch(null),
    mentions: z.array(mention).nullish(),
  }),
})

const postNode = z
  .object({
    tag: z.string(),
    text: z.string(),
    href: z.string(),
    user_id: z.string(),
    user_name: z.string(),
    emoji_type: z.string(),
  })
  .partial()
const post = z.object({ title: z.string().nullish(), content: z.array(z.array(postNode)) })
/** A post arrives either by itself, or under the key of its language as it was sent. */
const anyPost = z.union([
  post,
  z.record(z.string(), post).transform((all) => Object.values(all)[0]),
])
const text = z.object({ text: z.string() })
const file = z.object({ file_name: z.string() })

function mentionPart({ id, name, mentioned_type: type }: Mention): Part {
  if (!id?.open_id) return { text: `@${name}` }
  return { mention: { openId: id.open_id, name, ...(type === 'bot' && { isBot: true }) } }
}

function textParts(body: string, mentions: Mention[]): Part[] {
  const byKey = new Map(mentions.map((each) => [each.key, each]))
  const keys = [...byKey.keys(), '@_all']
    // The longest key is tried first, because @_user_1 would otherwise match the start of
    // @_user_10.
    .toSorted((a, b) => b.length - a.length)
    .map(literalPattern)
  // Right after a word, @all would be read as part of an email address, so a space is put before
  // it.
  const spaced = body.replace(/(?<=[\w.%+-])@_all/g, ' @_all')
  return spaced.split(new RegExp(`(${keys.join('|')})`)).map((piece) => {
    const named = byKey.get(piece)
    if (named) return mentionPart(named)
    return { text: piece === '@_all' ? '@all' : piece }
  })
}

function nodePart(node: z.output<typeof postNode>, mentions: Mention[]): Part {
  const { tag = 'unknown', text: label, href, user_id: user } = node
  if (tag === 'at') {
    const named = mentions.find(({ key, id }) => user === key || user === id?.open_id)
    if (named) return mentionPart(named)
    return { text: /^(@_)?all/.test(user ?? '') ? ' @all ' : `@${node.user_name ?? ''}` }
  }
  if (tag === 'a' && href) return { text: label && label !== href ? `${label} (${href})` : href }
  if (tag === 'code_block') return { text: `\`\`\`\n${label?.trimEnd() ?? ''}\n\`\`\`` }
  if (tag === 'emotion') return placeholder(node.emoji_type ?? tag)
  if (tag === 'hr') return { text: '---' }
  return label === undefined ? placeholder(tag) : { text: label }
}

function partsOf(type: string, content: unknown, mentions: Mention[]): Part[] {
  const plain = type === 'text' ? text.safeParse(content).data : undefined
  if (plain) return textParts(plain.text, mentions)

  if (type === 'interactive') return [placeholder(type), ...mentions.map(mentionPart)]

  const rich = type === 'post' ? anyPost.safeParse(content).data : undefined
  if (!rich) return [placeholder(type, file.safeParse(content).data?.file_name)]
  const lines = rich.content.map((nodes) => nodes.map((node) => nodePart(node, mentions)))
  if (rich.title) lines.unshift([{ text: rich.title }])
  return joinParts(lines, '\n')
}

/**
 * Reads the event `im.message.receive_v1`. It returns null if the event lacks a sender, a chat or
 * an id.
 */
export function readMessage(event: unknown, botOpenId: string): HeardMessage | null {
  const parsed = messageEvent.safeParse(event)
  if (!parsed.success) return null
  const { sender, message } = parsed.data
  const parts = partsOf(message.message_type, parseJson(message.content), message.mentions ?? [])
  return {
    messageId: message.message_id,
    chatId: message.chat_id,
    isDirect: message.chat_type === 'p2p',
    // Whatever is not known to be a person must not have a person's rights.
    sender: { openId: sender.sender_id.open_id, isBot: sender.sender_type !== 'user' },
    parts: tidy(parts.filter((part) => 'text' in part || part.mention.openId !== botOpenId)),
    repliesTo: message.parent_id || undefined,
    // A plain reply has a `root_id` too, so only `thread_id` shows that a message is in a thread.
    threadId: message.thread_id ? message.root_id || message.message_id : undefined,
    isCard: message.message_type === 'interactive',
    sentAt: new Date(message.create_time ?? Date.now()).toISOString(),
  }
}

const actionEvent = z.object({
  operator: z.object({ open_id: z.string().min(1) }),
  action: z.object({ value: z.record(z.string(), z.string()) }),
  context: z.object({ open_message_id: z.string() }),
})

/**
 * Reads the event `card.action.trigger`. It returns null unless that comes from a button such as
 * the bridge makes.
 */
export function readPress(event: unknown): Press | null {
  const parsed = actionEvent.safeParse(event)
  if (!parsed.success) return null
  const { operator, action, context } = parsed.data
  return { openId: operator.open_id, messageId: context.open_message_id, value: action.value }
}
