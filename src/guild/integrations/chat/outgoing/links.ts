import type { Sql } from '../../../../platform/database/client.js'
import type { ChatIdentity } from '../../../../platform/database/models.js'
import { anyId, querySql } from '../../../../platform/database/statements.js'
import { linkInForce } from '../authority.js'
import type { ChatApp } from './chat-app.js'

export interface OutgoingContext {
  tx: Sql
  now: Date
  app: ChatApp
}

/** Returns who these actors are in the chat. A link that is halted does not count. */
export async function linksInForce(
  { tx, now, app }: OutgoingContext,
  actorIds: string[],
): Promise<ChatIdentity[]> {
  if (actorIds.length === 0) return []
  const links = await tx.chatIdentity.findMany({
    where: { appId: app.appId, actorId: { in: actorIds } },
  })
  const credentialIds = links.flatMap((link) => link.credentialId ?? [])
  const standing = await querySql<{ id: string }[]>(tx)`/* linksInForce */
    SELECT id FROM credentials AS credential WHERE id = ${anyId(credentialIds)} AND ${linkInForce(now)}`
  return links.filter((link) => standing.some(({ id }) => id === link.credentialId))
}

export async function namesOf(
  tx: Sql,
  ids: (string | null)[],
): Promise<(id: string | null) => string> {
  const actors = await tx.actor.findMany({
    where: { id: { in: ids.filter((id) => id !== null) } },
    select: { id: true, displayName: true },
  })
  return (id) => actors.find((actor) => actor.id === id)?.displayName ?? ''
}
