import type pg from 'pg'
import { SECOND } from '../clock.js'
import { Connection } from './connection.js'
import { followsFailure, isLockTimeout } from './failures.js'
import { LOCK_TIMEOUT, type LockRules } from './lock-waits.js'
import type { Query } from './trip.js'

/** Sees each statement just before it is sent, and returns what is to be sent. */
export type BeforeSend = (statement: Query) => Query

export const LONGEST_STATEMENT = 35 * SECOND

/** A server that has frozen or been cut off cannot roll back, so PostgreSQL must do it. */
const LONGEST_IDLENESS = 25 * SECOND

/** They are null for an operator's command, which waits for as long as it takes. */
export type TransactionLimits = { locks: LockRules; pooled: boolean } | null

const BEGIN = { name: 'begin', text: 'BEGIN ISOLATION LEVEL READ COMMITTED' }
const COMMIT = { name: 'commit', text: 'COMMIT' }
const ROLLBACK = { text: 'ROLLBACK' }
const LIMIT_IDLENESS = {
  name: 'limitIdleness',
  text: `SET LOCAL idle_in_transaction_session_timeout = ${LONGEST_IDLENESS}`,
}

function limitLockWaits(milliseconds: number): Query {
  return { text: `SET LOCAL lock_timeout = ${milliseconds}` }
}

/** A direct connection has the usual limits in its session. A pooler keeps nothing there. */
function opening(limits: TransactionLimits): Query[] {
  const timeout = limits?.locks.timeout ?? 0
  const statements: Query[] = [BEGIN, LIMIT_IDLENESS]
  if (limits?.pooled || timeout !== LOCK_TIMEOUT) statements.push(limitLockWaits(timeout))
  if (!limits?.pooled) return statements
  // A failure undoes the settings, unless they come before a savepoint. Without its idle limit, a
  // frozen server's failed transaction would keep one of the pooler's few sessions for good.
  const limitStatements = { text: `SET LOCAL statement_timeout = ${LONGEST_STATEMENT}` }
  return [...statements, limitStatements, { text: 'SAVEPOINT limits_set' }]
}

/** Two transactions that send the same statement with the same values need the same lock. */
function lockOf({ text, values = [], lock }: Query): string {
  return lock ?? `${text} ${values.join()}`
}

export function transactionEnded(): Error {
  const error = new Error('The transaction has ended: it was committed or rolled back.')
  return Object.assign(error, { code: 'P2028' })
}

/**
 * A READ COMMITTED transaction on one connection, which it gives back to the pool at its end.
 * Statements run in the order in which they were sent, and those of one tick share a round trip.
 */
export class OpenTransaction {
  readonly #client: pg.PoolClient
  readonly #connection: Connection
  readonly #beforeSend: BeforeSend
  readonly #limits: TransactionLimits
  readonly #unawaited: Promise<unknown>[] = []
  #lastSent: Promise<unknown> | undefined
  #ending: Promise<void> | undefined
  #lastFailure: unknown
  /** The lock that it could not get, if that is why it has failed. */
  blockedBy: string | undefined

  constructor(client: pg.PoolClient, beforeSend: BeforeSend, limits: TransactionLimits) {
    this.#client = client
    this.#connection = new Connection(client)
    this.#beforeSend = beforeSend
    this.#limits = limits
  }

  get hasEnded(): boolean {
    return this.#ending !== undefined
  }

  query(statement: Query): Promise<pg.QueryResult> {
    const awaited = this.#limits?.locks.awaited
    if (!this.#ending && awaited?.size && awaited.has(lockOf(statement))) {
      this.blockedBy ??= lockOf(statement)
      // Ending it here refuses the later statements too, which must not run without the lock.
      void this.rollBack()
    }
    return this.#send(statement)
  }

  /** Gives the longer timeout, if this attempt has one, to the statement that `lock` sends at once. */
  keepingPlace(lock: () => Promise<void>): Promise<void> {
    const locks = this.#limits?.locks
    if (!locks?.timeoutKeepingPlace) return lock()
    this.sendAhead(this.#send(limitLockWaits(locks.timeoutKeepingPlace)))
    const locked = lock()
    this.sendAhead(this.#send(limitLockWaits(locks.timeout)))
    return locked
  }

  #send(statement: Query): Promise<pg.QueryResult> {
    // The connection may be someone else's by now.
    if (this.#ending) return Promise.reject(transactionEnded())
    try {
      // BEGIN waits for the first statement, so that it never takes a trip of its own.
      if (!this.#lastSent) for (const each of opening(this.#limits)) this.sendAhead(this.#put(each))
      return this.#put(statement)
    } catch (error) {
      // PostgreSQL knows nothing of a statement that could not be sent, and would commit without it.
      void this.rollBack()
      return Promise.reject(error)
    }
  }

  #put(statement: Query): Promise<pg.QueryResult> {
    const result = this.#connection.send(this.#beforeSend(statement))
    this.#lastSent = result
    return result.catch((error) => {
      // Whether to run again depends on the first failure, but a later statement's may be awaited
      // first. So each of them throws the first.
      if (followsFailure(error)) throw this.#lastFailure ?? error
      this.#lastFailure = error
      if (isLockTimeout(error)) this.blockedBy ??= lockOf(statement)
      throw error
    })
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
    const committed = this.#send(COMMIT)
    // A failure earlier in its trip makes PostgreSQL skip the COMMIT, and leave the transaction open.
    this.#ending ??= committed.then(
      () => this.#client.release(),
      () => this.#undo(),
    )
    // The commit is awaited last, so that an earlier failure is the one reported, and its own does
    // not go unhandled.
    this.sendAhead(committed)
    await this.awaitSentAhead()
    // After a failure in an earlier trip, PostgreSQL answers a COMMIT with ROLLBACK and no error.
    if ((await committed).command !== 'COMMIT') throw new Error('The transaction was rolled back.')
  }

  /** Does nothing after a commit, and never fails. */
  rollBack(): Promise<void> {
    this.#ending ??= this.#undo()
    return this.#ending
  }

  async #undo(): Promise<void> {
    if (!this.#lastSent) return this.#client.release()
    // ROLLBACK travels alone, since it would be skipped behind a statement that fails.
    await Promise.allSettled([this.#lastSent])
    const [undone] = await Promise.allSettled([this.#connection.send(this.#beforeSend(ROLLBACK))])
    this.#client.release(undone.status === 'rejected')
  }
}
