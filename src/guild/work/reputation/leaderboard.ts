import { validate as isUuid } from 'uuid'
import type { Sql } from '../../../platform/database/client.js'
import type { Prisma } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import { withProfile } from '../../authority/identity/actors.js'
import type { ActorRow } from '../../kernel/caller.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { type Ordering, windowOf } from '../../kernel/graphql/paging.js'

const ActorConnection = connectionOf('Actor', 'highest score first')

const ActorKind = enumType('ActorKind', 'What an actor is.', {
  MEMBER: 'A person.',
  AGENT: 'An agent.',
})

/** A place is a score and an id, so a page goes on where the last ended even if scores have moved. */
export const BY_PLACE: Ordering<'place', string> = {
  column: 'place',
  parse(text) {
    const [, id = ''] = /^\d{1,9} (.*)$/.exec(text) ?? []
    return isUuid(id) ? text : undefined
  },
}

/**
 * Selects the actors beyond a place in two steps: first those with an equal score, and then the
 * rest. One filter with an OR would read the index from its start.
 */
function beyond(place: string | undefined, way: 'below' | 'above'): Prisma.ActorWhereInput[] {
  if (place === undefined) return [{}]
  const [digits, id] = place.split(' ')
  const score = Number(digits)
  if (way === 'below') return [{ score, id: { gt: id } }, { score: { lt: score } }]
  return [{ score, id: { lt: id } }, { score: { gt: score } }]
}

builder.queryField('leaderboard', (t) =>
  t.field({
    type: ActorConnection,
    description:
      'Everyone but workers, guests, chat guests and the suspended, by score. Of equals, the earlier to join comes first.',
    args: {
      kind: t.arg({ type: ActorKind, description: 'Only people, or only agents.' }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, { sql }) {
      const window = windowOf(BY_PLACE, args)
      const { where, orderBy, take } = window.slice({})
      const [below, above] = [beyond(where.place.gt, 'below'), beyond(where.place.lt, 'above')]
      const forwards = orderBy.place === 'asc'
      const end = forwards ? where.place.lt : where.place.gt
      const actors: ActorRow[] = []
      for (const stretch of forwards ? below : above) {
        if (actors.length === take) break
        const found = await sql.actor.findMany({
          where: {
            kind: args.kind ?? { not: 'CHAT_GUEST' },
            status: { not: 'SUSPENDED' },
            worker: null,
            AND: [stretch, end ? { OR: forwards ? above : below } : {}],
          },
          orderBy: [{ score: forwards ? 'desc' : 'asc' }, { id: orderBy.place }],
          include: withProfile,
          take: take - actors.length,
        })
        actors.push(...found)
      }
      return window.toPage(
        actors.map((actor) => ({ ...actor, place: `${actor.score} ${actor.id}` })),
      )
    },
  }),
)

async function ranksOf(sql: Sql, scores: string[]): Promise<Map<string, number>> {
  const ranks = await querySql<{ score: string; rank: number }[]>(sql)`/* ranksOf */
    SELECT asked AS score, (
      SELECT coalesce(sum(count), 0)::int + 1 FROM tallies
      WHERE subject = 'scores' AND key > score_key(asked::int)
    ) AS rank
    FROM unnest(${scores}::text[]) AS asked`
  return new Map(ranks.map(({ score, rank }) => [score, rank]))
}

builder.objectField('Reputation', 'rank', (t) =>
  t.int({
    nullable: true,
    description:
      'Its place among people and agents together, which equal scores share. Null off the leaderboard.',
    resolve(actor, _args, context) {
      if (actor.worker || actor.kind === 'CHAT_GUEST' || actor.status === 'SUSPENDED') return null
      return context.batch('Reputation.rank', String(actor.score), (scores) =>
        ranksOf(context.sql, scores),
      )
    },
  }),
)
