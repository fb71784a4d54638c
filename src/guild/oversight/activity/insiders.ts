import type { Sql } from '../../../platform/database/client.js'
import type { Event } from '../../../platform/database/models.js'
import { grouped } from '../../kernel/graphql/context.js'

type Rosters = Map<string, { actorId: string; onBehalfOfId: string | null }[]>

/** A server's groups are handed the same event objects, so the first to ask reads for them all. */
const rostersAfter = new WeakMap<Event, Promise<Rosters>>()

async function readRosters(sql: Sql, events: readonly Event[]): Promise<Rosters> {
  const rows = await sql.partyMember.findMany({
    where: { partyId: { in: [...new Set(events.flatMap((event) => event.partyId ?? []))] } },
    select: { partyId: true, actorId: true, onBehalfOfId: true },
  })
  return grouped(rows, (row) => row.partyId)
}

/**
 * Everyone who might see one of these private events, itself or through its workers, inspectors
 * aside. It only rules the others out: `sees` decides for those who are left.
 */
export async function insidersOf(sql: Sql, events: readonly Event[]): Promise<Set<string>> {
  const ofParties = events.filter((event) => event.audience === 'PARTY')
  const unread = ofParties.filter((event) => !rostersAfter.has(event))
  if (unread.length > 0) {
    const rosters = readRosters(sql, unread)
    for (const event of unread) rostersAfter.set(event, rosters)
  }

  const rosters = await Promise.all(
    ofParties.map(async (event) => (await rostersAfter.get(event))?.get(event.partyId ?? '') ?? []),
  )
  return new Set([
    ...events.flatMap((event) => event.audienceIds),
    ...rosters.flat().flatMap(({ actorId, onBehalfOfId }) => [actorId, onBehalfOfId ?? actorId]),
  ])
}
