import { type Columns, table } from './layout.js'
import { oneLine, printable, printableJson } from './text.js'

/** A remark for whoever watches. It goes to standard error, so a pipe gets only results. */
export function note(text: string): void {
  console.error(oneLine(text))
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

let excerpt: Excerpt | undefined

/** Holds for the process, which runs one command. */
export function printOnly(chosen: Excerpt | undefined): void {
  excerpt = chosen
}

/** Every result passes through here, so nothing that a terminal would obey gets out. */
export class Output {
  readonly #asJson: boolean

  constructor(asJson: boolean) {
    this.#asJson = asJson
  }

  result(value: unknown, forPeople: string): void {
    if (this.#asJson) return this.json(value)
    const text = printable(forPeople)
    if (text) console.log(excerpt ? excerpt(text) : text)
  }

  /** One of a stream. As JSON it takes one line. */
  event(value: unknown, forPeople: string): void {
    console.log(this.#asJson ? printableJson(value) : printable(forPeople))
  }

  json(value: unknown): void {
    console.log(printableJson(value, process.stdout.isTTY ? 2 : undefined))
  }

  list<Row>({ rows, hasMore }: Listing<Row>, columns: Columns<Row>): void {
    this.result(rows, table(rows, columns))
    if (hasMore) note('There are more. Raise --limit to see them.')
    if (rows.length === 0 && !this.#asJson) note('There are none.')
  }
}
