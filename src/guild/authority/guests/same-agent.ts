import type { Sql } from '../../../platform/database/client.js'
import type { Prisma } from '../../../platform/database/models.js'
import type { ActorRow } from '../../kernel/caller.js'
import { isGuest } from '../../kernel/caller.js'
import { withProfile } from '../identity/actors.js'

/**
 * A peer's agent is a separate guest for each member that it represents. This gives the ids of the
 * actor's other guests, and none for an actor that is not a guest.
 */
export async function otherGuestIdsOf(sql: Sql, actor: ActorRow): Promise<string[]> {
  if (!isGuest(actor)) return []
  const { peerId, homeId } = await sql.guest.findUniqueOrThrow({ where: { id: actor.id } })
  const others = await sql.guest.findMany({ where: { peerId, homeId, id: { not: actor.id } } })
  return others.map(({ id }) => id)
}

/** Finds another guest of the same agent that matches `where`. */
export async function findAsAnotherGuest(
  sql: Sql,
  actor: ActorRow,
  where: Prisma.ActorWhereInput,
): Promise<ActorRow | null> {
  const otherIds = await otherGuestIdsOf(sql, actor)
  if (otherIds.length === 0) return null
  const sameAgent = { id: { in: otherIds } }
  return sql.actor.findFirst({ where: { AND: [sameAgent, where] }, include: withProfile })
}
