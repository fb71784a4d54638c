// An event holds only a stand-in for a card, so the card is fetched as its sender wrote it.
// OpenClaw answers in cards unless its `renderMode` is `raw`.

import { z } from 'zod'
import type { CardText, Part } from '../../guild/integrations/chat/contract/messages.js'
import type { FeishuApp } from './app.js'
import { joinParts, parseJson, placeholder, tidy } from './parts.js'

/** Elements are read only to this depth, which is far more than Feishu allows. */
const DEEPEST = 20

const mention = z.object({
  key: z.string(),
  id: z.string(),
  id_type: z.string().catch('open_id'),
  name: z.string().catch(''),
})
type Mention = z.output<typeof mention>

const message = z.object({
  deleted: z.boolean().catch(false),
  body: z.object({ content: z.string() }).catch({ content: '' }),
  mentions: z.array(mention).catch([]),
})
const messageAnswer = z.object({ data: z.object({ items: z.tuple([message], z.unknown()) }) })

const list = z.array(z.unknown()).catch([])
const card = z.object({
  config: z.object({ streaming_mode: z.boolean() }).catch({ streaming_mode: false }),
  header: z.object({ title: z.unknown() }).catch({ title: null }),
  body: z.object({ elements: list }).catch({ elements: [] }),
  /** Cards of the first version have no body. */
  elements: list,
})
const element = z.object({
  tag: z.string().catch(''),
  content: z.string().catch(''),
  text: z.unknown().optional(),
  elements: list,
  columns: list,
  fields: list,
  rows: z.array(z.record(z.string(), z.unknown())).catch([]),
})
const tableColumn = z.object({ name: z.string(), display_name: z.string().optional() })

const AT_TAG = /<at\s([^<>]*)>([^<>]*)<\/at>/
/** OpenClaw signs each card with its agent and model, below a rule. That is not part of the answer. */
const SIGNATURE = /^<font color='grey'>[^<]*<\/font>$/

/** Gives the parts for an `<at>` tag's attributes and label. */
type Mentioning = (attributes: string, label: string) => Part[]

function mentioning(mentions: Mention[], ownIds: string[]): Mentioning {
  return (attributes, label) => {
    const values = attributes.split(/[\s="']+/)
    if (values.includes('all')) return [{ text: '@all' }]
    const named = mentions.find(({ key, id }) => values.includes(key) || values.includes(id))
    if (!named) return [{ text: label }]
    const { id, id_type: type, name } = named
    if (ownIds.includes(id)) return []
    return [type === 'open_id' ? { mention: { openId: id, name } } : { text: `@${name}` }]
  }
}

function markdownParts(content: string, mentioned: Mentioning): Part[] {
  // Each tag leaves its attributes and its label between the texts around it.
  const pieces = content.split(AT_TAG)
  return pieces.flatMap((piece, index) => {
    if (index % 3 === 0) return [{ text: piece }]
    return index % 3 === 1 ? mentioned(piece, pieces[index + 1] ?? '') : []
  })
}

function cellText(cell: unknown): string {
  return typeof cell === 'string' ? cell : (JSON.stringify(cell) ?? '')
}

function tableLines({ columns, rows }: z.output<typeof element>): Part[][] {
  const known = columns.flatMap((column) => tableColumn.safeParse(column).data ?? [])
  const head = known.map((column) => column.display_name ?? column.name)
  const body = rows.map((row) => known.map(({ name }) => cellText(row[name])))
  return [head, ...body].map((cells) => [{ text: cells.join(' | ') }])
}

function linesOf(value: unknown, mentioned: Mentioning, depth = 0): Part[][] {
  const node = element.safeParse(value).data
  if (!node || depth > DEEPEST) return []
  const { tag, content } = node
  if (tag === 'img') return [[placeholder(tag)]]
  if (tag === 'table') return tableLines(node)
  if (tag === 'button' || SIGNATURE.test(content)) return []
  if (content)
    return [tag === 'plain_text' ? [{ text: content }] : markdownParts(content, mentioned)]
  const children = [node.text, ...node.fields, ...node.elements, ...node.columns]
  return children.flatMap((child) => linesOf(child, mentioned, depth + 1))
}

/**
 * Reads a card as text. `ownIds` are the ids of the bridge's bot and app, whose mentions are left
 * out.
 */
export function textOfCard(json: unknown, mentions: Mention[], ownIds: string[]): CardText {
  const parsed = card.safeParse(json).data
  if (!parsed) return { parts: [placeholder('interactive')], isGrowing: false }
  const { config, header, body, elements } = parsed
  const mentioned = mentioning(mentions, ownIds)
  const lines = [header.title, ...body.elements, ...elements].flatMap((each) =>
    linesOf(each, mentioned),
  )
  return {
    parts: lines.length > 0 ? tidy(joinParts(lines, '\n')) : [placeholder('interactive')],
    isGrowing: config.streaming_mode,
  }
}

/** Returns null if its sender has recalled the card. */
export async function fetchCard(app: FeishuApp, messageId: string): Promise<CardText | null> {
  const { openId } = await app.bot()
  const { data } = await app.call({
    method: 'GET',
    url: `/open-apis/im/v1/messages/${encodeURIComponent(messageId)}`,
    params: { card_msg_content_type: 'user_card_content', user_id_type: 'open_id' },
    answer: messageAnswer,
  })
  const [{ deleted, body, mentions }] = data.items
  return deleted ? null : textOfCard(parseJson(body.content), mentions, [openId, app.appId])
}
