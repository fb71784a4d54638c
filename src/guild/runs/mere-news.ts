// Some items leave their agent nothing to do. Starting a model for one would spend money, and mostly
// just after a person has called the work off.

import { runSql } from '../../platform/database/statements.js'
import type { InboxKind } from '../inbox/kinds.js'
import type { SqlAct } from '../kernel/step.js'
import { type Starter, sqlLetThrough } from './claim.js'

const MERE_NEWS: InboxKind[] = [
  'TASK_WITHDRAWN',
  'QUEST_CANCELLED',
  'QUEST_COMPLETED',
  'PARTY_JOINED',
  'PARTY_DISBANDED',
  'DELEGATION_CHANGED',
]

/** Acknowledges such items in place of a model, and returns whether there were any. */
export async function skipMereNews({ tx, now }: SqlAct, starter: Starter): Promise<boolean> {
  if (!starter.drivesModel) return false
  const count = await runSql(tx)`
    UPDATE inbox_items SET acknowledged_at = ${now} WHERE id = ANY (ARRAY(
      SELECT id FROM inbox_items AS item
      WHERE item.kind = ANY (${MERE_NEWS}::text[]) AND ${sqlLetThrough(starter)}
      ORDER BY position FOR NO KEY UPDATE))`
  return count > 0
}
