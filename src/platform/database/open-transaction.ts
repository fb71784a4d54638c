import type pg from 'pg'
import { SECOND } from '../clock.js'
import { followsFailure, isLockTimeout } from './failures.js'
import type { LockRules } from './lock-waits.js'

/** Sees each statement just before it is sent, and returns what is to be sent. */
export type BeforeSend = (statement: pg.QueryConfig) => pg.QueryConfig

export const LONGEST_STATEMENT = 35 * SECOND

/** A server that has frozen or been cut off cannot roll back, so PostgreSQL must do it. */
const LONGEST_IDLENESS = 25 * SECOND

/** They are null for an operator's command, which waits for as long as it takes. */
export type TransactionLimits = { locks: LockRules; pooled: boolean } | null

/** The settings are LOCAL, since a pooler keeps nothing in a session. */
function beginWith(limits: TransactionLimits): string {
  const begin = `BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = ${LONGEST_IDLENESS};
    SET LOCAL lock_timeout = ${limits?.locks.timeout ?? 0}`
  if (!limits?.pooled) return begin
  // A failure undoes the settings, unless they come before a savepoint. Without its idle limit, a
  // frozen server's failed transaction would keep one of the pooler's few sessions for good.
  return `${begin}; SET LOCAL statement_timeout = ${LONGEST_STATEMENT}; SAVEPOINT limits_set`
}

/** Two transactions that send the same statement with the same values need the same lock. */
function lockOf({ text, values = [] }: pg.QueryConfig): string {
  return `${text} ${values.join()}`
}

/**
 * A READ COMMITTED transaction on one connection. Statements run in the order in which they were
 * sent, and those sent in the same tick share one write and one round trip.
 */
export class OpenTransaction {
  readonly #connection: pg.PoolClient
  readonly #beforeSend: BeforeSend
  readonly #locks: LockRules | undefined
  readonly #unawaited: Promise<unknown>[] = []
  #ending: Promise<void> | undefined
  #lastFailure: unknown
  /** The lock that it could not get, if that is why it has failed. */
  blockedBy: string | undefined

  constructor(connection: pg.PoolClient, beforeSend: BeforeSend, limits: TransactionLimits) {
    this.#connection = connection
    this.#beforeSend = beforeSend
    this.#locks = limits?.locks
    this.sendAhead(this.#send({ text: beginWith(limits) }))
  }

  query(statement: pg.QueryConfig): Promise<pg.QueryResult> {
    const awaited = this.#locks?.awaited
    if (!this.#ending && awaited?.size && awaited.has(lockOf(statement))) {
      this.blockedBy ??= lockOf(statement)
      // Ending it here refuses the later statements too, which must not run without the lock.
      void this.rollBack()
    }
    return this.#send(statement)
  }

  /** Gives the longer timeout, if this attempt has one, to the statement that `lock` sends at once. */
  keepingPlace(lock: () => Promise<void>): Promise<void> {
    if (!this.#locks?.timeoutKeepingPlace) return lock()
    this.#setLockTimeout(this.#locks.timeoutKeepingPlace)
    const locked = lock()
    this.#setLockTimeout(this.#locks.timeout)
    return locked
  }

  #setLockTimeout(milliseconds: number): void {
    this.sendAhead(this.#send({ text: `SET LOCAL lock_timeout = ${milliseconds}` }))
  }

  async #send(statement: pg.QueryConfig): Promise<pg.QueryResult> {
    // The connection may be someone else's by now.
    if (this.#ending)
      throw Object.assign(new Error('The transaction has ended.'), { code: 'P2028' })
    const { stream } = this.#connection.connection
    stream.cork()
    process.nextTick(() => stream.uncork())
    try {
      return await this.#connection.query(this.#beforeSend(statement))
    } catch (error) {
      // Whether to run again depends on the first failure, but a later statement's may be awaited
      // first. So each of them throws the first.
      if (followsFailure(error)) throw this.#lastFailure ?? error
      this.#lastFailure = error
      if (isLockTimeout(error)) this.blockedBy ??= lockOf(statement)
      throw error
    }
  }

  /**
   * Lets the caller go on without awaiting a statement. If the statement fails, so does the
   * transaction.
   */
  sendAhead(statement: Promise<unknown>): void {
    statement.catch(() => {})
    this.#unawaited.push(statement)
  }

  /** Throws the failure of the first statement that nobody waited for. */
  async awaitSentAhead(): Promise<void> {
    for (const statement of this.#unawaited) await statement
  }

  async commit(): Promise<void> {
    const committed = this.#send({ text: 'COMMIT' })
    this.#ending ??= this.#releaseAfter(committed)
    // The commit is awaited last, so that an earlier failure is the one reported, and its own does
    // not go unhandled.
    this.sendAhead(committed)
    await this.awaitSentAhead()
    // After a failed statement, PostgreSQL answers a COMMIT with ROLLBACK and no error.
    if ((await committed).command !== 'COMMIT') throw new Error('The transaction was rolled back.')
  }

  /** Does nothing after a commit, and never fails. */
  rollBack(): Promise<void> {
    this.#ending ??= this.#releaseAfter(this.#send({ text: 'ROLLBACK' }))
    return this.#ending
  }

  #releaseAfter(last: Promise<unknown>): Promise<void> {
    return last.then(
      () => this.#connection.release(),
      () => this.#connection.release(true),
    )
  }
}
