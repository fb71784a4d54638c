import type { ArgBuilder, InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import * as models from '../../platform/database/models.js'
import { labelTerm, queryTerms } from '../../platform/search-terms.js'
import {
  LIMITS,
  labels,
  line,
  omittable,
  optional,
  parseArguments,
  reference,
} from '../core/input.js'
import { builder, type Types } from '../graphql/builder.js'
import { connectionOf, pageArgs } from '../graphql/connections.js'
import type { Context } from '../graphql/context.js'
import { lookup } from '../graphql/entities.js'
import { BY_ID, type Page, windowOf } from '../graphql/paging.js'
import { type Presence, readPresence } from '../presence/presence.js'
import { PresenceType } from '../presence/types.js'
import { ReputationTier } from '../reputation/enums.js'
import { TIER_FLOORS } from '../reputation/rules.js'
import {
  type AgentRow,
  actorIdFor,
  findActor,
  isAgent,
  isMember,
  type MemberRow,
  withProfile,
} from './actors.js'
import { ActorStatus, AgentClassification, MemberRole } from './enums.js'

const MemberConnection = connectionOf('Member')
const AgentConnection = connectionOf('Agent')

const actorFilter = z.object({
  status: omittable(z.array(z.enum(models.ActorStatus))),
  search: optional(line(LIMITS.title)),
  skill: optional(line(LIMITS.name)),
  skills: omittable(labels),
  minTier: omittable(z.enum(models.ReputationTier)),
  presence: omittable(z.array(z.enum(['ONLINE', 'IDLE', 'OFFLINE']))),
})
const memberFilter = actorFilter.extend({ role: omittable(z.array(z.enum(models.MemberRole))) })
const agentFilter = actorFilter.extend({
  classification: omittable(z.array(z.enum(models.AgentClassification))),
  ownerId: omittable(reference),
})

function actorFilterArgs(arg: ArgBuilder<Types>): InputFieldMap {
  return {
    status: arg({ type: [ActorStatus], description: 'Only those in one of these states.' }),
    search: arg.string({ description: 'Words that must all be in the names or the skills.' }),
    skill: arg.string({ description: 'Only those who list this skill, in any letter case.' }),
    skills: arg.stringList({ description: 'Only those who list all of these.' }),
    minTier: arg({ type: ReputationTier, description: 'Only those of this tier or a higher one.' }),
    presence: arg({
      type: [PresenceType],
      description: 'Only those whose presence is one of these.',
    }),
  }
}

/** Only those who are about are recorded, so OFFLINE is found by leaving the others out. */
async function withPresence(
  { sql, guild }: Context,
  wanted: Presence[],
): Promise<{ in: string[] } | { notIn: string[] }> {
  const about = [...(await readPresence(sql, guild.clock(), null))]
  if (wanted.includes('OFFLINE')) {
    return { notIn: about.filter(([, presence]) => !wanted.includes(presence)).map(([id]) => id) }
  }
  return { in: about.filter(([, presence]) => wanted.includes(presence)).map(([id]) => id) }
}

async function matching(
  context: Context,
  filter: z.output<typeof actorFilter>,
): Promise<models.Prisma.ActorWhereInput> {
  const terms = queryTerms(filter.search ?? '')
  if (filter.skill) terms.push(labelTerm('skill', filter.skill))
  for (const skill of filter.skills ?? []) terms.push(labelTerm('skill', skill))
  return {
    id: filter.presence && (await withPresence(context, filter.presence)),
    score: filter.minTier && { gte: TIER_FLOORS[filter.minTier] },
    status: { in: filter.status },
    searchTerms: terms.length > 0 ? { hasEvery: terms } : undefined,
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

export async function listAgents(context: Context, args: object): Promise<Page<AgentRow>> {
  const { sql } = context
  const filter = parseArguments(agentFilter, args)
  const window = windowOf(BY_ID, args)
  const ownerId = await actorIdFor(sql, filter.ownerId, 'ownerId')
  const where: models.Prisma.ActorWhereInput = {
    ...(await matching(context, filter)),
    kind: 'AGENT',
    worker: null,
    agent: { ownerId, classification: { in: filter.classification } },
  }
  const rows = await sql.actor.findMany({ ...window.slice(where), include: withProfile })
  return window.toPage(rows.filter(isAgent))
}

lookup('actor', 'Actor', 'Its id or handle.', ({ sql }, id) => findActor(sql, id))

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
      ...pageArgs(t.arg),
    },
    resolve: (_root, args, context) => listAgents(context, args),
  }),
}))
