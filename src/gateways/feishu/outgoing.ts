// Text goes only into a post's text nodes and a card's plain_text. Feishu reads tags and links in
// messages of the type `text`, and in every kind of Markdown element, so none of those is used.
import type { Card, Content, Part } from '../../guild/integrations/chat/contract/messages.js'

const COLOURS: Record<Card['tone'], string> = {
  neutral: 'blue',
  waiting: 'orange',
  good: 'green',
  bad: 'red',
}

const plain = (content: string): object => ({ tag: 'plain_text', content })

export function postNode(part: Part): object {
  if ('text' in part) return { tag: 'text', text: part.text }
  return { tag: 'at', user_id: part.mention.openId }
}

function cardJson({ title, tone, lines, buttons = [] }: Card): object {
  const columns = buttons.map(({ label, style, value }) => ({
    tag: 'column',
    width: 'auto',
    elements: [
      { tag: 'button', text: plain(label), type: style, behaviors: [{ type: 'callback', value }] },
    ],
  }))
  // All lines share one element, since Feishu limits how many elements a card may have.
  const elements: object[] = [{ tag: 'div', text: plain(lines.join('\n') || ' ') }]
  if (columns.length > 0) elements.push({ tag: 'column_set', columns })
  return {
    schema: '2.0',
    // Only a card that is the same for everyone can be updated.
    config: { update_multi: true },
    header: { title: plain(title), template: COLOURS[tone] },
    body: { elements },
  }
}

/** The fields of a request that hold the message. */
export function render(content: Content): { msg_type: string; content: string } {
  if ('card' in content) {
    return { msg_type: 'interactive', content: JSON.stringify(cardJson(content.card)) }
  }
  const parts = content.parts.filter((part) => !('text' in part) || part.text !== '')
  const nodes = (parts.length > 0 ? parts : [{ text: ' ' }]).map(postNode)
  const post = { zh_cn: { title: content.heading ?? '', content: [nodes] } }
  return { msg_type: 'post', content: JSON.stringify(post) }
}
