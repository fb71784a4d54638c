import { type PartyMember, Prisma } from '../../platform/database/models.js'
import type { Caller } from '../kernel/caller.js'
import type { Holding } from '../kernel/rights.js'

// This file says who is in a party. A *place* is a row of its roster. An agent may hold one for a
// member, and it is kept after its holder has left. There are two rules, which differ on purpose.
//
// An actor *takes part* through a present place that it holds, or that is held for it. This is a
// public fact, which no pause or suspension changes.
//
// A place *lets a caller read* the inside of the party, up to the moment of leaving. An agent reads
// for a member only while that delegation is in force, and a worker only within its reach.
//
// The tests in test/guild/rules hold each rule's forms equal.

export function takesPart(actorId: string, place: PartyMember): boolean {
  return !place.leftAt && (place.actorId === actorId || place.onBehalfOfId === actorId)
}

export function whereTakesPart(...actorIds: string[]): Prisma.PartyMemberWhereInput {
  const among = { in: actorIds }
  return { leftAt: null, OR: [{ actorId: among }, { onBehalfOfId: among }] }
}

/** The ids of those who take part through these present places, each once. */
export function participantIds(roster: readonly Holding[]): string[] {
  const ids = roster.flatMap(({ actorId, onBehalfOfId }) => [actorId, onBehalfOfId ?? actorId])
  return [...new Set(ids)]
}

/** A subquery for the ids of those who take part. It gives no nulls, so it may follow NOT IN. */
export function sqlParticipantIds(partyId: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT unnest(ARRAY[place.actor_id, coalesce(place.on_behalf_of_id, place.actor_id)])
    FROM party_members AS place WHERE place.party_id = ${partyId} AND place.left_at IS NULL)`
}

/** A worker reaches only the parties that it was spawned for, and those of its tasks. */
export function isWithinReach({ worker }: Caller, partyId: string): boolean {
  return !worker || worker.withinPartyIds.includes(partyId)
}

export function whereWithinReach({ worker }: Caller): { partyId: { in: string[] | undefined } } {
  return { partyId: { in: worker?.withinPartyIds } }
}

export function letsRead(
  me: Caller,
  { partyId, actorId, onBehalfOfId }: Pick<PartyMember, 'partyId' | 'actorId' | 'onBehalfOfId'>,
): boolean {
  if (!isWithinReach(me, partyId)) return false
  if (onBehalfOfId === me.id) return true
  return actorId === me.rootId && (onBehalfOfId === null || me.actsFor.includes(onBehalfOfId))
}

/** Places that have been left are included. */
export function whereLetsRead(me: Caller | null): Prisma.PartyMemberWhereInput {
  if (!me) return { id: { in: [] } }
  return { ...whereWithinReach(me), ...whereHeldBy(me, 'actorId', 'onBehalfOfId') }
}

export function sqlLetsRead(alias: string, me: Caller | null): Prisma.Sql {
  if (!me) return Prisma.sql`false`
  const place = Prisma.raw(alias)
  const reach = me.worker
    ? Prisma.sql`${place}.party_id = ANY (${me.worker.withinPartyIds}::uuid[])`
    : Prisma.sql`true`
  return Prisma.sql`(${reach} AND (${place}.on_behalf_of_id = ${me.id}::uuid
    OR ${place}.actor_id = ${me.rootId}::uuid AND (${place}.on_behalf_of_id IS NULL
      OR ${place}.on_behalf_of_id = ANY (${me.actsFor}::uuid[]))))`
}

export function whereLetsReadNow(me: Caller | null): Prisma.PartyMemberWhereInput {
  return { ...whereLetsRead(me), leftAt: null }
}

/**
 * A filter for any table whose columns name a holder and the member for whom it holds. It finds the
 * rows that are held for the caller, and those that the caller holds for itself or under a
 * delegation in force.
 */
export function whereHeldBy(me: Caller, holder: string, member: string): { OR: object[] } {
  const inForce = [{ [member]: null }, { [member]: { in: me.actsFor } }]
  return { OR: [{ [holder]: me.rootId, OR: inForce }, { [member]: me.id }] }
}
