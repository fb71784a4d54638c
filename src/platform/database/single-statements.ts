import type pg from 'pg'
import { isLockTimeout } from './failures.js'
import { LargeResults } from './large-results.js'
import { Blocked, type LockRules, type LockWaits, NO_LOCKS } from './lock-waits.js'
import { OpenTransaction } from './open-transaction.js'

/** Sends a statement, and gives the connection back to the pool when it has ended. */
type SendStatement = (
  connection: pg.PoolClient,
  statement: pg.QueryConfig,
  locks: LockRules,
) => Promise<pg.QueryResult>

/** Without a pooler, the session has its time limits already, so the statement is sent as it is. */
const inSession: SendStatement = async (connection, statement) => {
  try {
    const result = await connection.query(statement)
    connection.release()
    return result
  } catch (error) {
    connection.release(!isLockTimeout(error))
    throw error
  }
}

/** Behind a pooler only a transaction can have limits. Its three statements share one round trip. */
const inOwnTransaction: SendStatement = async (connection, statement, { timeout }) => {
  // The caller has already checked whether others wait for this statement's lock, so the
  // transaction need not.
  const locks = { timeout, awaited: NO_LOCKS }
  const open = new OpenTransaction(connection, (same) => same, { locks, pooled: true })
  const result = open.query(statement)
  open.sendAhead(result)
  await open.commit()
  return result
}

/**
 * Makes the statements that are sent outside a transaction wait for locks as transactions do, and bounds
 * their results. Prisma's adapter takes nothing but the pool, so the pool's own method is replaced.
 */
export function limitSingleStatements(pool: pg.Pool, lockWaits: LockWaits, pooled: boolean): void {
  const send = pooled ? inOwnTransaction : inSession
  const largeResults = new LargeResults()

  function query(given: pg.QueryConfig | string, values?: unknown[]): Promise<pg.QueryResult> {
    const statement = typeof given === 'string' ? { text: given, values } : given
    // A read waits only for a whole table, so its values do not matter.
    const lock = statement.text
    return lockWaits.run(async (locks) => {
      if (locks.awaited.has(lock)) throw new Blocked(lock)
      const connection = await pool.connect()
      try {
        return await largeResults.read(connection, send(connection, statement, locks))
      } catch (error) {
        throw isLockTimeout(error) ? new Blocked(lock) : error
      }
    })
  }
  Object.assign(pool, { query })
}
