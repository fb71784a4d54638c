import type { Sql } from '../../../platform/database/client.js'
import type { Prisma } from '../../../platform/database/models.js'
import type { ActorRow } from '../../kernel/caller.js'
import { isGuest } from '../../kernel/caller.js'
import { withProfile } from '../identity/actors.js'

/**
 * A peer's agent is a separate guest for each member that it represents. This finds another guest of
 * the same agent that matches `where`.
 */
export async function findAsAnotherGuest(
  sql: Sql,
  actor: ActorRow,
  where: Prisma.ActorWhereInput,
): Promise<ActorRow | null> {
  if (!isGuest(actor)) return null
  const { peerId, homeId } = await sql.guest.findUniqueOrThrow({ where: { id: actor.id } })
  const others = await sql.guest.findMany({ where: { peerId, homeId, id: { not: actor.id } } })
  if (others.length === 0) return null
  const sameAgent = { id: { in: others.map(({ id }) => id) } }
  return sql.actor.findFirst({ where: { AND: [sameAgent, where] }, include: withProfile })
}
