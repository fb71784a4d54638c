import type pg from 'pg'
import { isLockTimeout } from './failures.js'
import { Blocked, type LockRules, type LockWaits } from './lock-waits.js'
import { OpenTransaction } from './open-transaction.js'

/** Behind a pooler only a transaction can have limits. Its three statements share one round trip. */
async function inOwnTransaction(
  pool: pg.Pool,
  statement: pg.QueryConfig,
  locks: LockRules,
): Promise<pg.QueryResult> {
  const limits = { locks, pooled: true }
  const open = new OpenTransaction(await pool.connect(), (same) => same, limits)
  const result = open.query(statement)
  open.goOnWithout(result)
  await open.commit()
  return result
}

/**
 * Makes the statements that are sent outside a transaction wait for locks as transactions do. Prisma's
 * adapter takes nothing but the pool, so the pool's own method is replaced.
 */
export function limitSingleStatements(pool: pg.Pool, lockWaits: LockWaits, pooled: boolean): void {
  const send = pool.query.bind(pool)

  function query(given: pg.QueryConfig | string, values?: unknown[]): Promise<pg.QueryResult> {
    const statement = typeof given === 'string' ? { text: given, values } : given
    // A read waits only for a whole table, so its values do not matter.
    const lock = statement.text
    return lockWaits.run(async (locks) => {
      if (locks.awaited.has(lock)) throw new Blocked(lock)
      try {
        return await (pooled ? inOwnTransaction(pool, statement, locks) : send(statement))
      } catch (error) {
        throw isLockTimeout(error) ? new Blocked(lock) : error
      }
    })
  }
  Object.assign(pool, { query })
}
