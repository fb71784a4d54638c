import type { Sql } from '../../platform/database/client.js'
import { querySql } from '../../platform/database/statements.js'

/** The next number for a code, as at least three digits. A rolled-back command leaves a gap. */
export async function nextCodeNumber(
  tx: Sql,
  sequence: 'quest_numbers' | 'task_numbers',
): Promise<string> {
  const [row] = await querySql<[{ number: string }]>(tx)`/* nextCodeNumber */
    SELECT nextval(${sequence}::text::regclass)::text AS number`
  return row.number.padStart(3, '0')
}
