import { z } from 'zod'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { link, loadsBy, optionalLink } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { actorIdFor } from './actors.js'
import { whereLive } from './credential-rules.js'
import { credentialsManagedBy } from './credentials.js'
import { CredentialKind } from './enums.js'

const CredentialConnection = connectionOf('Credential')

loadsBy('Credential', ({ sql, me }, ids) =>
  sql.credential.findMany({ where: { AND: [{ id: { in: ids } }, credentialsManagedBy(me)] } }),
)

builder.objectType('Credential', {
  description: 'The record behind a token. Seen by its actor, who answers for it, and moderators.',
  interfaces: ['Node'],
  fields: (t) => ({
    actor: link(t, 'Actor', (credential) => credential.actorId, 'To whom it was issued.'),
    issuedBy: optionalLink(
      t,
      'Actor',
      (credential) => credential.issuedById,
      'Who had it issued, if not its actor.',
    ),
    kind: t.expose('kind', { type: CredentialKind, description: 'What it can do.' }),
    label: t.exposeString('label', { nullable: true, description: 'What it is for.' }),
    current: t.boolean({
      description: 'Whether this request was made with it.',
      resolve: (credential, _args, { viewer }) => credential.id === viewer?.credential.id,
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was issued.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it stops working.' }),
    revokedAt: t.expose('revokedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was revoked.',
    }),
    signedOutAt: t.expose('signedOutAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When its holder ended it with `credentialSignOut`.',
    }),
  }),
})

const filter = z.object({ actorId: omittable(reference), usable: omittable(z.boolean()) })

builder.queryField('credentials', (t) =>
  t.field({
    type: CredentialConnection,
    description: "Your credentials and your agents'. A moderator sees everyone's.",
    args: {
      actorId: t.arg.id({ description: "Only this actor's." }),
      usable: t.arg.boolean({
        description: 'Only those that still work, or only those that do not.',
      }),
      ...pageArgs(t.arg),
    },
    async resolve(_root, args, { sql, me, guild }) {
      const { actorId, usable } = parseArguments(filter, args)
      const window = windowOf(BY_ID, args)
      const working = whereLive(guild.clock())
      const where = {
        actorId: await actorIdFor(sql, actorId, 'actorId'),
        AND: [credentialsManagedBy(me), usable ? working : {}],
        NOT: usable === false ? working : undefined,
      }
      return window.toPage(await sql.credential.findMany(window.slice(where)))
    },
  }),
)
