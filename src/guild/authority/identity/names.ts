import { EMPTY_LIST, listOf } from '../../../platform/database/composed-reads.js'
import type { Actor } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import type { Shape } from '../../../platform/database/rows.js'
import { fieldsOf, readRows } from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import type { Context } from '../../kernel/graphql/context.js'
import { bySelection, type Selection } from '../../kernel/graphql/selection.js'

// Most links to an actor are followed only for its name, which spares reading its profile.

export type ActorName = Pick<Actor, 'id' | 'kind' | 'handle' | 'displayName'>

const ACTOR_NAME = fieldsOf('Actor', 'actor', ['id', 'kind', 'handle', 'displayName'])

/** Whether a link to an actor is followed, and for no more than its name. */
export function asksForNameOf(selection: Selection, link: string): boolean {
  return selection.has(link) && isForName(selection.under(link))
}

function isForName(selection: Selection): boolean {
  return selection.isWithin(['id', 'handle', 'displayName'])
}

export const NAMES_ONLY = {
  batch: 'actor name',
  suffices: bySelection(isForName),
  load: ({ sql }: Context, ids: string[]) => readRows(sql, ACTOR_NAME)`/* readActorNames */
    SELECT ${ACTOR_NAME.json} FROM actors AS actor WHERE id = ${anyId(ids)}`,
}

/** The name of the actor with this id, if the id is not null. */
export function nameOf(id: Prisma.Sql): Shape<ActorName | null> {
  return {
    json: Prisma.sql`(SELECT ${ACTOR_NAME.json} FROM actors AS actor WHERE actor.id = ${id})`,
    read: (json) => (json === null ? null : ACTOR_NAME.read(json)),
  }
}

/** The names of the actors whose ids these subqueries give, for a list's statement. */
export function namesOf(subqueries: readonly string[]): Shape<ActorName[]> {
  if (subqueries.length === 0) return EMPTY_LIST
  const ids = Prisma.raw(subqueries.map((subquery) => `ARRAY(${subquery})`).join(' || '))
  return listOf(ACTOR_NAME, Prisma.sql`FROM actors AS actor WHERE id = ANY (${ids})`)
}

export function primeName(context: Context, name: ActorName | null): void {
  if (name) context.prime(NAMES_ONLY.batch, name.id, name)
}

export function primeNames(context: Context, names: readonly ActorName[]): void {
  for (const name of names) primeName(context, name)
}
