import type { Sql } from '../../platform/database/client.js'
import type { Prisma, Quest } from '../../platform/database/models.js'
import { labelTerm } from '../../platform/search-terms.js'
import { inStatus } from '../delegations/status.js'
import { type ActorRow, withProfile } from '../identity/actors.js'
import { actorsAdmittedBy, rolesAdmitting, withFreeSeat } from '../quests/demands.js'
import type { SeatWithRole } from '../quests/quests.js'
import { type Opening, skillsOf, wantedBy } from './fit.js'

// The database narrows the field, by its index of terms, to a few pools that are then ranked.

const POOL = 100

export function openingsOf(quest: Quest, seats: readonly SeatWithRole[]): Opening[] {
  if (quest.status === 'OPEN') return [{ quest, role: null }]
  if (quest.status !== 'FORMING_PARTY') return []
  const free = seats.filter((seat) => !seat.holderId && !seat.closed)
  const roles = new Map(free.map(({ role }) => [role.id, role]))
  return Array.from(roles.values(), (role) => ({ quest, role }))
}

/** Not a worker, not suspended, and not a personal agent that nobody lets take a seat. */
export function ableToSit(now: Date): Prisma.ActorWhereInput {
  const mayAccept = { scopes: { has: 'ACCEPT_QUEST' }, ...inStatus(['ACTIVE'], now) } as const
  return {
    status: { not: 'SUSPENDED' },
    worker: null,
    OR: [
      { kind: 'MEMBER' },
      { agent: { OR: [{ ownerId: null }, { delegations: { some: mayAccept } }] } },
    ],
  }
}

/** Those with every wanted skill have a pool of their own, so that higher scores cannot crowd them out. */
export async function candidatesFor(
  sql: Sql,
  opening: Opening,
  among: Prisma.ActorWhereInput[],
): Promise<ActorRow[]> {
  const { quest, role } = opening
  const terms = wantedBy(opening).map((skill) => labelTerm('skill', skill))
  const pools: Prisma.ActorWhereInput[] = []
  if (terms.length > 0) pools.push({ searchTerms: { hasEvery: terms } })
  if (terms.length > 1) pools.push({ searchTerms: { hasSome: terms } })
  if (!role?.skills.length) pools.push({})

  const outsider = {
    id: { not: quest.onBehalfOfId ?? undefined },
    memberships: { none: { partyId: quest.partyId, leftAt: null } },
  }
  const found: ActorRow[] = []
  for (const pool of pools) {
    const actors = await sql.actor.findMany({
      where: { AND: [pool, outsider, role ? actorsAdmittedBy(role) : {}, ...among] },
      orderBy: [{ score: 'desc' }, { id: 'asc' }],
      include: withProfile,
      take: POOL,
    })
    found.push(...actors)
  }
  return found
}

/** From the newest quests that name one of the actor's skills, and the newest of any kind. */
export async function openingsFor(sql: Sql, actor: ActorRow): Promise<Opening[]> {
  const terms = skillsOf(actor).flatMap((skill) => [
    labelTerm('skill', skill),
    labelTerm('tag', skill),
  ])
  const inParty = { leftAt: null, OR: [{ actorId: actor.id }, { onBehalfOfId: actor.id }] }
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
