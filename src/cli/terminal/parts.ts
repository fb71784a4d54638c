import { createHash } from 'node:crypto'
import { cutAtWeight, HEAVIEST_REPLY, weightOf } from '../../client/text-weight.js'

// What a command prints may go to a model, whose host would cut a long text without a way to read on.

/** A part is lighter than a reply, to leave room for the lines that say how to read on. */
const HEAVIEST_PART = HEAVIEST_REPLY - 500

/**
 * This marks the rest of a line that was split. It is still someone else's text, and must not look
 * like the program's own.
 */
const CONTINUATION_MARK = '  │…'

/** Each part ends with a line, unless that line alone would fill half a part. */
export function partsOf(text: string): string[] {
  if (cutAtWeight(text, HEAVIEST_REPLY) === text) return [text]
  const parts: string[] = []
  let start = 0
  let lead = ''
  while (start < text.length) {
    const most = cutAtWeight(text.slice(start), HEAVIEST_PART)
    const isLast = start + most.length === text.length
    const lineEnd = isLast ? -1 : most.lastIndexOf('\n')
    const endsLine = lineEnd >= 0 && weightOf(most.slice(lineEnd + 1)) < HEAVIEST_PART / 2
    parts.push(lead + (endsLine ? most.slice(0, lineEnd) : most))
    start += endsLine ? lineEnd + 1 : most.length
    lead = endsLine ? '' : CONTINUATION_MARK
  }
  return parts
}

/** A part's number, and a mark of the parts before it, which shows whether they have changed since. */
export function nameOfPart(parts: string[], number: number): string {
  const hash = createHash('sha256').update(parts.slice(0, number - 1).join('\n'))
  return `${number}-${hash.digest('hex').slice(0, 4)}`
}
