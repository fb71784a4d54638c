import { validate as isUuid } from 'uuid'
import type { Sql } from '../../platform/database/client.js'
import type { Prisma } from '../../platform/database/models.js'
import { builder, enumType } from '../graphql/builder.js'
import { connectionOf, pageArgs } from '../graphql/connections.js'
import { type Ordering, windowOf } from '../graphql/paging.js'
import { withProfile } from '../identity/actors.js'

const ActorConnection = connectionOf('Actor', 'highest score first')

const ActorKind = enumType('ActorKind', 'What an actor is.', {
  MEMBER: 'A person.',
  AGENT: 'An agent.',
})

/** A place is a score and an id, so a page goes on where the last ended even if scores have moved. */
const BY_PLACE: Ordering<'place', string> = {
  column: 'place',
  parse(text) {
    const [, id = ''] = /^\d{1,9} (.*)$/.exec(text) ?? []
    return isUuid(id) ? text : undefined
  },
}

function beyond(place: string | undefined, way: 'below' | 'above'): Prisma.ActorWhereInput {
  if (place === undefined) return {}
  const [digits, id] = place.split(' ')
  const score = Number(digits)
  if (way === 'below') return { OR: [{ score: { lt: score } }, { score, id: { gt: id } }] }
  return { OR: [{ score: { gt: score } }, { score, id: { lt: id } }] }
}

builder.queryField('leaderboard', (t) =>
  t.field({
    type: ActorConnection,
    description:
      'Everyone but workers and the suspended, by score. Of equals, the earlier to join comes first.',
    args: {
      kind: t.arg({ type: ActorKind, description: 'Only people, or only agents.' }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, { sql }) {
      const window = windowOf(BY_PLACE, args)
      const { where, orderBy, take } = window.slice({})
      const actors = await sql.actor.findMany({
        where: {
          kind: args.kind ?? undefined,
          status: { not: 'SUSPENDED' },
          worker: null,
          AND: [beyond(where.place.gt, 'below'), beyond(where.place.lt, 'above')],
        },
        orderBy: [{ score: orderBy.place === 'asc' ? 'desc' : 'asc' }, { id: orderBy.place }],
        include: withProfile,
        take,
      })
      return window.toPage(
        actors.map((actor) => ({ ...actor, place: `${actor.score} ${actor.id}` })),
      )
    },
  }),
)

async function ranksOf(sql: Sql, scores: string[]): Promise<Map<string, number>> {
  const ranks = await sql.$queryRaw<{ score: string; rank: number }[]>`/* ranksOf */
    SELECT asked AS score,
      (SELECT count(*)::int + 1 FROM actors WHERE score > asked::int AND status <> 'SUSPENDED') AS rank
    FROM unnest(${scores}::text[]) AS asked`
  return new Map(ranks.map(({ score, rank }) => [score, rank]))
}

builder.objectField('Reputation', 'rank', (t) =>
  t.int({
    nullable: true,
    description:
      'Its place among people and agents together, which equal scores share. Null off the leaderboard.',
    resolve(actor, _args, context) {
      if (actor.worker || actor.status === 'SUSPENDED') return null
      return context.batch('Reputation.rank', String(actor.score), (scores) =>
        ranksOf(context.sql, scores),
      )
    },
  }),
)
