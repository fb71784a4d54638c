// A parked item waits for someone to retry its last run. An order that its agent acknowledged and then
// left undone is parked too, although it is in no inbox.

import type { InboxItem } from '../../platform/database/models.js'
import { readRows, rowOf } from '../../platform/database/rows.js'
import { anyId } from '../../platform/database/statements.js'
import { slice } from '../kernel/deciding/slices.js'
import type { Step } from '../kernel/step.js'

const ITEM = rowOf('InboxItem', 'item')

const itemsSlice = slice(
  'items of a run',
  ({ tx }, ids: string[]) => readRows(tx, ITEM)`/* lockItemsOfRun */
    SELECT ${ITEM.json} FROM inbox_items AS item WHERE id = ${anyId(ids)} ORDER BY id FOR NO KEY UPDATE`,
  { locks: 'inbox items' },
)

export function lockItems({ copy }: Step, ids: string[]): InboxItem[] {
  return ids.length > 0 ? copy.adoptAll('InboxItem', copy.readOrAssume(itemsSlice(ids), [])) : []
}

/** These items need no retry any more, so the notices that ask for one are judged again. */
export function unpark({ copy, changed }: Step, items: readonly InboxItem[]): void {
  for (const item of items) {
    if (!item.isParked || !item.runId) continue
    copy.update('InboxItem', item, { isParked: false })
    changed.add(item.runId)
  }
}
