import pg from 'pg'

export interface Query {
  text: string
  /** With a name, it is prepared once for each connection. */
  name?: string
  values?: unknown[]
  /** Names the lock that it takes, where its values differ between those who want the same lock. */
  lock?: string
  /** Marks a quick read that changes nothing, and so can travel with those of other requests. */
  sharesTrip?: boolean
  rowMode?: 'array'
  types?: pg.CustomTypesConfig
}

type Value = string | Buffer | null

/** What PostgreSQL sent for one statement, with the rows still as text. */
export interface Answer {
  fields: pg.FieldDef[]
  rows: (string | null)[][]
  /** Such as `INSERT 0 3`. */
  tag: string
}

interface Sent {
  statement: Query
  values: Value[]
  answer: Answer
  resolve: (answer: Answer) => void
  reject: (error: Error) => void
}

/** The statements that a connection has prepared, by name. */
type Prepared = Map<string, { text: string; fields: pg.FieldDef[] }>

const preparedOn = new WeakMap<pg.ClientBase, Prepared>()

// The driver exports this for Submittables such as pg-cursor, but its types leave it out.
const { prepareValue } = (pg as unknown as { utils: { prepareValue: (value: unknown) => Value } })
  .utils

/** The driver would spell a time out by hand, which takes several times as long. */
function textOf(value: unknown): Value {
  return value instanceof Date ? value.toISOString() : prepareValue(value)
}

/**
 * Statements that travel in one write and end in one Sync, so that PostgreSQL answers in one write too.
 * The driver's own queries have a Sync and a row description each. This is a Submittable: the driver
 * calls `submit` when the connection is free, and then a `handle` method for each message.
 */
export class Trip implements pg.Submittable {
  readonly #client: pg.PoolClient
  readonly #prepared: Prepared
  readonly #sent: Sent[] = []
  #completed = 0
  #onEnd: (() => void) | undefined
  /** The driver puts the function here that stops its `query_timeout`. */
  callback: (() => void) | undefined

  constructor(client: pg.PoolClient) {
    this.#client = client
    this.#prepared = preparedOn.get(client) ?? new Map()
    preparedOn.set(client, this.#prepared)
  }

  /** Throws at once if the statement cannot be sent. */
  add(statement: Query): Promise<Answer> {
    const known = this.#prepared.get(statement.name ?? '')
    if (known && known.text !== statement.text) {
      throw new Error(`Two statements have the name ${statement.name}.`)
    }
    const values = statement.values?.map(textOf) ?? []
    const answer = { fields: known?.fields ?? [], rows: [], tag: '' }
    return new Promise((resolve, reject) => {
      this.#sent.push({ statement, values, answer, resolve, reject })
    })
  }

  start(onEnd: () => void): void {
    this.#onEnd = onEnd
    this.#client.query(this)
  }

  submit(connection: pg.Connection): void {
    connection.stream.cork()
    for (const { statement, values, answer } of this.#sent) {
      const { name = '', text } = statement
      const known = this.#prepared.get(name)
      if (known) answer.fields = known.fields
      // A statement that failed may have been prepared all the same. Closing one that was not is allowed.
      if (!known && name) connection.close({ type: 'S', name }, true)
      if (!known) connection.parse({ name, text, types: [] }, true)
      connection.bind({ statement: name, values }, true)
      if (!known) connection.describe({ type: 'P' }, true)
      connection.execute(null, true)
    }
    connection.sync()
    connection.stream.uncork()
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const current = this.#sent[this.#completed]
    if (current) current.answer.fields = fields
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    this.#sent[this.#completed]?.answer.rows.push(fields)
  }

  handleCommandComplete({ text: tag }: { text: string }): void {
    const current = this.#sent[this.#completed++]
    if (!current) return
    current.answer.tag = tag
    const { name, text } = current.statement
    if (name) this.#prepared.set(name, { text, fields: current.answer.fields })
  }

  handleEmptyQuery(): void {
    this.handleCommandComplete({ text: '' })
  }

  handleReadyForQuery(): void {
    for (const { resolve, answer } of this.#sent.splice(0)) resolve(answer)
    this.#end()
  }

  /** PostgreSQL skips the statements behind one that fails, so they all get its error. */
  handleError(error: Error): void {
    // After a timeout the answers may still come, and would be taken for those of the next trip.
    if (!(error instanceof pg.DatabaseError)) this.#client.connection.stream.destroy()
    // Outside a transaction the Sync commits. If that fails, the last statement must fail with it.
    const succeeded = Math.min(this.#completed, this.#sent.length - 1)
    for (const [index, { resolve, reject, answer }] of this.#sent.splice(0).entries()) {
      if (index < succeeded) resolve(answer)
      else reject(error)
    }
    this.#end()
  }

  #end(): void {
    const onEnd = this.#onEnd
    this.#onEnd = undefined
    this.callback?.()
    onEnd?.()
  }
}
