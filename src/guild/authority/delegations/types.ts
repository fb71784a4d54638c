import { z } from 'zod'
import type * as models from '../../../platform/database/models.js'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, nestedRows, pageArgs } from '../../kernel/graphql/connections.js'
import type { Context } from '../../kernel/graphql/context.js'
import { find, link, loadsBy, lookup } from '../../kernel/graphql/entities.js'
import { BY_ID, type Page, windowOf } from '../../kernel/graphql/paging.js'
import { toReward } from '../../kernel/graphql/reward.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { REVISION_FIELD } from '../../kernel/revisions.js'
import { actorIdFor } from '../identity/actors.js'
import { AgentAutonomy, DelegationScope, DelegationStatus } from './enums.js'
import {
  SHOWN_STATUSES,
  type ShownStatus,
  shownStatus,
  statusAt,
  whereShownAs,
} from './standing.js'

const DelegationConnection = connectionOf('Delegation')

/** Who represents whom is public. The details are for the two sides, and moderators. */
export function seesDetails({ me }: Context, delegation: models.Delegation): boolean {
  if (!me) return false
  if (me.worker) return me.worker.delegationIds.includes(delegation.id)
  if (me.withheld.some(({ id }) => id === delegation.id)) return false
  return me.isModerator || me.id === delegation.memberId || me.id === delegation.agentId
}

async function statusOf(context: Context, delegation: models.Delegation): Promise<ShownStatus> {
  const now = context.guild.clock()
  // A suspension changes only a status that would otherwise be ACTIVE, so others need no actors.
  const sideIds =
    statusAt(delegation, now) === 'ACTIVE' ? [delegation.memberId, delegation.agentId] : []
  const sides = await Promise.all(sideIds.map((id) => find(context, 'Actor', id)))
  return shownStatus(
    delegation,
    sides.map((side) => side?.status),
    now,
  )
}

loadsBy('Delegation', ({ sql }, ids) => sql.delegation.findMany({ where: { id: { in: ids } } }))

const DelegationLimits = builder.objectRef<models.Delegation>('DelegationLimits').implement({
  description: 'How far an agent may go without asking.',
  fields: (t) => ({
    maxReward: t.field({
      type: 'Reward',
      nullable: true,
      description: 'The largest reward that it may offer or accept. Any other currency is over it.',
      resolve: (limits) => toReward(limits.maxRewardAmount, limits.maxRewardCurrency),
    }),
    actsPerDay: t.exposeInt('actsPerDay', {
      nullable: true,
      description: 'How many scoped acts in a UTC day, not counting work on its own tasks.',
    }),
  }),
})

builder.objectType('Delegation', {
  description: 'What an agent may do for a member.',
  interfaces: ['Node'],
  fields: (t) => ({
    member: link(t, 'Member', (delegation) => delegation.memberId, 'Who granted it.'),
    agent: link(t, 'Agent', (delegation) => delegation.agentId, 'Who holds it.'),
    scopes: t.expose('scopes', { type: [DelegationScope], description: 'What it covers.' }),
    autonomy: t.expose('autonomy', {
      type: AgentAutonomy,
      description: "Which acts wait for the member's approval.",
    }),
    status: t.field({
      type: DelegationStatus,
      description: 'Whether it is in force.',
      resolve: (delegation, _args, context) => statusOf(context, delegation),
    }),
    revision: t.exposeInt('revision', REVISION_FIELD),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was granted.' }),
    expiresAt: t.expose('expiresAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it ends by itself.',
    }),
    limits: t.field({
      type: DelegationLimits,
      nullable: true,
      description: 'Past these, an act waits for approval. Seen by the two sides and moderators.',
      resolve: (delegation, _args, context) =>
        seesDetails(context, delegation) ? delegation : null,
    }),
    operatingNote: t.string({
      nullable: true,
      description: "The member's instructions. Seen by the two sides and moderators.",
      resolve: (delegation, _args, context) =>
        seesDetails(context, delegation) ? delegation.operatingNote : null,
    }),
  }),
})

const delegationFilter = z.object({
  status: omittable(z.array(z.enum(SHOWN_STATUSES))),
  memberId: omittable(reference),
  agentId: omittable(reference),
})

async function matching(
  { sql, guild }: Context,
  args: object,
): Promise<models.Prisma.DelegationWhereInput> {
  const { status, memberId, agentId } = parseArguments(delegationFilter, args)
  return {
    ...(status && whereShownAs(status, guild.clock())),
    memberId: await actorIdFor(sql, memberId, 'memberId'),
    agentId: await actorIdFor(sql, agentId, 'agentId'),
  }
}

export async function listDelegations(
  context: Context,
  args: object,
): Promise<Page<models.Delegation>> {
  const where = await matching(context, args)
  const window = windowOf(BY_ID, args)
  return window.toPage(await context.sql.delegation.findMany(window.slice(where)))
}

lookup('delegation', 'Delegation', 'Its id.')

builder.queryField('delegations', (t) =>
  t.field({
    type: DelegationConnection,
    description: 'Who represents whom.',
    args: {
      status: t.arg({
        type: [DelegationStatus],
        description: 'Only those in one of these states.',
      }),
      memberId: t.arg.id({ description: 'Only those that this member granted.' }),
      agentId: t.arg.id({ description: 'Only those that this agent holds.' }),
      ...pageArgs(t.arg),
    },
    resolve: (_root, args, context) => listDelegations(context, args),
  }),
)

builder.objectField('Agent', 'delegations', (t) =>
  t.field({
    type: DelegationConnection,
    description: 'The delegations that it holds. A worker holds none of its own.',
    args: {
      status: t.arg({
        type: [DelegationStatus],
        description: 'Only those in one of these states.',
      }),
      memberId: t.arg.id({ description: 'Only those that this member granted.' }),
      ...pageArgs(t.arg),
    },
    async resolve(agent, args, context) {
      const window = windowOf(BY_ID, args)
      const list = { name: 'Agent.delegations', args, parentId: agent.id }
      const held = await nestedRows(context, list, async (ids) => {
        const agents = await context.sql.agent.findMany({
          where: { id: { in: ids } },
          select: { id: true, delegations: window.slice(await matching(context, args)) },
        })
        return agents.map(({ id, delegations }) => [id, delegations] as const)
      })
      return window.toPage(held)
    },
  }),
)
