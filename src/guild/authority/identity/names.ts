import type { Actor } from '../../../platform/database/models.js'
import { fieldsOf, readRows } from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import type { Context } from '../../kernel/graphql/context.js'

// Most links to an actor are followed only for its name, which spares reading its profile.

export type ActorName = Pick<Actor, 'id' | 'kind' | 'handle' | 'displayName'>

/** The shape of a name, for statements that read `actors AS actor`. */
export const ACTOR_NAME = fieldsOf('Actor', 'actor', ['id', 'kind', 'handle', 'displayName'])

export function readNames({ sql }: Context, ids: string[]): Promise<ActorName[]> {
  return readRows(sql, ACTOR_NAME)`/* readActorNames */
    SELECT ${ACTOR_NAME.json} FROM actors AS actor WHERE id = ${anyId(ids)}`
}

export function preloadedNames(context: Context): Map<string, ActorName> {
  return context.preloaded('actor names')
}
