import type { RunEntryFields } from '../../client/generated/types.js'
import { continues, isStreamed, withoutColours } from '../../client/transcript-text.js'
import { oneLine, quotedBlock } from '../terminal/text.js'
import { inWords } from '../terminal/words.js'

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
      const opening = continues(entry, this.#last) ? [] : [...this.flush(), headingOf(entry)]
      this.#last = entry
      const lines = (this.#unfinished + entry.text).split(/\r?\n/)
      this.#unfinished = lines.pop() ?? ''
      const whole = lines.map((line) => this.#quoted(line))
      return [...opening, ...whole, ...(isStreamed(entry) ? [] : this.flush())]
    })
  }

  /** The unfinished line, if there is one. */
  flush(): string[] {
    const line = this.#unfinished
    this.#unfinished = ''
    return line ? [this.#quoted(line)] : []
  }

  #quoted(line: string): string {
    return quotedBlock(withoutColours(line, this.#last?.kind))
  }
}

export function transcriptInFull(entries: readonly RunEntryFields[]): string {
  const layout = new TranscriptLayout()
  return [...layout.add(entries), ...layout.flush()].join('\n')
}
