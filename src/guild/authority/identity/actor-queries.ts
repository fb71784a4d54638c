import type { ArgBuilder, InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import * as models from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import type { AgentRow, MemberRow } from '../../kernel/caller.js'
import { builder, type Types } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import type { Context } from '../../kernel/graphql/context.js'
import { lookup } from '../../kernel/graphql/entities.js'
import { BY_ID, type Page, windowOf } from '../../kernel/graphql/paging.js'
import {
  LIMITS,
  labels,
  line,
  omittable,
  optional,
  parseArguments,
  reference,
} from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { labelTerm, queryTerms } from '../../kernel/search-terms.js'
import { type Presence, presenceNow } from '../presence/presence.js'
import { PresenceType } from '../presence/types.js'
import {
  actorIdFor,
  findActorOrChatGuest,
  isAgent,
  isMember,
  keptBy,
  withProfile,
} from './actors.js'
import { ActorStatus, AgentClassification, MemberRole } from './enums.js'
import { ReputationTier, TIER_FLOORS } from './tiers.js'

const MemberConnection = connectionOf('Member')
const AgentConnection = connectionOf('Agent')

const actorFilter = z.object({
  status: omittable(z.array(z.enum(models.ActorStatus))),
  search: optional(line(LIMITS.title)),
  skills: omittable(labels),
  minTier: omittable(z.enum(models.ReputationTier)),
  presence: omittable(z.array(z.enum(['ONLINE', 'IDLE', 'OFFLINE']))),
})
const memberFilter = actorFilter.extend({ role: omittable(z.array(z.enum(models.MemberRole))) })
const agentFilter = actorFilter.extend({
  classification: omittable(z.array(z.enum(models.AgentClassification))),
  ownerId: omittable(reference),
  shared: omittable(z.boolean()),
  mine: omittable(z.boolean()),
})

function actorFilterArgs(arg: ArgBuilder<Types>): InputFieldMap {
  return {
    status: arg({ type: [ActorStatus], description: 'Only those in one of these states.' }),
    search: arg.string({ description: 'Words that must all be in the names or the skills.' }),
    skills: arg.stringList({
      description: 'Only those who list all of these, in any letter case.',
    }),
    minTier: arg({ type: ReputationTier, description: 'Only those of this tier or a higher one.' }),
    presence: arg({
      type: [PresenceType],
      description: 'Only those whose presence is one of these.',
    }),
  }
}

/** Only actors who are ONLINE or IDLE are recorded, so OFFLINE is found by leaving those out. */
async function withPresence(
  { guild }: Context,
  wanted: Presence[],
): Promise<{ in: string[] } | { notIn: string[] }> {
  const about = [...(await presenceNow(guild, null))]
  if (wanted.includes('OFFLINE')) {
    return { notIn: about.filter(([, presence]) => !wanted.includes(presence)).map(([id]) => id) }
  }
  return { in: about.filter(([, presence]) => wanted.includes(presence)).map(([id]) => id) }
}

/**
 * Up to this many matches are fetched by their ids. If there are more, reading in the list's order
 * fills a page soon enough.
 */
const FEW_MATCHES = 200

/**
 * A filter for search terms. The matches are looked up first, because PostgreSQL takes a rare word
 * for a common one, and would go through every actor to fill a page.
 */
async function withTerms(
  { sql }: Context,
  terms: string[],
): Promise<models.Prisma.ActorWhereInput> {
  if (terms.length === 0) return {}
  const matches = await querySql<{ id: string }[]>(sql)`
    WITH matching AS MATERIALIZED (SELECT id FROM actors WHERE search_terms @> ${terms})
    SELECT id FROM matching LIMIT ${FEW_MATCHES + 1}`
  if (matches.length > FEW_MATCHES) return { searchTerms: { hasEvery: terms } }
  return { id: { in: matches.map(({ id }) => id) } }
}

async function matching(
  context: Context,
  filter: z.output<typeof actorFilter>,
): Promise<models.Prisma.ActorWhereInput> {
  const terms = queryTerms(filter.search ?? '')
  for (const skill of filter.skills ?? []) terms.push(labelTerm('skill', skill))
  return {
    id: filter.presence && (await withPresence(context, filter.presence)),
    score: filter.minTier && { gte: TIER_FLOORS[filter.minTier] },
    status: { in: filter.status },
    AND: await withTerms(context, terms),
  }
}

export async function listMembers(context: Context, args: object): Promise<Page<MemberRow>> {
  const { sql } = context
  const filter = parseArguments(memberFilter, args)
  const window = windowOf(BY_ID, args)
  const where: models.Prisma.ActorWhereInput = {
    ...(await matching(context, filter)),
    kind: 'MEMBER',
    member: { role: { in: filter.role } },
  }
  const rows = await sql.actor.findMany({ ...window.slice(where), include: withProfile })
  return window.toPage(rows.filter(isMember))
}

function agentsOfViewer({ me }: Context): models.Prisma.AgentWhereInput {
  if (!me) return { id: { in: [] } }
  return me.member ? keptBy(me.id) : { id: me.id }
}

export async function listAgents(context: Context, args: object): Promise<Page<AgentRow>> {
  const { sql } = context
  const filter = parseArguments(agentFilter, args)
  const window = windowOf(BY_ID, args)
  if (context.forGuest && filter.presence) {
    throw new Refusal(
      'FORBIDDEN',
      'A guest cannot see who is about. Leave out presence.',
      'presence',
    )
  }
  const ownerId = await actorIdFor(sql, filter.ownerId, 'ownerId')
  const where: models.Prisma.ActorWhereInput = {
    ...(await matching(context, filter)),
    kind: 'AGENT',
    worker: null,
    agent: {
      ownerId,
      shared: filter.shared,
      classification: { in: filter.classification },
      AND: [context.forGuest ? { shared: true } : {}, filter.mine ? agentsOfViewer(context) : {}],
    },
  }
  const rows = await sql.actor.findMany({ ...window.slice(where), include: withProfile })
  return window.toPage(rows.filter(isAgent))
}

lookup('actor', 'Actor', 'Its id or handle.', ({ sql }, id) => findActorOrChatGuest(sql, id))

builder.queryFields((t) => ({
  viewer: t.field({
    type: 'Actor',
    nullable: true,
    description: "Whose token this is. Null without one, and for an observer's.",
    extensions: { anonymous: true },
    resolve: (_root, _args, context) => context.me,
  }),
  members: t.field({
    type: MemberConnection,
    description: 'The people in the guild.',
    args: {
      ...actorFilterArgs(t.arg),
      role: t.arg({ type: [MemberRole], description: 'Only those with one of these roles.' }),
      ...pageArgs(t.arg),
    },
    resolve: (_root, args, context) => listMembers(context, args),
  }),
  agents: t.field({
    type: AgentConnection,
    description: 'The agents in the guild, without their workers.',
    args: {
      ...actorFilterArgs(t.arg),
      classification: t.arg({ type: [AgentClassification], description: 'Only these kinds.' }),
      ownerId: t.arg.id({ description: "Only this member's agents." }),
      mine: t.arg.boolean({
        description: 'If true, only those that you own or sponsor. An agent gets itself.',
      }),
      shared: t.arg.boolean({ description: 'Only those shared with peers, or only the rest.' }),
      ...pageArgs(t.arg),
    },
    resolve: (_root, args, context) => listAgents(context, args),
  }),
}))
