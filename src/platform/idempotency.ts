import { hkdfSync } from 'node:crypto'
import { CompactEncrypt, compactDecrypt } from 'jose'
import { DAY, later } from './clock.js'
import type { Sql } from './database/client.js'
import { runSql } from './database/statements.js'
import { sendAhead } from './database/transaction.js'
import { hashOfValue, sha256 } from './hash.js'

/**
 * A key lasts far longer than an approval waits, so that the key of a pending one never expires.
 */
export const KEY_LIFE = 30 * DAY

export interface KeyedRequest {
  ownerId: string
  key: string
  request: object
  /** The result is kept encrypted under the key, which itself is kept only as a hash. */
  secret: boolean
}

export type KeyClaim =
  { state: 'claimed' } | { state: 'conflict' } | { state: 'done'; result: unknown }

function encryptionKey({ key, ownerId }: KeyedRequest): Uint8Array {
  return new Uint8Array(hkdfSync('sha256', key, ownerId, 'idempotent result', 32))
}

async function pack(keyed: KeyedRequest, result: unknown): Promise<string> {
  const json = JSON.stringify(result)
  if (!keyed.secret) return json
  return new CompactEncrypt(new TextEncoder().encode(json))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(encryptionKey(keyed))
}

async function unpack(keyed: KeyedRequest, stored: string): Promise<unknown> {
  if (!keyed.secret) return JSON.parse(stored)
  const { plaintext } = await compactDecrypt(stored, encryptionKey(keyed))
  return JSON.parse(new TextDecoder().decode(plaintext))
}

/**
 * A second claim waits on the unique index until the first commits or rolls back. An expired key is
 * claimed anew. A live one is left locked, so that the clean-up cannot delete it before it is read.
 */
export async function claimKey(tx: Sql, keyed: KeyedRequest, now: Date): Promise<KeyClaim> {
  const { ownerId } = keyed
  const keyHash = sha256(keyed.key)
  const requestHash = hashOfValue(keyed.request)
  const inserted = await runSql(tx)`/* claimKey */
    INSERT INTO idempotency_keys (owner_id, key_hash, request_hash, created_at)
    VALUES (${ownerId}::uuid, ${keyHash}, ${requestHash}, ${now})
    ON CONFLICT (owner_id, key_hash) DO UPDATE
    SET request_hash = excluded.request_hash, result = NULL, created_at = excluded.created_at
    WHERE idempotency_keys.created_at <= ${later(now, -KEY_LIFE)}`
  if (inserted === 1) return { state: 'claimed' }

  const first = await tx.idempotencyKey.findUniqueOrThrow({
    where: { ownerId_keyHash: { ownerId, keyHash } },
  })
  if (first.requestHash !== requestHash || first.result === null) return { state: 'conflict' }
  return { state: 'done', result: await unpack(keyed, first.result) }
}

export async function storeResult(tx: Sql, keyed: KeyedRequest, result: unknown): Promise<void> {
  const packed = await pack(keyed, result)
  sendAhead(
    tx,
    runSql(tx)`/* storeResult */
    UPDATE idempotency_keys SET result = ${packed}
    WHERE owner_id = ${keyed.ownerId}::uuid AND key_hash = ${sha256(keyed.key)}`,
  )
}

/** Takes back a claim that this transaction has made, where it cannot be rolled back. */
export function releaseKey(tx: Sql, { ownerId, key }: KeyedRequest): void {
  sendAhead(
    tx,
    runSql(tx)`/* releaseKey */
    DELETE FROM idempotency_keys WHERE owner_id = ${ownerId}::uuid AND key_hash = ${sha256(key)}`,
  )
}
