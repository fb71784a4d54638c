import type { Content } from '../contract/messages.js'
import type { OutgoingWords } from './words.js'

function asPlainText(content: Content, words: OutgoingWords): Content {
  if ('card' in content) {
    const { title, lines, buttons = [] } = content.card
    const all = buttons.length > 0 ? [...lines, words.decideElsewhere] : lines
    return { heading: title, parts: [{ text: all.join('\n') }] }
  }
  const texts = content.parts.map((part) => ('text' in part ? part.text : `@${part.mention.name}`))
  return { ...content, parts: [{ text: texts.join('') }] }
}

/** It keeps the mentions, since one of them may be all that wakes an agent. */
function asNote(content: Content, words: OutgoingWords): Content {
  const mentions = 'parts' in content ? content.parts.filter((part) => 'mention' in part) : []
  return { parts: [{ text: words.refused }, ...mentions] }
}

/**
 * Returns what to try for a piece that has been refused so many times, or null when nothing is left
 * to try.
 */
export function fallbackAfter(
  refusals: number,
  piece: Content,
  words: OutgoingWords,
): Content | null {
  if (refusals === 0) return piece
  if (refusals === 1) return asPlainText(piece, words)
  return refusals === 2 ? asNote(piece, words) : null
}
