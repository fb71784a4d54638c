import { isDeepStrictEqual } from 'node:util'
import type { Sql } from '../../../platform/database/client.js'
import {
  deleteRows,
  type Fields,
  insertRows,
  updateRows,
} from '../../../platform/database/row-writes.js'
import type { Model } from '../../../platform/database/rows.js'
import { sendPrepared } from '../../../platform/database/statements.js'
import { sendAhead } from '../../../platform/database/transaction.js'

/** Writes are sent in the order in which the rule made them, so constraints hold after each. */
export type Write =
  | { kind: 'insert'; model: Model; rows: Fields[]; ifAbsent: boolean }
  | { kind: 'update'; model: Model; rows: Fields[]; changes: Fields }
  | { kind: 'delete'; model: Model; rows: Fields[] }
  | { kind: 'statement'; send: (tx: Sql) => Promise<unknown> }

/** Adds a write to the one before it, if one statement can do both. */
function absorb(last: Write, next: Write): boolean {
  if (last.kind === 'statement' || next.kind === 'statement' || last.model !== next.model) {
    return false
  }
  const [row] = next.rows
  if (last.kind === 'insert' && next.kind === 'insert' && last.ifAbsent === next.ifAbsent) {
    last.rows.push(...next.rows)
    return true
  }
  if (last.kind !== 'update' || next.kind !== 'update' || !row) return false
  if (last.rows.length === 1 && last.rows[0] === row) {
    Object.assign(last.changes, next.changes)
    return true
  }
  if (!('id' in row) || !isDeepStrictEqual(last.changes, next.changes)) return false
  last.rows.push(row)
  return true
}

function send(tx: Sql, write: Write): Promise<unknown> {
  switch (write.kind) {
    case 'insert':
      return sendPrepared(tx, insertRows(write.model, write.rows, write.ifAbsent))
    case 'update':
      return sendPrepared(tx, updateRows(write.model, write.rows, write.changes))
    case 'delete':
      return sendPrepared(tx, deleteRows(write.model, write.rows))
    case 'statement':
      return write.send(tx)
  }
}

/** Returns one write for each statement to send. It uses up the writes that it is given. */
export function mergeWrites(writes: readonly Write[]): Write[] {
  const statements: Write[] = []
  for (const write of writes) {
    const last = statements.at(-1)
    if (!last || !absorb(last, write)) statements.push(write)
  }
  return statements
}

/** Sends the writes without waiting for them. The transaction fails if one of them does. */
export function sendWrites(tx: Sql, writes: readonly Write[]): void {
  for (const statement of mergeWrites(writes)) sendAhead(tx, send(tx, statement))
}
