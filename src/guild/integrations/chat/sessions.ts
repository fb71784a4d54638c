import type { Sql } from '../../../platform/database/client.js'
import { rootOf } from '../../authority/identity/actors.js'
import type { Session } from '../../kernel/caller.js'

/**
 * Returns what a token for this credential would say. Whether it still works is checked at each
 * use.
 */
export async function sessionOf(sql: Sql, credentialId: string): Promise<Session> {
  const { actor, keyId, secretHash } = await sql.credential.findUniqueOrThrow({
    where: { id: credentialId },
    include: { actor: { include: { worker: true } } },
  })
  return { actorId: actor.id, rootId: rootOf(actor), credentialId, keyId, secretHash }
}
