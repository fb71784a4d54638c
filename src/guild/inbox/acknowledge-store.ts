import { validate as isUuid } from 'uuid'
import type { RoomKind } from '../../platform/database/models.js'
import { fieldsOf, objectOf, oneRow, plainValue, readRows } from '../../platform/database/rows.js'
import { anyId, runSql } from '../../platform/database/statements.js'
import { sqlMayLock } from '../authority/identity/authority-locks.js'
import { slice } from '../kernel/deciding/slices.js'
import type { Step } from '../kernel/step.js'

const MESSAGE = fieldsOf('Message', 'message', ['id', 'senderId', 'onBehalfOfId', 'roomId'])

const NAMED_ITEM = objectOf({
  item: fieldsOf('InboxItem', 'item', [
    'id',
    'recipientId',
    'onBehalfOfId',
    'delegationId',
    'deliveredAt',
    'acknowledgedAt',
    'withdrawnAt',
    'isParked',
  ]),
  room: oneRow(
    fieldsOf('Room', 'room', ['readerIds']),
    'FROM rooms AS room WHERE room.id = item.room_id',
  ),
  about: oneRow(
    objectOf({
      message: MESSAGE,
      roomKind: plainValue<RoomKind>('(SELECT kind FROM rooms WHERE id = message.room_id)'),
    }),
    'FROM messages AS message WHERE message.id = item.message_id',
  ),
})

export type NamedItem = ReturnType<typeof NAMED_ITEM.read>

/** The items are locked, so that two requests cannot both acknowledge one and tell its sender. */
export const namedItemsSlice = slice(
  'items to acknowledge',
  (source, recipientId: string, ids: string[]) => readRows(
    source.tx,
    NAMED_ITEM,
  )`/* lockNamedItems */
    SELECT ${NAMED_ITEM.json} FROM inbox_items AS item
    WHERE item.id = ${anyId(ids.filter(isUuid))} AND recipient_id = ${recipientId}::uuid
      AND ${sqlMayLock(source)}
    ORDER BY item.id FOR NO KEY UPDATE`,
  { locks: 'inbox items' },
)

export function markAcknowledged({ copy, now }: Step, ids: string[]): void {
  if (ids.length === 0) return
  copy.onCommit(
    (tx) => runSql(tx)`/* acknowledge */
      UPDATE inbox_items
      SET acknowledged_at = ${now}, withdrawn_at = NULL, seen_at = coalesce(seen_at, ${now})
      WHERE id = ${anyId(ids)}`,
  )
}
