import { z } from 'zod'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { requireById } from '../../kernel/references.js'
import { Refusal } from '../../kernel/refusal.js'
import { at, keeperOf, rootOf, withProfile } from './actors.js'
import { lockToChangeAuthority } from './authority-locks.js'
import { credentialsManagedBy } from './credentials.js'
import { revokeCredentials } from './revoke.js'
import { withSuccessors } from './rotations.js'

sqlCommand({
  name: 'credentialRevoke',
  description:
    "Ends a token at once, and closes its sockets: your own, your agent's or, for a moderator, any. Every token that was rotated from it ends too, except the one that you are using.",
  by: 'actor',
  forRuns: false,
  locksCallerOut: true,
  input: z.object({ id: reference.describe("The credential's id, which is the token's `jti`.") }),
  async lock({ tx, caller, commandLog }, { id }) {
    const credential = await requireById('credential', ['id', id], (where) =>
      tx.credential.findFirst({
        where: { AND: [where, credentialsManagedBy(caller)] },
        include: { actor: { include: withProfile } },
      }),
    )
    const { actor } = credential
    commandLog.about(
      { type: 'credential', id: credential.id, code: at(actor) },
      { targetId: actor.id },
    )
    if (caller.id !== actor.id && caller.id !== keeperOf(actor))
      commandLog.authority.asModerator = true
    await lockToChangeAuthority(tx, rootOf(actor))
    return credential
  },
  async run(act, _input, { id, actor }) {
    const line = await withSuccessors(act.tx, id)
    const ids = line.filter((each) => each === id || each !== act.commandLog.authority.credentialId)
    if ((await revokeCredentials(act, actor, { id: { in: ids } })) === 0) {
      throw new Refusal(
        'INVALID_TRANSITION',
        'The credential is already revoked. Leave it as it is.',
      )
    }
    return { credential: id }
  },
  payload: { credential: returns.entity('Credential', 'The credential.') },
})
