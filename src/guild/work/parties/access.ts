import type { Sql } from '../../../platform/database/client.js'
import type { PartyMember, Prisma } from '../../../platform/database/models.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import { letsRead, whereLetsRead, whereLetsReadNow } from '../../authority/membership.js'
import type { Caller } from '../../kernel/caller.js'
import type { Context } from '../../kernel/graphql/context.js'

// What a viewer reads of the inside of a party: all that was written until it left, wherever a place
// lets it read, and everything while it inspects the party as a moderator.

export interface InsideParties {
  OR: (
    | { party: { members: { some: Prisma.PartyMemberWhereInput } } }
    | { partyId: string; partyEpoch?: { lte: number } }
  )[]
}

/** The filter for any table whose rows are stamped with a party and its epoch. */
export function insideMyParties(context: Context): Promise<InsideParties> {
  return context.once('inside my parties', async () => {
    const left = await context.sql.partyMember.findMany({
      where: { ...whereLetsRead(context.me), leftAt: { not: null } },
      select: { partyId: true, leftEpoch: true },
    })
    const past = left.map(({ partyId, leftEpoch }) => ({
      partyId,
      partyEpoch: { lte: leftEpoch ?? -1 },
    }))
    const inspected = context.me?.inspecting.map((partyId) => ({ partyId })) ?? []
    const present = { party: { members: { some: whereLetsReadNow(context.me) } } }
    return { OR: [present, ...past, ...inspected] }
  })
}

type Membership = Pick<PartyMember, 'partyId' | 'actorId' | 'onBehalfOfId' | 'leftEpoch'>

async function lastEpochs(sql: Sql, me: Caller, ids: string[]): Promise<Map<string, number>> {
  // PostgreSQL sorts nulls last, so the widest membership is the one that the map keeps.
  const memberships = await querySql<Membership[]>(sql)`/* readMemberships */
    SELECT party_id AS "partyId", actor_id AS "actorId", on_behalf_of_id AS "onBehalfOfId",
      left_epoch AS "leftEpoch"
    FROM party_members WHERE party_id = ${anyId(ids)} ORDER BY left_epoch`
  const mine = memberships.filter((each) => letsRead(me, each))
  return new Map(mine.map((each) => [each.partyId, each.leftEpoch ?? Infinity]))
}

/** The last epoch of a party that the viewer may read: Infinity while in it, and -1 for outsiders. */
export async function lastVisibleEpoch(context: Context, partyId: string): Promise<number> {
  const { me, sql } = context
  if (!me) return -1
  if (me.inspecting.includes(partyId)) return Infinity
  const epoch = await context.batch('last visible epoch', partyId, (ids) =>
    lastEpochs(sql, me, ids),
  )
  return epoch ?? -1
}
