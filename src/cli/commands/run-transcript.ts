import type { RunEntryFields, RunEntryKind } from '../../client/generated/types.js'
import { oneLine, quotedBlock } from '../terminal/text.js'
import { inWords } from '../terminal/words.js'

/** These are reported as they come, so one text can be cut into entries at any place. */
const STREAMED: readonly RunEntryKind[] = ['PROMPT', 'MESSAGE', 'THOUGHT', 'OUTPUT']

/** Colours would only be noise once they are spelled out, as every other escape code is. */
const COLOUR = new RegExp(String.raw`\x1b\[[\d;]*m`, 'g')

/** The heading is the program's own, so the title, which the agent chose, is quoted in it. */
function headingOf({ kind, title, createdAt }: RunEntryFields): string {
  const clock = new Date(createdAt).toLocaleTimeString('sv-SE')
  const parts = [clock, inWords(kind), title && JSON.stringify(title)]
  return oneLine(parts.filter(Boolean).join('  '))
}

/** Lays a transcript out line by line, as its entries come. */
export class TranscriptLayout {
  #last: RunEntryFields | undefined
  /** The start of a line whose end may be in the next entry. */
  #unfinished = ''

  /** The lines that these entries complete. */
  add(entries: readonly RunEntryFields[]): string[] {
    return entries.flatMap((entry) => {
      const isStreamed = STREAMED.includes(entry.kind)
      const goesOn =
        isStreamed && entry.kind === this.#last?.kind && entry.title === this.#last.title
      const opening = goesOn ? [] : [...this.flush(), headingOf(entry)]
      this.#last = entry
      const lines = (this.#unfinished + entry.text).split(/\r?\n/)
      this.#unfinished = lines.pop() ?? ''
      const whole = lines.map((line) => this.#quoted(line))
      return [...opening, ...whole, ...(isStreamed ? [] : this.flush())]
    })
  }

  /** The unfinished line, if there is one. */
  flush(): string[] {
    const line = this.#unfinished
    this.#unfinished = ''
    return line ? [this.#quoted(line)] : []
  }

  #quoted(line: string): string {
    // In a diff, an escape code is a part of the file.
    return quotedBlock(this.#last?.kind === 'DIFF' ? line : line.replace(COLOUR, ''))
  }
}

export function transcriptInFull(entries: readonly RunEntryFields[]): string {
  const layout = new TranscriptLayout()
  return [...layout.add(entries), ...layout.flush()].join('\n')
}
