import type { Prisma } from '../../platform/database/models.js'
import type { Context } from '../graphql/context.js'
import type { Caller } from '../identity/viewer.js'

// Who reads what is inside a party: those on its roster and the members they act for, up to their
// removal. An agent that is there for a member reads only while that delegation is active. A
// worker reads only in its own parties, and a moderator only during an inspection.

export function membershipsOf(me: Caller | null): Prisma.PartyMemberWhereInput {
  if (!me) return { id: { in: [] } }
  const inForce = { OR: [{ onBehalfOfId: null }, { onBehalfOfId: { in: me.actsFor } }] }
  return {
    partyId: { in: me.worker?.withinPartyIds },
    OR: [{ actorId: me.rootId, ...inForce }, { onBehalfOfId: me.id }],
  }
}

export interface InsideParties {
  OR: (
    | { party: { members: { some: Prisma.PartyMemberWhereInput } } }
    | { partyId: string; partyEpoch?: { lte: number } }
  )[]
}

/** The filter for any table whose rows are stamped with a party and its epoch. */
export function insideMyParties(context: Context): Promise<InsideParties> {
  return context.once('inside my parties', async () => {
    const mine = membershipsOf(context.me)
    const left = await context.sql.partyMember.findMany({
      where: { ...mine, leftAt: { not: null } },
      select: { partyId: true, leftEpoch: true },
    })
    const past = left.map(({ partyId, leftEpoch }) => ({
      partyId,
      partyEpoch: { lte: leftEpoch ?? -1 },
    }))
    const inspected = context.me?.inspecting.map((partyId) => ({ partyId })) ?? []
    const present = { party: { members: { some: { ...mine, leftAt: null } } } }
    return { OR: [present, ...past, ...inspected] }
  })
}

/** The last epoch of a party that the viewer may read: Infinity while in it, and -1 for outsiders. */
export async function lastVisibleEpoch(context: Context, partyId: string): Promise<number> {
  if (context.me?.inspecting.includes(partyId)) return Infinity
  const epoch = await context.batch('last visible epoch', partyId, async (ids) => {
    const memberships = await context.sql.partyMember.findMany({
      where: { partyId: { in: ids }, AND: membershipsOf(context.me) },
      // PostgreSQL sorts nulls last, so the widest membership is the one that the map keeps.
      orderBy: { leftEpoch: 'asc' },
    })
    return new Map(memberships.map((each) => [each.partyId, each.leftEpoch ?? Infinity]))
  })
  return epoch ?? -1
}
