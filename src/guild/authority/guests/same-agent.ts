import type { Sql } from '../../../platform/database/client.js'
import type { Prisma } from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import type { ActorRow } from '../../kernel/caller.js'
import { isGuest } from '../../kernel/caller.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import { withProfile } from '../identity/actors.js'

const GUEST = rowOf('Guest', 'guest')

/** A guest's row, which says who it is at home. */
export const guestSlice = batchedSlice('guest', async ({ tx }, ids) => {
  const guests = await readRows(tx, GUEST)`/* readGuestsAtHome */
    SELECT ${GUEST.json} FROM guests AS guest WHERE id = ${anyId(ids)}`
  return new Map(guests.map((guest) => [guest.id, guest]))
})

async function readOtherGuestIds(sql: Sql, guestId: string): Promise<string[]> {
  const others = await querySql<{ id: string }[]>(sql)`/* findOtherGuests */
    SELECT other.id FROM guests AS guest JOIN guests AS other USING (peer_id, home_id)
    WHERE guest.id = ${guestId}::uuid AND other.id <> guest.id ORDER BY other.id`
  return others.map(({ id }) => id)
}

/**
 * A peer's agent is a separate guest for each member that it represents. This gives the ids of the
 * actor's other guests, and none for an actor that is not a guest.
 */
export async function otherGuestIdsOf(sql: Sql, actor: ActorRow): Promise<string[]> {
  return isGuest(actor) ? readOtherGuestIds(sql, actor.id) : []
}

/** Does for a rule what `readOtherGuestIds` does. */
export const otherGuestsSlice = slice('other guests', ({ tx }, guestId: string) =>
  readOtherGuestIds(tx, guestId),
)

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
