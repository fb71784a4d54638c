import { Console } from 'node:console'
import type { Writable } from 'node:stream'
import { type Invocation, invocation } from '../invocation.js'
import { type Columns, table } from './layout.js'
import { oneLine, printable, printableJson } from './text.js'

/** Writes through a Console, which does not fail when nobody reads the stream any more. */
function writeLine(stream: Writable, text: string): void {
  new Console(stream).log(text)
}

/** Prints the program's own words as they are. What others wrote goes through `Output`. */
export function print(text: string): void {
  writeLine(invocation().stdout, text)
}

/** Prints a remark for the user. It goes to standard error, so that a pipe gets only results. */
export function note(text: string): void {
  writeLine(invocation().stderr, oneLine(text))
}

/** A stream waits out any outage, and would otherwise look as if nothing were happening. */
export function noteRetry({ message }: Error): void {
  note(`${message} Trying again.`)
}

export interface Listing<Row> {
  rows: Row[]
  hasMore: boolean
}

/** Chooses what to print of a result's text. */
export type Excerpt = (text: string) => string

const excerpts = new WeakMap<Invocation, Excerpt | undefined>()

/** Sets the excerpt that is printed of every result in the rest of this run. */
export function printOnly(chosen: Excerpt | undefined): void {
  excerpts.set(invocation(), chosen)
}

/**
 * Every result passes through here, so that no control character in someone's text reaches the
 * terminal.
 */
export class Output {
  readonly #asJson: boolean

  constructor(asJson: boolean) {
    this.#asJson = asJson
  }

  result(value: unknown, forPeople: string): void {
    if (this.#asJson) return this.json(value)
    const text = printable(forPeople)
    const excerpt = excerpts.get(invocation())
    if (text) print(excerpt ? excerpt(text) : text)
  }

  /** Prints one event of a stream. As JSON it takes one line. */
  event(value: unknown, forPeople: string): void {
    print(this.#asJson ? printableJson(value) : printable(forPeople))
  }

  /** Prints events whose text is laid out together. As JSON each takes one line. */
  events(values: readonly unknown[], forPeople: string): void {
    if (this.#asJson) for (const value of values) print(printableJson(value))
    else if (forPeople) print(printable(forPeople))
  }

  json(value: unknown): void {
    print(printableJson(value, invocation().stdout.isTTY ? 2 : undefined))
  }

  list<Row>({ rows, hasMore }: Listing<Row>, columns: Columns<Row>): void {
    this.result(rows, table(rows, columns))
    if (hasMore) note('There are more. Raise --limit to see them.')
    if (rows.length === 0 && !this.#asJson) note('There are none.')
  }
}
