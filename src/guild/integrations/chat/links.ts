import type { Sql } from '../../../platform/database/client.js'
import type { ChatIdentity, Prisma } from '../../../platform/database/models.js'
import { failRequestsOfTokens } from '../../authority/approvals/approvals.js'
import { at, keeperOf, keptBy, requireActor } from '../../authority/identity/actors.js'
import { lockToChangeAuthority } from '../../authority/identity/authority-locks.js'
import type { ActorRow, Caller } from '../../kernel/caller.js'
import type { SqlStep } from '../../kernel/step.js'
import { queueNotice } from './outgoing/queue.js'

/** Matches the caller's own links, and those of the agents that the caller answers for. */
export async function linksOf(sql: Sql, me: Caller | null): Promise<Prisma.ChatIdentityWhereInput> {
  if (!me) return { id: { in: [] } }
  const agents = await sql.agent.findMany({
    where: { ...keptBy(me.id), actor: { worker: null } },
    select: { id: true },
  })
  return { actorId: { in: [me.id, ...agents.map((agent) => agent.id)] } }
}

/**
 * Ends a link and revokes its credential. The caller must hold the actor's authority lock
 * exclusively.
 */
export async function endLink(step: SqlStep, actor: ActorRow, link: ChatIdentity): Promise<void> {
  const { tx, now, commandLog } = step
  const credentialIds = link.credentialId ? [link.credentialId] : []
  await tx.credential.updateMany({
    where: { id: { in: credentialIds }, revokedAt: null },
    data: { revokedAt: now },
  })
  await failRequestsOfTokens(step, credentialIds)
  await tx.chatIdentity.update({
    where: { id: link.id },
    data: { actorId: null, credentialId: null, madeWithId: null, wakePath: null, linkedAt: null },
  })
  commandLog.emit({
    kind: 'CHAT_UNLINKED',
    summary: `A chat link of ${at(actor)} has ended.`,
    to: [actor.id, keeperOf(actor)],
    targetId: actor.id,
  })
  if (link.isBot) return
  const text = `You are no longer linked to ${at(actor)}, and are heard as a guest. To link again, use a new code.`
  await queueNotice(tx, link.appId, { openId: link.openId }, { parts: [{ text }] })
}

/** Returns the credentials of the links whose codes were made with one of these. */
export async function credentialsOfLinksMadeWith(
  sql: Sql,
  credentialIds: string[],
): Promise<string[]> {
  const links = await sql.chatIdentity.findMany({ where: { madeWithId: { in: credentialIds } } })
  return links.flatMap((link) => link.credentialId ?? [])
}

/** Ends the links that act under these credentials, and those whose code was made with one. */
export async function endLinksOfCredentials(step: SqlStep, credentialIds: string[]): Promise<void> {
  const { tx } = step
  const among = { in: credentialIds }
  const links = await tx.chatIdentity.findMany({
    where: { OR: [{ credentialId: among }, { madeWithId: among }] },
  })
  for (const link of links) {
    if (!link.actorId) continue
    await lockToChangeAuthority(tx, link.actorId)
    await endLink(step, await requireActor(tx, link.actorId, 'id'), link)
  }
}
