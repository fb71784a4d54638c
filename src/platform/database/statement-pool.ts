import pg from 'pg'
import { gather } from '../gather.js'
import { Connection } from './connection.js'
import { isLockTimeout, isUnavailable } from './failures.js'
import { LargeResults } from './large-results.js'
import { Blocked, type LockRules, type LockWaits, NO_LOCKS } from './lock-waits.js'
import { type BeforeSend, OpenTransaction, transactionEnded } from './open-transaction.js'
import { statementNames } from './statements.js'
import type { Query } from './trip.js'

export interface PoolRules {
  beforeSend: BeforeSend
  lockWaits: LockWaits
  /** Whether a pooler stands before PostgreSQL. */
  pooled: boolean
  /** Whether a statement may take, and wait, as long as it needs. */
  patient: boolean
}

/** Prisma's statements vary with the length of their lists, and each takes memory in each session. */
const MOST_PREPARED = 300

const MOST_READS_IN_TRIP = 8

const MARK = /^\/\* transaction (\d+) \*\//

/** Marks one of Prisma's statements as part of a transaction that the pool has admitted. */
export function markedFor(transaction: number, text: string): string {
  return `/* transaction ${transaction} */${text}`
}

/**
 * The server's connections. Prisma's adapter sends every statement through `query`, so this is where
 * its statements join the hand-written ones.
 */
export class StatementPool extends pg.Pool {
  readonly #rules: PoolRules
  readonly #largeResults = new LargeResults()
  readonly #admitted = new Map<number, OpenTransaction>()
  readonly #nameOf = statementNames('prisma', MOST_PREPARED)
  readonly #share = gather(MOST_READS_IN_TRIP, (reads: Query[]) => this.#sendReads(reads))
  #lastNumber = 0

  constructor(config: pg.PoolConfig, rules: PoolRules) {
    super(config)
    this.#rules = rules
  }

  async begin(locks: LockRules): Promise<OpenTransaction> {
    const { beforeSend, pooled, patient } = this.#rules
    return new OpenTransaction(await this.connect(), beforeSend, patient ? null : { locks, pooled })
  }

  /** Begins a transaction that is not run again, and so has no use for the lines of waiters. */
  beginOnce(): Promise<OpenTransaction> {
    return this.begin({ timeout: this.#rules.lockWaits.timeout(), awaited: NO_LOCKS })
  }

  /** Returns the number that marks statements for this transaction, until it is dismissed. */
  admit(open: OpenTransaction): number {
    this.#admitted.set(++this.#lastNumber, open)
    return this.#lastNumber
  }

  dismiss(transaction: number): void {
    this.#admitted.delete(transaction)
  }

  override async query(given: unknown, values?: unknown): Promise<pg.QueryResult> {
    const statement = (typeof given === 'string' ? { text: given, values } : given) as Query
    const mark = MARK.exec(statement.text)
    if (!mark) return statement.sharesTrip ? this.#share(statement) : this.#sendAlone(statement)

    const open = this.#admitted.get(Number(mark[1]))
    if (!open) throw transactionEnded()
    const text = statement.text.slice(mark[0].length)
    // Inside a transaction rows are looked up by their keys, which makes preparing worthwhile. The
    // statements of Prisma's lists, which run outside one, stay unprepared.
    return open.query({ ...statement, text, name: this.#nameOf(text) })
  }

  /** Sends reads in one trip. If that fails, each is sent again alone, so that it fails only for itself. */
  #sendReads(reads: Query[]): Promise<pg.QueryResult>[] {
    const { lockWaits, pooled } = this.#rules
    if (reads.length === 1 || pooled || lockWaits.hasLines)
      return reads.map((each) => this.#sendAlone(each))
    const results = this.connect().then((client) =>
      this.#largeResults.read(client, this.#inSession(client, reads)),
    )
    return reads.map(async (read, index) => {
      try {
        return (await results)[index] as pg.QueryResult
      } catch (error) {
        if (isUnavailable(error) && !isLockTimeout(error)) throw error
        return this.#sendAlone(read)
      }
    })
  }

  /** Outside a transaction a statement waits for locks in the same way, and its result has a bound. */
  async #sendAlone(statement: Query): Promise<pg.QueryResult> {
    const { lockWaits, pooled, patient } = this.#rules
    if (patient) return this.#aloneInSession(await this.connect(), statement)

    // A read waits only for a whole table, so its values do not matter.
    const lock = statement.text
    return lockWaits.run(async ({ awaited, timeout }) => {
      if (awaited.size > 0 && awaited.has(lock)) throw new Blocked(lock)
      const client = await this.connect()
      const result = pooled
        ? this.#inOwnTransaction(client, statement, timeout)
        : this.#aloneInSession(client, statement)
      try {
        return await this.#largeResults.read(client, result)
      } catch (error) {
        throw isLockTimeout(error) ? new Blocked(lock) : error
      }
    })
  }

  /** Without a pooler, the session has its time limits already, so the statements go as they are. */
  async #inSession(client: pg.PoolClient, statements: Query[]): Promise<pg.QueryResult[]> {
    const connection = new Connection(client)
    try {
      const sent = statements.map(async (each) => connection.send(this.#rules.beforeSend(each)))
      const results = await Promise.all(sent)
      client.release()
      return results
    } catch (error) {
      client.release(!isLockTimeout(error))
      throw error
    }
  }

  async #aloneInSession(client: pg.PoolClient, statement: Query): Promise<pg.QueryResult> {
    return (await this.#inSession(client, [statement]))[0] as pg.QueryResult
  }

  /** Behind a pooler only a transaction can have limits. All of it shares the one trip. */
  async #inOwnTransaction(
    client: pg.PoolClient,
    statement: Query,
    timeout: number,
  ): Promise<pg.QueryResult> {
    // Whether others wait for this statement's lock has been checked already.
    const limits = { locks: { timeout, awaited: NO_LOCKS }, pooled: true }
    const open = new OpenTransaction(client, this.#rules.beforeSend, limits)
    const result = open.query(statement)
    open.sendAhead(result)
    await open.commit()
    return result
  }
}
