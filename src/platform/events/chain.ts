import type { Sql } from '../database/client.js'
import type { Event } from '../database/models.js'
import { querySql } from '../database/statements.js'
import { hashOfValue } from '../hash.js'
import { chainedText } from './erasable.js'

export interface ChainHead {
  position: bigint
  hash: string
}

export const EMPTY_CHAIN: ChainHead = { position: 0n, hash: '' }

/** Null fields are left out, so that a column added later leaves older hashes as they are. */
export function chainHash(previousHash: string, event: Omit<Event, 'hash'>): string {
  const { textSeals: _seals, originalText: _original, ...columns } = event
  const fields = Object.entries(columns).filter(([, value]) => value !== null)
  return hashOfValue({
    ...Object.fromEntries(fields),
    ...chainedText(event),
    position: event.position.toString(),
    previousHash,
  })
}

export async function readHead(sql: Sql): Promise<ChainHead> {
  const [head] = await querySql<{ position: string; hash: string }[]>(sql)`/* readHead */
    SELECT position, hash FROM events ORDER BY position DESC LIMIT 1`
  return head ? { position: BigInt(head.position), hash: head.hash } : EMPTY_CHAIN
}
