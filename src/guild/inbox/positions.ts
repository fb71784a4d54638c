import type { Database } from '../../platform/database/client.js'
import { lockExclusive } from '../../platform/database/locks.js'
import { runSql } from '../../platform/database/statements.js'
import { inTransaction } from '../../platform/database/transaction.js'

/**
 * Moves the numbering of inbox items on to the present time, in microseconds. A restore sets the
 * numbering back, and new items would otherwise fall behind cursors that were given out before it.
 */
export async function skipUsedPositions(database: Database): Promise<void> {
  await inTransaction(database, async (tx) => {
    // Of two servers that start together, the slower must not set the numbering back.
    await lockExclusive(tx, 'inbox positions')
    await runSql(tx)`
      SELECT setval('inbox_items_position_seq', microseconds)
      FROM inbox_items_position_seq,
        CAST(extract(epoch FROM clock_timestamp()) * 1000000 AS bigint) AS microseconds
      WHERE last_value < microseconds`
  })
}
