import type { Card, Content, Part } from '../../guild/integrations/chat/contract/messages.js'
import { postNode, render } from './outgoing.js'

/** Feishu takes 30 KB for a post or a card. The rest is for the recipient, the uuid and a name. */
const LIMIT = 29_000
/** A heading or title comes again in each piece, so it must leave room. */
const LONGEST_TITLE = 2_000

const graphemes = new Intl.Segmenter()

/** Content is JSON inside JSON, so a quote takes four bytes of the request and a newline three. */
function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(JSON.stringify(value)))
}

const textBytes = (text: string): number => bytesOf(text) - bytesOf('')
const requestBytes = (content: Content): number =>
  Buffer.byteLength(JSON.stringify(render(content)))

/** The longest start of a text that fits, ending with a line if one ends in its second half. */
function startOf(text: string, room: number): string {
  let end = 0
  let left = room
  for (const character of text) {
    left -= textBytes(character)
    if (left < 0) break
    end += character.length
  }
  if (end === text.length) return text
  const lineEnd = text.slice(0, end).lastIndexOf('\n') + 1
  if (lineEnd > end / 2) return text.slice(0, lineEnd)
  // A single grapheme that is longer than the room is cut between its code points.
  return text.slice(0, graphemes.segment(text).containing(end)?.index || end)
}

function splitParts(parts: Part[], room: number): Part[][] {
  let piece: Part[] = []
  const pieces = [piece]
  let left = room
  const waiting = parts.toReversed()
  for (let part = waiting.pop(); part; part = waiting.pop()) {
    const size = bytesOf(postNode(part))
    if (size <= left) {
      piece.push(part)
      left -= size
      continue
    }
    // A text is not begun in a nearly full piece, which might be too small for its first grapheme.
    if ('text' in part && left > room / 10) {
      const start = startOf(part.text, left - bytesOf(postNode({ text: '' })))
      piece.push({ text: start })
      waiting.push({ text: part.text.slice(start.length) })
    } else if (piece.length === 0) piece.push(part)
    else waiting.push(part)
    piece = []
    pieces.push(piece)
    left = room
  }
  return pieces.filter((each) => each.length > 0)
}

function splitCard(card: Card): Card[] {
  const title = startOf(card.title, LONGEST_TITLE)
  const lines = title === card.title ? card.lines : [card.title.slice(title.length), ...card.lines]
  const room = Math.max(
    LIMIT - requestBytes({ card: { ...card, title, lines: [] } }),
    LONGEST_TITLE,
  )
  const pieces = splitParts([{ text: lines.join('\n') }], room)
  return pieces.map((piece, index) => ({
    title,
    tone: card.tone,
    lines: piece.flatMap((part) => ('text' in part ? part.text.split('\n') : [])),
    // The buttons go on the last piece, so that whoever decides has been shown everything.
    buttons: index === pieces.length - 1 ? card.buttons : undefined,
  }))
}

export function split(content: Content): Content[] {
  if (requestBytes(content) <= LIMIT) return [content]
  if ('card' in content) return splitCard(content.card).map((card) => ({ card }))

  const heading = content.heading && startOf(content.heading, LONGEST_TITLE)
  const overflow = content.heading?.slice(heading?.length)
  const parts = overflow ? [{ text: `${overflow}\n` }, ...content.parts] : content.parts
  const room = LIMIT - requestBytes({ heading, parts: [] })
  return splitParts(parts, room).map((piece) => ({ heading, parts: piece }))
}

/** An update replaces one message, so a card that has outgrown it is cut short. */
export function shortened(card: Card): Card {
  if (requestBytes({ card }) <= LIMIT) return card
  const [first = card] = splitCard(card)
  return { ...first, lines: [...first.lines, '…'], buttons: card.buttons }
}
