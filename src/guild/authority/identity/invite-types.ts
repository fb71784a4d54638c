import { builder, enumType } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { loadsBy, optionalLink } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { AgentAutonomy, DelegationScope } from '../delegations/enums.js'
import { InviteKind, MemberRole } from './enums.js'
import { inviteStatus, invitesManagedBy, whereInviteOpen } from './invites.js'

const InviteConnection = connectionOf('Invite')

const InviteStatus = enumType('InviteStatus', 'Whether an invite still works.', {
  OPEN: 'It can be used.',
  USED: 'Someone came in with it.',
  REVOKED: 'It was withdrawn.',
  EXPIRED: 'Its time ran out.',
})

loadsBy('Invite', ({ sql, me }, ids) =>
  sql.invite.findMany({ where: { AND: [{ id: { in: ids } }, invitesManagedBy(me)] } }),
)

builder.objectType('Invite', {
  description: 'A single-use code, without the code itself. Seen by its issuer and moderators.',
  interfaces: ['Node'],
  fields: (t) => ({
    kind: t.expose('kind', { type: InviteKind, description: 'Whom it lets in.' }),
    status: t.field({
      type: InviteStatus,
      description: 'Whether it still works.',
      resolve: (invite, _args, { guild }) => inviteStatus(invite, guild.clock()),
    }),
    issuer: optionalLink(t, 'Member', (invite) => invite.issuerId, 'Null for a claim code.'),
    scopes: t.expose('scopes', {
      type: [DelegationScope],
      description: 'The most that the agent may do for the issuer.',
    }),
    autonomy: t.expose('autonomy', {
      type: AgentAutonomy,
      nullable: true,
      description: "The agent's autonomy.",
    }),
    role: t.expose('role', { type: MemberRole, nullable: true, description: "The person's role." }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it stops working.' }),
    usedBy: optionalLink(t, 'Actor', (invite) => invite.usedById, 'Who came in with it.'),
  }),
})

builder.queryField('invites', (t) =>
  t.field({
    type: InviteConnection,
    description: "The invites that you made. A moderator sees everyone's.",
    args: {
      open: t.arg.boolean({
        description: 'Only those that still work, or only those that do not.',
      }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, { sql, me, guild }) {
      const window = windowOf(BY_ID, args)
      const open = whereInviteOpen(guild.clock())
      const where = {
        AND: [invitesManagedBy(me), args.open ? open : {}],
        NOT: args.open === false ? open : undefined,
      }
      return window.toPage(await sql.invite.findMany(window.slice(where)))
    },
  }),
)
