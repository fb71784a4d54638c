import type { Sql } from '../../../platform/database/client.js'
import { Prisma } from '../../../platform/database/models.js'
import { readRows } from '../../../platform/database/rows.js'
import { querySql } from '../../../platform/database/statements.js'
import { sqlInForce } from '../../authority/delegations/standing.js'
import { ACTOR } from '../../authority/identity/actors.js'
import { sqlParticipantIds } from '../../authority/membership.js'
import type { ActorRow } from '../../kernel/caller.js'
import { labelTerm } from '../../kernel/search-terms.js'
import { actorsAdmittedBy } from '../quests/demands.js'
import type { Demands } from './fit.js'
import { type Opening, wantedBy } from './fit.js'
import { POOL } from './search.js'

// This file finds who might take a seat. Each condition in it is on `actors AS actor`.

const ANYONE = Prisma.sql`true`

/** OFFSET 0 makes PostgreSQL test one actor at a time. It would otherwise read the whole table first. */
export function exists(rows: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (SELECT FROM ${rows} OFFSET 0)`
}

/**
 * Leaves out workers, guests, the suspended, and personal agents that no delegation lets take a
 * seat.
 */
export function ableToSit(now: Date): Prisma.Sql {
  const mayAccept = exists(Prisma.sql`delegations
    WHERE agent_id = actor.id AND 'ACCEPT_QUEST' = ANY (scopes) AND ${sqlInForce('delegations', now)}`)
  const isAbleAgent = exists(Prisma.sql`agents
    WHERE id = actor.id AND peer_id IS NULL AND (owner_id IS NULL OR ${mayAccept})`)
  const isWorker = exists(Prisma.sql`workers WHERE id = actor.id`)
  return Prisma.sql`actor.status <> 'SUSPENDED' AND NOT ${isWorker}
    AND (actor.kind = 'MEMBER' OR ${isAbleAgent})`
}

export async function isAbleToSit(sql: Sql, actorId: string, now: Date): Promise<boolean> {
  const found = await querySql<unknown[]>(sql)`
    SELECT FROM actors AS actor WHERE id = ${actorId} AND ${ableToSit(now)}`
  return found.length > 0
}

function outsideOf({ quest }: Opening): Prisma.Sql {
  return Prisma.sql`actor.id IS DISTINCT FROM ${quest.onBehalfOfId}
    AND actor.id NOT IN ${sqlParticipantIds(Prisma.sql`${quest.partyId}::uuid`)}`
}

/**
 * Returns the groups from which candidates are drawn. Actors with every wanted skill form a group
 * of their own, so that higher scores cannot crowd them out.
 */
export function poolsFor(opening: Demands): Prisma.Sql[] {
  const terms = wantedBy(opening).map((skill) => labelTerm('skill', skill))
  const pools: Prisma.Sql[] = []
  if (terms.length > 0) pools.push(Prisma.sql`actor.search_terms @> ${terms}`)
  if (terms.length > 1) pools.push(Prisma.sql`actor.search_terms && ${terms}`)
  if (!opening.role?.skills.length) pools.push(ANYONE)
  return pools
}

export function admittedTo({ role }: Demands): Prisma.Sql {
  return role ? actorsAdmittedBy(role) : ANYONE
}

export async function candidatesFor(sql: Sql, opening: Opening, now: Date): Promise<ActorRow[]> {
  const found: ActorRow[] = []
  for (const pool of poolsFor(opening)) {
    // Sorting comes first, so that only the best are tested, however many have the skill.
    const actors = await readRows(sql, ACTOR)`
      SELECT ${ACTOR.json} FROM (
        SELECT * FROM actors AS actor WHERE ${pool} AND ${admittedTo(opening)}
        ORDER BY score DESC, id OFFSET 0) AS actor
      WHERE ${outsideOf(opening)} AND ${ableToSit(now)} LIMIT ${POOL}`
    found.push(...actors)
  }
  return found
}
