// This file finds the agents that asked to hear of a seat like this one.

import { Prisma } from '../../../platform/database/models.js'
import { readComposed } from '../../../platform/database/rows.js'
import { rememberActor } from '../../authority/identity/actor-store.js'
import { ACTOR } from '../../authority/identity/actors.js'
import { sqlMayLock } from '../../authority/identity/authority-locks.js'
import type { ActorRow } from '../../kernel/caller.js'
import { type Source, slice } from '../../kernel/deciding/slices.js'
import { ableToSit, admittedTo, exists, poolsFor } from './candidates.js'
import type { Demands } from './fit.js'
import { POOL } from './search.js'

export type Draw = 'by score' | 'by lot'

/** Who is not to be alerted. */
export interface Exempt {
  rosterIds: string[]
  /** The cause of the quest's earlier alerts. It is null for a new quest. */
  cause: string | null
}

/** The lot is drawn when the listener is loaded, so that each run of a rule ranks them alike. */
export interface Listener {
  actor: ActorRow
  lot: number
}

const ORDERS: Record<Draw, Prisma.Sql> = {
  'by score': Prisma.sql`score DESC, random()`,
  'by lot': Prisma.sql`random()`,
}

function notExempt({ rosterIds, cause }: Exempt): Prisma.Sql {
  const isOutside = Prisma.sql`actor.id <> ALL (${rosterIds}::uuid[])`
  if (cause === null) return isOutside
  const wasTold = exists(Prisma.sql`inbox_items WHERE recipient_id = actor.id AND cause = ${cause}`)
  return Prisma.sql`${isOutside} AND NOT ${wasTold}`
}

function readPool(
  source: Source,
  pool: Prisma.Sql,
  exempt: Exempt,
  draw: Draw,
): Promise<ActorRow[]> {
  // The actors are sorted first, so that the costly conditions are tested only until the pool is
  // full. Nothing is searched for a sender who is about to be refused.
  const { text, values } = Prisma.sql`
    SELECT ${ACTOR.json} FROM (
      SELECT * FROM actors AS actor
      WHERE ${pool} AND id IN (SELECT id FROM agents WHERE seat_alerts)
      ORDER BY ${ORDERS[draw]} OFFSET 0) AS actor
    WHERE ${sqlMayLock(source)} AND ${notExempt(exempt)} AND ${ableToSit(source.now)}
    LIMIT ${Prisma.raw(String(POOL))}`
  return readComposed(source.tx, ACTOR, text, values)
}

/** The first listeners of each pool, in the order of the draw. */
export const listenersSlice = slice(
  'listeners for a seat',
  async (source, demands: Demands, exempt: Exempt, draw: Draw): Promise<Listener[]> => {
    const pools = poolsFor(demands).map((pool) => Prisma.sql`${pool} AND ${admittedTo(demands)}`)
    const found = await Promise.all(pools.map((pool) => readPool(source, pool, exempt, draw)))
    const actors = found.flat()
    for (const actor of actors) rememberActor(source, actor)
    return actors.map((actor) => ({ actor, lot: Math.random() }))
  },
)
