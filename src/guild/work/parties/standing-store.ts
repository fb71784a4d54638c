import { lockExclusive } from '../../../platform/database/locks.js'
import { querySql } from '../../../platform/database/statements.js'
import { slice } from '../../kernel/deciding/slices.js'

/** How many standing parties an actor leads. The lock keeps two new ones from passing the limit. */
export const partiesLedSlice = slice(
  'parties led',
  async ({ tx }, leaderId: string) => {
    const [, [{ count }]] = await Promise.all([
      lockExclusive(tx, `parties led ${leaderId}`),
      querySql<[{ count: number }]>(tx)`/* countPartiesLed */
        SELECT count(*)::int AS count FROM parties
        WHERE leader_id = ${leaderId}::uuid AND max_size IS NOT NULL AND status <> 'DISBANDED'`,
    ])
    return count
  },
  { locks: 'count' },
)
