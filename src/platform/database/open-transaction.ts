import type pg from 'pg'

/** Has the last word on a statement before it is sent. */
export type Outgoing = (statement: pg.QueryConfig) => pg.QueryConfig

/**
 * A server that has frozen or been cut off cannot roll back, and its locks would stop all the others.
 * No transaction is allowed this long anyway. LOCAL, since a pooler keeps nothing in a session.
 */
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '30s'`

/**
 * A READ COMMITTED transaction on one connection. Statements run in the order in which they were
 * sent, and those sent in the same tick share one write and one round trip.
 */
export class OpenTransaction {
  readonly #connection: pg.PoolClient
  readonly #outgoing: Outgoing
  readonly #unawaited: Promise<unknown>[] = []
  #ending: Promise<void> | undefined

  constructor(connection: pg.PoolClient, outgoing: Outgoing) {
    this.#connection = connection
    this.#outgoing = outgoing
    this.goOnWithout(this.query({ text: BEGIN }))
  }

  async query(statement: pg.QueryConfig): Promise<pg.QueryResult> {
    // The connection may be someone else's by now.
    if (this.#ending)
      throw Object.assign(new Error('The transaction has ended.'), { code: 'P2028' })
    const { stream } = this.#connection.connection
    stream.cork()
    process.nextTick(() => stream.uncork())
    return this.#connection.query(this.#outgoing(statement))
  }

  /** Takes over the waiting for a statement. If it fails, so does the transaction. */
  goOnWithout(statement: Promise<unknown>): void {
    statement.catch(() => {})
    this.#unawaited.push(statement)
  }

  /** Throws the failure of the first statement that nobody waited for. */
  async caughtUp(): Promise<void> {
    for (const statement of this.#unawaited) await statement
  }

  async commit(): Promise<void> {
    const committed = this.query({ text: 'COMMIT' })
    this.#ending ??= this.#releaseAfter(committed)
    // Last in line, so that an earlier failure is the one reported, and this one is not left unheard.
    this.goOnWithout(committed)
    await this.caughtUp()
    // After a failed statement, PostgreSQL answers a COMMIT with ROLLBACK and no error.
    if ((await committed).command !== 'COMMIT') throw new Error('The transaction was rolled back.')
  }

  /** Does nothing after a commit, and never fails. */
  rollBack(): Promise<void> {
    this.#ending ??= this.#releaseAfter(this.query({ text: 'ROLLBACK' }))
    return this.#ending
  }

  #releaseAfter(last: Promise<unknown>): Promise<void> {
    return last.then(
      () => this.#connection.release(),
      () => this.#connection.release(true),
    )
  }
}
