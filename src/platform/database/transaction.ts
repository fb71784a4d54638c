import pRetry from 'p-retry'
import { type Database, LONGEST_WAIT, type Sql } from './client.js'
import { isConflict } from './failures.js'
import { Blocked, type LockRules, type Waiting } from './lock-waits.js'
import type { OpenTransaction } from './open-transaction.js'
import { PrismaOnDemand } from './prisma-on-demand.js'
import { routeStatements } from './statements.js'

const transactions = new WeakMap<Sql, OpenTransaction>()

type Work<T> = (tx: Sql) => Promise<T>

/** Runs `work` in a transaction once. It throws `Blocked` if a lock does not come in time. */
export async function attemptTransaction<T>(
  database: Database,
  work: Work<T>,
  locks: LockRules,
): Promise<T> {
  const open = await database.pool.begin(locks)
  const prisma = new PrismaOnDemand(database, open)
  const tx = prisma.client
  routeStatements(tx, (statement) => open.query(statement))
  transactions.set(tx, open)
  // Work that hangs must not keep its locks.
  const timeLimit = setTimeout(() => void open.rollBack(), LONGEST_WAIT)
  try {
    const result = await work(tx)
    await open.commit()
    return result
  } catch (error) {
    await open.rollBack()
    if (open.blockedBy !== undefined) throw new Blocked(open.blockedBy)
    // The work may have failed only because a statement that it did not wait for had failed.
    await open.awaitSentAhead()
    throw error
  } finally {
    clearTimeout(timeLimit)
    prisma.leave()
  }
}

/**
 * Runs `work` in a READ COMMITTED transaction. After a deadlock, or a lock that did not come quickly,
 * it runs again from the start.
 */
export function inTransaction<T>(database: Database, work: Work<T>, waiting?: Waiting): Promise<T> {
  return pRetry(
    () => database.lockWaits.run((locks) => attemptTransaction(database, work, locks), waiting),
    {
      retries: 5,
      minTimeout: 10,
      randomize: true,
      shouldRetry: ({ error }) => isConflict(error),
    },
  )
}

function transactionOf(tx: Sql): OpenTransaction {
  const open = transactions.get(tx)
  if (!open) throw new Error('This needs a transaction.')
  return open
}

/**
 * Saves the round trip of a hand-written statement whose answer nobody needs, such as a lock. Later
 * statements still run after it, and the transaction fails if it does.
 */
export function sendAhead(tx: Sql, statement: Promise<unknown>): void {
  transactionOf(tx).sendAhead(statement)
}

/** Lets `lock` stay in PostgreSQL's queue for longer, once its transaction has had to step back. */
export function keepingPlace(tx: Sql, lock: () => Promise<void>): Promise<void> {
  return transactionOf(tx).keepingPlace(lock)
}

/** Marks a point in the transaction, and returns the function that undoes everything after it. */
export async function savepoint(tx: Sql): Promise<() => Promise<void>> {
  const open = transactionOf(tx)
  await open.query({ text: 'SAVEPOINT marked' })
  return async () => {
    // A statement that was sent ahead may have failed. The rollback would hide that, so its failure
    // is thrown first.
    await open.awaitSentAhead()
    await open.query({ text: 'ROLLBACK TO SAVEPOINT marked' })
  }
}
