import { literalPattern } from '../../../../platform/text.js'
import type { ChatUser, Part } from '../contract/messages.js'

export interface Mentioned {
  user: ChatUser
  /** How the room may spell them, without the @. */
  spellings: string[]
}

function patternOf({ spellings }: Mentioned): RegExp {
  const names = spellings.toSorted((one, other) => other.length - one.length).map(literalPattern)
  // "@orion-2" is someone else, but Chinese runs on without a space.
  return new RegExp(`[@＠](?:${names.join('|')})(?!-\\d|(?<=[a-z0-9])[-_]?[a-z0-9])`, 'iu')
}

function withMention(parts: Part[], mentioned: Mentioned): Part[] {
  const mention = { mention: mentioned.user }
  const pattern = patternOf(mentioned)
  for (const [index, part] of parts.entries()) {
    if (!('text' in part)) continue
    const match = pattern.exec(part.text)
    if (!match) continue
    const before = part.text.slice(0, match.index)
    const after = part.text.slice(match.index + match[0].length)
    return parts.toSpliced(index, 1, { text: before }, mention, { text: after })
  }
  return [...parts, { text: '\n' }, mention]
}

/** Mentions each person once, where the text first names them or else at its end. */
export function partsOf(text: string, mentioned: Mentioned[]): Part[] {
  let parts: Part[] = [{ text }]
  for (const each of mentioned) parts = withMention(parts, each)
  return parts.filter((part) => !('text' in part) || part.text !== '')
}
