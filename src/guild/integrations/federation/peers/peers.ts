import { validate as isUuid } from 'uuid'
import type { Sql } from '../../../../platform/database/client.js'
import { lockExclusive } from '../../../../platform/database/locks.js'
import type { Peer } from '../../../../platform/database/models.js'
import type { CommandLog } from '../../../kernel/command-log.js'
import { notFound } from '../../../kernel/refusal.js'
import type { SqlStep } from '../../../kernel/step.js'

export const TRUSTED = { removedAt: null } as const

/** Returns the host of an address as people type it, with or without its scheme. */
export function hostOf(address: string): string {
  const url = /^https?:\/\//.test(address) ? address : `https://${address}`
  return URL.canParse(url) ? new URL(url).host : ''
}

/** Finds a peer by its id, address or host. A removed one is found too. */
export function findPeer(sql: Sql, reference: string): Promise<Peer | null> {
  const where = isUuid(reference) ? { id: reference } : { host: hostOf(reference) }
  return sql.peer.findUnique({ where })
}

export async function requirePeer(sql: Sql, reference: string, field: string): Promise<Peer> {
  const peer = await findPeer(sql, reference)
  if (!peer || peer.removedAt) throw notFound('peer', field)
  return peer
}

/**
 * Whatever changes a peer or relies on its word takes this lock, so that none of it commits after
 * the peer's removal.
 */
export async function lockPeer(tx: Sql, id: string): Promise<Peer> {
  await lockExclusive(tx, `peer ${id}`)
  return tx.peer.findUniqueOrThrow({ where: { id } })
}

export function aboutPeer(commandLog: CommandLog, peer: Peer): void {
  commandLog.about({ type: 'peer', id: peer.id, code: peer.host, title: peer.name })
}

/** The `lock` of a command whose subject is a peer. */
export async function lockTrustedPeer(
  { tx, commandLog }: SqlStep,
  { id }: { id: string },
): Promise<Peer> {
  const peer = await lockPeer(tx, (await requirePeer(tx, id, 'id')).id)
  if (peer.removedAt) throw notFound('peer', 'id')
  aboutPeer(commandLog, peer)
  return peer
}
