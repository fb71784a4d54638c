import type { Part } from '../../guild/integrations/chat/contract/messages.js'

const PLACEHOLDERS = new Map([
  ['img', 'image'],
  ['media', 'video'],
  ['interactive', 'card'],
  ['merge_forward', 'forwarded messages'],
  ['share_chat', 'shared group'],
  ['share_user', 'shared contact'],
])

export function placeholder(type: string, name?: string): Part {
  const kind = PLACEHOLDERS.get(type) ?? type.slice(0, 40)
  return { text: name ? `[${kind}: ${name.slice(0, 100)}]` : `[${kind}]` }
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return null
  }
}

/** Joins neighbouring texts, and trims the ends, where the bot's mention leaves a space. */
export function tidy(parts: Part[]): Part[] {
  const joined: Part[] = []
  for (const part of parts) {
    const last = joined.at(-1)
    if (last && 'text' in last && 'text' in part) last.text += part.text
    else joined.push({ ...part })
  }
  const [first, last] = [joined[0], joined.at(-1)]
  if (first && 'text' in first) first.text = first.text.trimStart()
  if (last && 'text' in last) last.text = last.text.trimEnd()
  return joined.filter((part) => !('text' in part) || part.text !== '')
}

export function joinParts(groups: Part[][], separator: string): Part[] {
  return groups.flatMap((group, index) => (index === 0 ? group : [{ text: separator }, ...group]))
}
