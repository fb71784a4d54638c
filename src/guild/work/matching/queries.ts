import type { ArgBuilder, InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import { requireActor } from '../../authority/identity/actors.js'
import { presenceNow } from '../../authority/presence/presence.js'
import { builder, type Types } from '../../kernel/graphql/builder.js'
import type { Context } from '../../kernel/graphql/context.js'
import {
  integer,
  LIMITS,
  line,
  omittable,
  optional,
  parseArguments,
  reference,
} from '../../kernel/input.js'
import { idOrCode } from '../../kernel/references.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { readSeats } from '../quests/quest-store.js'
import { isRole } from '../quests/seating.js'
import { candidatesFor, isAbleToSit } from './candidates.js'
import { best, type Fit, fitOf, reasonsFor } from './fit.js'
import { openingsFor, openingsOf } from './search.js'

const USUAL_SUGGESTIONS = 10
const MOST_SUGGESTIONS = 50

const Suggestion = builder.objectRef<Fit>('Suggestion').implement({
  description: 'Someone who fits a free seat, and whom its demands admit.',
  fields: (t) => ({
    actor: t.expose('actor', { type: 'Actor', description: 'Who.' }),
    quest: t.expose('quest', { type: 'Quest', description: 'Where.' }),
    role: t.expose('role', {
      type: 'QuestRole',
      nullable: true,
      description: 'As what. Null for an OPEN quest.',
    }),
    reasons: t.stringList({
      description: 'Why, in English, the weightiest first.',
      resolve: reasonsFor,
    }),
  }),
})

const limit = omittable(integer(1, MOST_SUGGESTIONS))

function limitArg(arg: ArgBuilder<Types>): InputFieldMap {
  return {
    limit: arg.int({
      description: `How many: ${USUAL_SUGGESTIONS} by default, ${MOST_SUGGESTIONS} at most.`,
    }),
  }
}

const forSeat = z.object({ questId: reference, role: optional(line(LIMITS.name)), limit })

async function suggestActors({ sql, guild }: Context, args: object): Promise<Fit[]> {
  const { questId, role, limit: most = USUAL_SUGGESTIONS } = parseArguments(forSeat, args)
  const quest = await sql.quest.findUnique({ where: idOrCode(questId) })
  if (!quest) throw notFound('quest', 'questId')
  const seats = (await readSeats(sql, quest.id)).filter((seat) => !role || isRole(seat, role))
  if (role && seats.length === 0) throw notFound(`role of ${quest.code}`, 'role')

  const now = guild.clock()
  const fits: (Fit | null)[] = []
  for (const opening of openingsOf(quest, seats)) {
    const candidates = await candidatesFor(sql, opening, now)
    const presence = await presenceNow(
      guild,
      candidates.map((actor) => actor.id),
    )
    fits.push(...candidates.map((actor) => fitOf(opening, actor, presence.get(actor.id))))
  }
  return best(fits, most, (fit) => fit.actor.id)
}

const forActor = z.object({ actorId: omittable(reference), limit })

async function suggestQuests({ sql, me, guild }: Context, args: object): Promise<Fit[]> {
  const { actorId = me?.rootId, limit: most = USUAL_SUGGESTIONS } = parseArguments(forActor, args)
  if (!actorId)
    throw new Refusal(
      'FORBIDDEN',
      'An observer takes no seat. Name someone with actorId.',
      'actorId',
    )
  const actor = await requireActor(sql, actorId, 'actorId')
  if (!(await isAbleToSit(sql, actor.id, guild.clock()))) return []
  const fits = (await openingsFor(sql, actor)).map((opening) => fitOf(opening, actor))
  return best(fits, most, (fit) => fit.quest.id)
}

builder.queryFields((t) => ({
  suggestedActors: t.field({
    type: [Suggestion],
    description:
      "People and agents for a quest's free seats, best first, each with the role that it fits best.",
    args: {
      questId: t.arg.id({ required: true, description: "The quest's id or code." }),
      role: t.arg.string({ description: 'Only for this role, by its name or id.' }),
      ...limitArg(t.arg),
    },
    resolve: (_root, args, context) => suggestActors(context, args),
  }),
  suggestedQuests: t.field({
    type: [Suggestion],
    description:
      'Quests with a free seat for someone, best first, each with the role that fits best.',
    args: { actorId: t.arg.id({ description: 'For whom. By default, you.' }), ...limitArg(t.arg) },
    resolve: (_root, args, context) => suggestQuests(context, args),
  }),
}))
