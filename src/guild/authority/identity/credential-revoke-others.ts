import { z } from 'zod'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import type { SqlAct } from '../../kernel/step.js'
import { lockToChangeAuthority } from './authority-locks.js'
import { requireManaged } from './credential-issue.js'
import { revokeEveryWayIn } from './revoke.js'
import { withPredecessors } from './rotations.js'

/** The caller's token, those that it has replaced, and what integrations have made with them. */
async function callersOwn({ tx, hooks, commandLog }: SqlAct): Promise<string[]> {
  const line = await withPredecessors(tx, [commandLog.authority.credentialId ?? ''])
  return [...line, ...(await hooks.credentialsMadeWith(tx, line))]
}

sqlCommand({
  name: 'credentialRevokeOthers',
  description:
    'Revokes every token of an actor but the one that you are using, with what was made with them, and ends its unused codes. Use it after a leak, or when a device is lost.',
  by: 'member',
  locksCallerOut: true,
  input: z.object({
    actorId: omittable(reference).describe(
      "Whose: your own by default, your agent's or, for a moderator, anyone's.",
    ),
  }),
  async lock(step, { actorId = step.caller.id }) {
    const actor = await requireManaged(step, actorId)
    await lockToChangeAuthority(step.tx, actor.id)
    return actor
  },
  async run(act, _input, actor) {
    const keptIds = actor.id === act.caller.id ? await callersOwn(act) : []
    return { revoked: await revokeEveryWayIn(act, actor, keptIds) }
  },
  payload: {
    revoked: returns.int('How many were revoked, expired and signed-out ones included.'),
  },
})
