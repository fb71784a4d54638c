import pg from 'pg'
import { type Answer, type Query, Trip } from './trip.js'

/** Gives an answer the form of the driver's own results. */
function resultOf({ fields, rows, tag }: Answer, statement: Query): pg.QueryResult {
  const types = statement.types ?? pg.types
  const columns = fields.map(({ name, dataTypeID }) => ({
    name,
    parse: types.getTypeParser(dataTypeID, 'text') as (text: string) => unknown,
  }))

  function asArray(texts: (string | null)[]): unknown[] {
    return texts.map((text, index) => (text === null ? null : columns[index]?.parse(text)))
  }

  function asObject(texts: (string | null)[]): object {
    const row: Record<string, unknown> = {}
    let index = 0
    for (const { name, parse } of columns) {
      const text = texts[index++] ?? null
      row[name] = text === null ? null : parse(text)
    }
    return row
  }

  const words = tag.split(' ')
  const count = Number(words.at(-1))
  return {
    command: words[0] ?? '',
    rowCount: Number.isNaN(count) ? null : count,
    oid: 0,
    fields,
    rows: rows.map(statement.rowMode === 'array' ? asArray : asObject),
  }
}

/**
 * Sends statements in order on one of the pool's connections. Those of one tick share a trip, as do
 * those that gather while a trip is under way.
 */
export class Connection {
  readonly #client: pg.PoolClient
  #gathering: Trip | undefined
  #isBusy = false

  constructor(client: pg.PoolClient) {
    this.#client = client
  }

  /** Throws at once if the statement cannot be sent. */
  send(statement: Query): Promise<pg.QueryResult> {
    const trip = this.#gathering ?? new Trip(this.#client)
    const answered = trip.add(statement)
    this.#gathering = trip
    if (!this.#isBusy) this.#startSoon()
    return answered.then((answer) => resultOf(answer, statement))
  }

  /** The next tick comes after every promise that is ready, so whatever they send gets on board. */
  #startSoon(): void {
    this.#isBusy = true
    queueMicrotask(() => process.nextTick(() => this.#start()))
  }

  #start(): void {
    const trip = this.#gathering
    this.#gathering = undefined
    trip?.start(() => {
      this.#isBusy = false
      if (this.#gathering) this.#startSoon()
    })
  }
}
