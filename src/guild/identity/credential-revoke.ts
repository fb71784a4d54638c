import { z } from 'zod'
import { command } from '../core/command.js'
import { reference } from '../core/input.js'
import { requireById } from '../core/references.js'
import { Refusal } from '../core/refusal.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at, keeperOf, withProfile } from './actors.js'
import { lockToChangeAuthority } from './authority-locks.js'
import { credentialsManagedBy } from './credentials.js'

const credentialRevoke = command({
  name: 'credentialRevoke',
  by: 'actor',
  input: z.object({ id: reference }),
  async lock({ tx, caller, trail }, { id }) {
    const credential = await requireById('credential', ['id', id], (where) =>
      tx.credential.findFirst({
        where: { AND: [where, credentialsManagedBy(caller)] },
        include: { actor: { include: withProfile } },
      }),
    )
    const { actor } = credential
    trail.about({ type: 'credential', id: credential.id, code: at(actor) }, { targetId: actor.id })
    await lockToChangeAuthority(tx, actor.id)
    return credential
  },
  async run({ tx, now, caller, trail }, _input, { id, actor }) {
    const { count } = await tx.credential.updateMany({
      where: { id, revokedAt: null },
      data: { revokedAt: now },
    })
    if (count === 0) throw new Refusal('INVALID_TRANSITION', 'The credential is already revoked.')
    trail.emit({
      kind: 'CREDENTIAL_REVOKED',
      summary: `${at(caller)} revoked a token of ${at(actor)}.`,
      to: [caller.id, actor.id, keeperOf(actor)],
    })
    return { credential: id }
  },
})

mutation(credentialRevoke, {
  description:
    "Ends a token at once, and closes its sockets: your own, your agent's or, for a moderator, any.",
  args: (arg) => ({
    id: arg.id({ required: true, description: "The credential's id, which is the token's `jti`." }),
  }),
  payload: { credential: returns.entity('Credential', 'The credential.') },
})
