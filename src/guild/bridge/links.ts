import type { Sql } from '../../platform/database/client.js'
import type { ChatIdentity, Prisma } from '../../platform/database/models.js'
import type { Step } from '../core/command.js'
import { type ActorRow, at, keeperOf, keptBy } from '../identity/actors.js'
import type { Caller } from '../identity/viewer.js'
import { queueNotice } from './outgoing/queue.js'

/** One's own links, and those of the agents that one answers for. */
export async function linksOf(sql: Sql, me: Caller | null): Promise<Prisma.ChatIdentityWhereInput> {
  if (!me) return { id: { in: [] } }
  const agents = await sql.agent.findMany({
    where: { ...keptBy({ id: me.id }), actor: { worker: null } },
    select: { id: true },
  })
  return { actorId: { in: [me.id, ...agents.map((agent) => agent.id)] } }
}

/** The caller must hold the actor's authority exclusively. */
export async function endLink(step: Step, actor: ActorRow, link: ChatIdentity): Promise<void> {
  const { tx, now, trail } = step
  await tx.credential.updateMany({
    where: { id: { in: link.credentialId ? [link.credentialId] : [] }, revokedAt: null },
    data: { revokedAt: now },
  })
  await tx.chatIdentity.update({
    where: { id: link.id },
    data: { actorId: null, credentialId: null, wakePath: null, linkedAt: null },
  })
  trail.emit({
    kind: 'CHAT_UNLINKED',
    summary: `A chat link of ${at(actor)} has ended.`,
    to: [actor.id, keeperOf(actor)],
    targetId: actor.id,
  })
  if (link.isBot) return
  const text = `You are no longer linked to ${at(actor)}, and are heard as a guest. To link again, use a new code.`
  await queueNotice(tx, link.appId, { openId: link.openId }, { parts: [{ text }] })
}

export async function endLinksOfCredentials(
  step: Step,
  actor: ActorRow,
  credentialIds: string[],
): Promise<void> {
  const links = await step.tx.chatIdentity.findMany({
    where: { actorId: actor.id, credentialId: { in: credentialIds } },
  })
  for (const link of links) await endLink(step, actor, link)
}
