import type { TranscriptEntry } from './active-run.js'
import { scrub, scrubSoFar, TELLING_LENGTH } from './scrub.js'

const LONGEST_ENTRY = 16_000
const LONGEST_TITLE = 200

/** A batch fits a request even if JSON writes each of its characters as six. */
const BATCH = { entries: 200, characters: 250_000 }

/**
 * This is a little more than the guild keeps, so that the guild sees the overflow and marks the
 * transcript as cut. What comes later is dropped here, which bounds memory and traffic in a flood.
 */
const WHOLE = { entries: 5010, characters: 1_100_000 }
const WITH_ERRORS = { entries: 5030, characters: 1_200_000 }

const MOST_OPEN_STREAMS = 16

/** The guild refuses NUL, and half a character. */
export function sendable(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD')
}

/** The start of a text, with no character cut in two. */
export function startOf(text: string, length: number): string {
  const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff
  return text.slice(0, splitsPair ? length - 1 : length)
}

/** The entries of a transcript that have yet to be sent, scrubbed and within the guild's limits. */
export class TranscriptQueue {
  readonly #secrets: readonly string[]
  readonly #waiting: TranscriptEntry[] = []
  /** The end of each stream, where it may be the start of a secret. */
  readonly #held = new Map<string, TranscriptEntry>()
  /** The last waiting entry, if streamed text may still be added to it. */
  #open: TranscriptEntry | undefined
  #entries = 0
  #characters = 0

  constructor(secrets: readonly string[] = []) {
    this.#secrets = secrets
  }

  get isEmpty(): boolean {
    return this.#waiting.length === 0
  }

  add(entry: TranscriptEntry): void {
    if (!this.#hasRoomFor(entry)) return
    this.#release(TELLING_LENGTH)
    const text = sendable(scrub(entry.text, this.#secrets))
    const cut = '\n[cut]'
    const fits = text.length <= LONGEST_ENTRY
    this.#push(entry, fits ? text : startOf(text, LONGEST_ENTRY - cut.length) + cut)
    this.#open = undefined
  }

  /** Streams from different sources, such as a program's two outputs, are scrubbed apart. */
  stream(piece: TranscriptEntry, source = ''): void {
    if (!this.#hasRoomFor(piece)) return
    const key = JSON.stringify([piece.kind, piece.title, source])
    const earlier = this.#held.get(key)?.text ?? ''
    this.#held.delete(key)
    if (!this.#continues(piece)) this.#release(TELLING_LENGTH)
    if (this.#held.size >= MOST_OPEN_STREAMS) this.#release()
    const { clean, held } = scrubSoFar(earlier + piece.text, this.#secrets)
    this.#append(piece, clean)
    if (held) this.#held.set(key, { ...piece, text: held })
  }

  /** Says that no stream goes on. */
  endStreams(): void {
    this.#release()
  }

  /** Removes the next batch, and returns it. */
  take(): TranscriptEntry[] {
    let characters = 0
    const batch = this.#waiting.slice(0, BATCH.entries).filter(({ text, title = '' }) => {
      characters += text.length + title.length
      return characters <= BATCH.characters
    })
    this.#waiting.splice(0, batch.length)
    if (this.isEmpty) this.#open = undefined
    return batch
  }

  #hasRoomFor({ kind }: TranscriptEntry): boolean {
    const most = kind === 'ERROR' ? WITH_ERRORS : WHOLE
    return this.#entries < most.entries && this.#characters < most.characters
  }

  #titleOf({ title }: TranscriptEntry): string | undefined {
    return title && startOf(sendable(scrub(title, this.#secrets)), LONGEST_TITLE)
  }

  #continues(piece: TranscriptEntry): boolean {
    const isAlike = ({ kind, title }: TranscriptEntry): boolean =>
      kind === piece.kind && title === piece.title
    return [...this.#held.values()].every(isAlike)
  }

  /** Lets the held ends go that are shorter than this. */
  #release(shorterThan = Infinity): void {
    for (const [key, end] of this.#held) {
      if (end.text.length >= shorterThan) continue
      this.#held.delete(key)
      this.#append(end, scrub(end.text, this.#secrets))
    }
  }

  #append(piece: TranscriptEntry, text: string): void {
    const title = this.#titleOf(piece)
    let rest = sendable(text)
    while (rest && this.#hasRoomFor(piece)) {
      const open = this.#open
      const isAlike = open && open.kind === piece.kind && open.title === title
      const entry = isAlike && open.text.length < LONGEST_ENTRY - 1 ? open : this.#push(piece, '')
      const part = startOf(rest, LONGEST_ENTRY - entry.text.length)
      entry.text += part
      this.#characters += part.length
      this.#open = entry
      rest = rest.slice(part.length)
    }
  }

  #push(given: TranscriptEntry, text: string): TranscriptEntry {
    // A slice would keep the whole of a huge text in memory, and a copy does not.
    const entry = { kind: given.kind, title: this.#titleOf(given), text: text.split('').join('') }
    this.#waiting.push(entry)
    this.#entries += 1
    this.#characters += text.length
    return entry
  }
}
