import { DAY, later } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import { runSql } from '../../../platform/database/statements.js'
import { KEY_LIFE } from '../../../platform/idempotency.js'
import { permissionRequests, withdrawnRules } from '../../runs/permissions/sweeps.js'
import { TRANSCRIPT_LIFE } from '../../runs/transcript.js'

// No sweep is a command: none changes what anyone may do, or anything that the audit views read.
// Each skips locked rows, so that it never waits for a command.

/** Deletes at most `most` rows that are no longer needed, and says how many. */
export type Sweep = (sql: Sql, now: Date, most: number) => Promise<number>

/**
 * How long finished rows are kept. It must far exceed the hour for which the brake and the limit on
 * wake-ups look back.
 */
export const RETENTION = 30 * DAY

const idempotencyKeys: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepKeys */
    DELETE FROM idempotency_keys WHERE (owner_id, key_hash) IN (
      SELECT owner_id, key_hash FROM idempotency_keys
      WHERE created_at <= ${later(now, -KEY_LIFE)}
      ORDER BY created_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

/** A code that was used stays, as the record of who invited whom. */
const codes: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepCodes */
    DELETE FROM invites WHERE id IN (
      SELECT id FROM invites
      WHERE used_at IS NULL AND expires_at <= ${later(now, -RETENTION)}
      ORDER BY expires_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

/**
 * Two sorts of item are kept longer. While a quest is unfinished, its notices keep anyone from
 * being told the same again. While a room is braked, its notice is what lists the room for the one
 * who was told.
 */
const inboxItems: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepInboxItems */
    DELETE FROM inbox_items WHERE id IN (
      SELECT id FROM inbox_items AS item
      WHERE acknowledged_at <= ${later(now, -RETENTION)}
        AND NOT (kind IN ('SEAT_AVAILABLE', 'QUEST_OVERDUE') AND EXISTS (
          SELECT FROM quests WHERE id = item.quest_id AND status NOT IN ('COMPLETED', 'CANCELLED')
        ))
        AND NOT (kind = 'LOOP_BRAKED' AND EXISTS (
          SELECT FROM rooms WHERE id = item.room_id AND braked_at IS NOT NULL
        ))
      ORDER BY acknowledged_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

const rateLimits: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepRateLimits */
    DELETE FROM rate_limits WHERE key IN (
      SELECT key FROM rate_limits WHERE ends_at <= ${now}
      ORDER BY ends_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

const chatReceipts: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepChatReceipts */
    DELETE FROM chat_receipts WHERE (app_id, chat_message_id) IN (
      SELECT app_id, chat_message_id FROM chat_receipts WHERE sent_at <= ${later(now, -RETENTION)}
      ORDER BY sent_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

/** Gives up on the messages that could not be sent to a chat in all that time. */
const chatDeliveries: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepChatDeliveries */
    DELETE FROM chat_deliveries WHERE id IN (
      SELECT id FROM chat_deliveries WHERE queued_at <= ${later(now, -RETENTION)}
      ORDER BY queued_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

const chatCodes: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepChatCodes */
    DELETE FROM chat_codes WHERE id IN (
      SELECT id FROM chat_codes WHERE expires_at <= ${later(now, -DAY)}
      ORDER BY expires_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

const signInCodes: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepSignInCodes */
    DELETE FROM sign_in_codes WHERE id IN (
      SELECT id FROM sign_in_codes WHERE expires_at <= ${later(now, -DAY)}
      ORDER BY expires_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

/**
 * Arrivals are kept to recognize a repeat. A platform repeats a message for some hours at most, so
 * a week is enough.
 */
const chatArrivals: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepChatArrivals */
    DELETE FROM chat_arrivals WHERE position IN (
      SELECT position FROM chat_arrivals WHERE handled_at <= ${later(now, -7 * DAY)}
      ORDER BY handled_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

const runEntries: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepRunEntries */
    DELETE FROM run_entries WHERE (run_id, sequence) IN (
      SELECT run_id, sequence FROM run_entries WHERE created_at <= ${later(now, -TRANSCRIPT_LIFE)}
      ORDER BY created_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

/** A run stays for good. Its error is a piece of its output, and goes with the transcript. */
const runReasons: Sweep = (sql, now, most) =>
  runSql(sql)`/* sweepRunReasons */
    UPDATE runs SET reason = NULL WHERE id IN (
      SELECT id FROM runs WHERE reason IS NOT NULL AND ended_at <= ${later(now, -TRANSCRIPT_LIFE)}
      ORDER BY ended_at LIMIT ${most} FOR UPDATE SKIP LOCKED
    )`

export const SWEEPS: Record<string, Sweep> = {
  idempotencyKeys,
  codes,
  inboxItems,
  rateLimits,
  chatReceipts,
  chatDeliveries,
  chatCodes,
  signInCodes,
  chatArrivals,
  runEntries,
  runReasons,
  permissionRequests,
  withdrawnRules,
}
