import pRetry from 'p-retry'
import { type Database, LONGEST_WAIT, type Sql } from './client.js'
import { isConflict } from './failures.js'

/** Runs `work` in a READ COMMITTED transaction. After a deadlock it runs again from the start. */
export function inTransaction<T>(database: Database, work: (tx: Sql) => Promise<T>): Promise<T> {
  const attempt = (): Promise<T> =>
    database.prisma.$transaction(work, {
      isolationLevel: 'ReadCommitted',
      maxWait: LONGEST_WAIT,
      timeout: LONGEST_WAIT,
    })
  return pRetry(attempt, {
    retries: 5,
    minTimeout: 10,
    randomize: true,
    shouldRetry: ({ error }) => isConflict(error),
  })
}

/** Marks a point in the transaction, and returns the function that undoes everything after it. */
export async function savepoint(
  tx: Sql,
  name: 'rehearsal' | 'approved' | 'signal',
): Promise<() => Promise<void>> {
  await tx.$executeRawUnsafe(`SAVEPOINT ${name}`)
  return async () => {
    await tx.$executeRawUnsafe(`ROLLBACK TO SAVEPOINT ${name}`)
  }
}
