import { Prisma } from '../../../platform/database/models.js'
import { fieldsOf, objectOf, readRows, type Shape } from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import {
  letsRead,
  sqlLetsRead,
  whereLetsRead,
  whereLetsReadNow,
} from '../../authority/membership.js'
import type { Caller } from '../../kernel/caller.js'
import { WorkingCopy } from '../../kernel/deciding/working-copy.js'
import { oneByOne } from '../../kernel/graphql/batches.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'

// What a viewer reads of the inside of a party: all that was written until it left, wherever a place
// lets it read, and everything while it inspects the party as a moderator.

export interface InsideParties {
  OR: (
    | { party: { members: { some: Prisma.PartyMemberWhereInput } } }
    | { partyId: string; partyEpoch?: { lte: number } }
  )[]
}

async function readInsideParties({ sql, me }: Context): Promise<InsideParties> {
  const left = await sql.partyMember.findMany({
    where: { ...whereLetsRead(me), leftAt: { not: null } },
    select: { partyId: true, leftEpoch: true },
  })
  const past = left.map(({ partyId, leftEpoch }) => ({
    partyId,
    partyEpoch: { lte: leftEpoch ?? -1 },
  }))
  const inspected = me?.inspecting.map((partyId) => ({ partyId })) ?? []
  const present = { party: { members: { some: whereLetsReadNow(me) } } }
  return { OR: [present, ...past, ...inspected] }
}

/** The filter for any table whose rows are stamped with a party and its epoch. */
export async function insideMyParties(context: Context): Promise<InsideParties> {
  const read = oneByOne(() => readInsideParties(context))
  return context.batch('inside my parties', context.me?.id ?? 'nobody', read)
}

/** `insideMyParties`, as a SQL condition on a table's alias. */
export function sqlInsideMyParties(alias: string, me: Caller | null): Prisma.Sql {
  const row = Prisma.raw(alias)
  return Prisma.sql`(${row}.party_id = ANY (${me?.inspecting ?? []}::uuid[]) OR EXISTS (
    SELECT FROM party_members AS place
    WHERE place.party_id = ${row}.party_id AND ${sqlLetsRead('place', me)}
      AND (place.left_at IS NULL OR ${row}.party_epoch <= place.left_epoch)))`
}

const PLACE = fieldsOf('PartyMember', 'place', ['partyId', 'actorId', 'onBehalfOfId', 'leftEpoch'])

export type Place = ReturnType<typeof PLACE.read>

/** The places in a party, left ones included, that may let the caller read. `letsRead` decides. */
export function placesOf(me: Caller | null, partyId: Prisma.Sql): Shape<Place[]> {
  return {
    json: Prisma.sql`ARRAY(SELECT ${PLACE.json} FROM party_members AS place
      WHERE place.party_id = ${partyId} AND (place.actor_id = ${me?.rootId ?? null}::uuid
        OR place.on_behalf_of_id = ${me?.id ?? null}::uuid))`,
    read: (json) => (json as unknown[]).map((each) => PLACE.read(each)),
  }
}

/** The places of a party that a command has held. Those that were left before it are missing. */
export function placesIn(copy: WorkingCopy, partyId: string | null): Place[] {
  return copy.rows('PartyMember').filter((place) => place.partyId === partyId)
}

/** Does what `lastVisibleEpoch` does, given the party's places. */
export function lastEpochIn(me: Caller | null, partyId: string, places: readonly Place[]): number {
  if (!me) return -1
  if (me.inspecting.includes(partyId)) return Infinity
  const mine = places.filter((place) => letsRead(me, place))
  return Math.max(-1, ...mine.map((place) => place.leftEpoch ?? Infinity))
}

/** `insideMyParties` for one row, given the places of its party. */
export function seesInParty(
  me: Caller | null,
  { partyId, partyEpoch }: { partyId: string; partyEpoch: number | null },
  places: readonly Place[],
): boolean {
  return (partyEpoch ?? Infinity) <= lastEpochIn(me, partyId, places)
}

async function readPlaces({ sql, me }: Context, ids: string[]): Promise<Map<string, Place[]>> {
  const shape = objectOf({ places: placesOf(me, anyId(ids)) })
  const [row] = await readRows(sql, shape)`/* readMyPlaces */ SELECT ${shape.json}`
  return grouped(row?.places ?? [], (place) => place.partyId)
}

/** The last epoch of a party that the viewer may read: Infinity while in it, and -1 for outsiders. */
export async function lastVisibleEpoch(context: Context, partyId: string): Promise<number> {
  const { me } = context
  if (!me) return -1
  const places = await context.batch('my places', partyId, (ids) => readPlaces(context, ids))
  return lastEpochIn(me, partyId, places ?? [])
}
