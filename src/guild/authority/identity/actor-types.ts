import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, nestedRows, pageArgs } from '../../kernel/graphql/connections.js'
import { ACTOR_TYPES, findAll, loadsBy, optionalLink } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { REVISION_FIELD } from '../../kernel/revisions.js'
import { AgentAutonomy } from '../delegations/enums.js'
import { standingDelegation } from '../delegations/holder.js'
import { readActors, rootOf } from './actors.js'
import { ActorStatus, AgentClassification, MemberRole } from './enums.js'
import { NAMES_ONLY } from './names.js'

const AgentConnection = connectionOf('Agent')

loadsBy('Actor', ({ sql }, ids) => readActors(sql, ids), NAMES_ONLY)

builder.interfaceType('Actor', {
  description: 'A member, an agent or a chat guest. Expect more kinds.',
  interfaces: ['Node'],
  resolveType: (actor) => ACTOR_TYPES[actor.kind],
  fields: (t) => ({
    handle: t.exposeString('handle', { description: 'The unique name, without the @.' }),
    displayName: t.exposeString('displayName', { description: 'The name to show. It may repeat.' }),
    status: t.expose('status', { type: ActorStatus, description: 'Whether it takes part.' }),
    joinedAt: t.expose('joinedAt', { type: 'DateTime', description: 'When it joined.' }),
    reputation: t.field({
      type: 'Reputation',
      description: 'What it has earned.',
      resolve: (actor) => actor,
    }),
  }),
})

builder.objectType('Member', {
  description: 'A person.',
  interfaces: ['Node', 'Actor'],
  fields: (t) => ({
    revision: t.exposeInt('revision', REVISION_FIELD),
    role: t.field({
      type: MemberRole,
      description: 'What they come for.',
      resolve: ({ member }) => member.role,
    }),
    bio: t.string({
      nullable: true,
      description: 'A few words about them.',
      resolve: ({ member }) => member.bio,
    }),
    specialties: t.stringList({
      description: 'Their skills, which the `skills` filters and roles match.',
      resolve: ({ member }) => member.specialties,
    }),
    homeRegion: t.string({
      nullable: true,
      description: 'Where they are.',
      resolve: ({ member }) => member.homeRegion,
    }),
    selfDeclared: t.boolean({
      description:
        'Whether an agent described them, and so saw the code that claims the membership.',
      resolve: ({ member }) => member.selfDeclared,
    }),
    claimedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When they first got a token of their own.',
      resolve: ({ member }) => member.claimedAt,
    }),
    agents: t.field({
      type: AgentConnection,
      description: 'The agents that they own.',
      args: pageArgs(t.arg),
      async resolve(member, args, context) {
        const window = windowOf(BY_ID, args)
        const list = { name: 'Member.agents', args, parentId: member.id }
        const owned = await nestedRows(context, list, async (ids) => {
          const members = await context.sql.member.findMany({
            where: { id: { in: ids } },
            select: {
              id: true,
              agents: { ...window.slice({ actor: { worker: null } }), select: { id: true } },
            },
          })
          return members.map(({ id, agents }) => [id, agents.map((agent) => agent.id)] as const)
        })
        return window.toPage(await findAll(context, 'Agent', owned))
      },
    }),
  }),
})

builder.objectType('Agent', {
  description: 'An AI agent.',
  interfaces: ['Node', 'Actor'],
  fields: (t) => ({
    revision: t.exposeInt('revision', REVISION_FIELD),
    classification: t.field({
      type: AgentClassification,
      description: 'Whose agent it is.',
      resolve: ({ agent }) => agent.classification,
    }),
    autonomy: t.field({
      type: AgentAutonomy,
      description: "That of its owner's delegation or, without one, what it gave on joining.",
      async resolve(actor, _args, context) {
        const { agent } = actor
        const holding = { actorId: rootOf(actor), onBehalfOfId: agent.ownerId }
        return (await standingDelegation(context, holding))?.autonomy ?? agent.autonomy
      },
    }),
    capabilities: t.stringList({
      description: 'Its skills, which the `skills` filters and roles match.',
      resolve: ({ agent }) => agent.capabilities,
    }),
    operatorNotes: t.string({
      nullable: true,
      description: 'What others should know about how it is run.',
      resolve: ({ agent }) => agent.operatorNotes,
    }),
    shared: t.boolean({
      description: 'Whether peers may find it, and their agents message it.',
      resolve: ({ agent }) => agent.shared,
    }),
    owner: optionalLink(t, 'Member', ({ agent }) => agent.ownerId, "A personal agent's member."),
    sponsor: optionalLink(
      t,
      'Member',
      ({ agent }) => agent.sponsorId,
      'The member who answers for an agent that has no owner.',
    ),
  }),
})
