// A classic message may be any JSON value, but the guild's messages are text. A value that is not
// text travels in a code block, which people can read and which no ordinary text resembles.

const BLOCK = /^```json classic\n(.*)\n```$/s

export function contentToText(content: unknown): string {
  if (typeof content === 'string' && !content.includes('```json classic')) return content
  return `\`\`\`json classic\n${JSON.stringify(content)}\n\`\`\``
}

export function textToContent(text: string): unknown {
  const json = BLOCK.exec(text)?.[1]
  if (json === undefined) return text
  try {
    return JSON.parse(json)
  } catch {
    return text
  }
}
