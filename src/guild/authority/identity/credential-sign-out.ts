import { z } from 'zod'
import { nothingToLock, sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { at, keeperOf } from './actors.js'

// A signed-out token is not revoked, so what was made with it stays. It can still be revoked later,
// which is why a thief gains nothing by signing out.

sqlCommand({
  name: 'credentialSignOut',
  description:
    'Ends the token that you are using, and closes its sockets. Unlike `credentialRevoke`, it leaves the webhooks, chat links, workers and requests that were made with it.',
  by: 'actor',
  locksCallerOut: true,
  forRuns: false,
  input: z.object({}),
  lock: nothingToLock,
  async run(act) {
    const { tx, now, caller, commandLog, changed } = act
    const id = commandLog.authority.credentialId ?? ''
    await tx.credential.updateMany({
      // An unused successor ends too, because it would carry the same sign-in on.
      where: { actorId: caller.id, revokedAt: null, OR: [{ id }, { replacesId: id }] },
      data: { signedOutAt: now, expiresAt: now },
    })
    changed.add(id)
    commandLog.about({ type: 'credential', id, code: at(caller) }, { targetId: caller.id })
    commandLog.emit({
      kind: 'CREDENTIAL_SIGNED_OUT',
      summary: `${at(caller)} signed out, which ended one token.`,
      to: [caller.id, keeperOf(caller)],
      targetId: caller.id,
    })
    await act.hooks.onCredentialRetired(act, id)
    return { signedOut: true }
  },
  payload: { signedOut: returns.flag('Whether the token has ended.') },
})
