// How a transcript's entries are read as text, in a terminal and in a browser.

import type { RunEntryFields, RunEntryKind } from './generated/types.js'

/** These are reported while they are being written, so one text can be cut into entries at any place. */
const STREAMED: readonly RunEntryKind[] = ['PROMPT', 'MESSAGE', 'THOUGHT', 'OUTPUT']

type Piece = Pick<RunEntryFields, 'kind' | 'title'>

export function isStreamed({ kind }: Piece): boolean {
  return STREAMED.includes(kind)
}

/** Whether an entry goes on with the text of the one before it. */
export function continues(entry: Piece, previous: Piece | undefined): boolean {
  return isStreamed(entry) && entry.kind === previous?.kind && entry.title === previous.title
}

/** The codes for colours, and the one for clearing a line, which programs write along with them. */
const COLOUR_CODES = new RegExp(String.raw`\x1b\[[\d;]*[mK]`, 'g')

/** In a diff such a code is a part of the file, and stays. Elsewhere it would only be noise. */
export function withoutColours(text: string, kind?: RunEntryKind): string {
  return kind === 'DIFF' ? text : text.replace(COLOUR_CODES, '')
}
