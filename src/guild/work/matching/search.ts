import type { Sql } from '../../../platform/database/client.js'
import type { Quest } from '../../../platform/database/models.js'
import { whereTakesPart } from '../../authority/membership.js'
import type { ActorRow } from '../../kernel/caller.js'
import { labelTerm } from '../../kernel/search-terms.js'
import { rolesAdmitting, withFreeSeat } from '../quests/demands.js'
import type { SeatWithRole } from '../quests/quests.js'
import { type Opening, skillsOf } from './fit.js'

// The database narrows the field, by its index of terms, to a few pools that are then ranked.

export const POOL = 100

export function openingsOf(quest: Quest, seats: readonly SeatWithRole[]): Opening[] {
  if (quest.status === 'OPEN') return [{ quest, role: null }]
  if (quest.status !== 'FORMING_PARTY') return []
  const free = seats.filter((seat) => !seat.holderId && !seat.closed)
  const roles = new Map(free.map(({ role }) => [role.id, role]))
  return Array.from(roles.values(), (role) => ({ quest, role }))
}

/**
 * Finds free seats in the newest quests that name one of the actor's skills, and in the newest
 * quests of any kind.
 */
export async function openingsFor(sql: Sql, actor: ActorRow): Promise<Opening[]> {
  const terms = skillsOf(actor).flatMap((skill) => [
    labelTerm('skill', skill),
    labelTerm('tag', skill),
  ])
  const inParty = whereTakesPart(actor.id)
  const joinable = { ...withFreeSeat(rolesAdmitting(actor)), party: { members: { none: inParty } } }
  const pools = await Promise.all(
    [{ searchTerms: { hasSome: terms } }, {}].map((pool) =>
      sql.quest.findMany({
        where: { ...pool, ...joinable },
        orderBy: { id: 'desc' },
        include: {
          seats: {
            where: { holderId: null, closed: false },
            orderBy: { id: 'asc' },
            include: { role: true },
          },
        },
        take: POOL,
      }),
    ),
  )
  return pools.flat().flatMap((quest) => openingsOf(quest, quest.seats))
}
