import { z } from 'zod'
import { later, MINUTE } from '../../../platform/clock.js'
import { runSql } from '../../../platform/database/statements.js'
import { passCountOn } from '../../../platform/shared-limiter.js'
import type { Session, Viewer } from '../../kernel/caller.js'
import { openCommand, sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import type { Guild } from '../../kernel/guild.js'
import { Refusal } from '../../kernel/refusal.js'
import { at, keeperOf, withProfile } from './actors.js'
import { lockToChangeAuthority } from './authority-locks.js'
import { issueCredential } from './credentials.js'
import { readViewer } from './viewer.js'

const GRACE_MINUTES = 10

sqlCommand({
  name: 'credentialRotate',
  description: `Swaps your token for a new one. The old one works until the new one is first used, for ${GRACE_MINUTES} minutes at most.`,
  by: 'actor',
  secret: true,
  input: z.object({}),
  async lock({ tx, caller, commandLog }) {
    const id = commandLog.authority.credentialId ?? ''
    commandLog.about({ type: 'credential', id, code: at(caller) }, { targetId: caller.id })
    await runSql(tx)`/* lockCredential */
      SELECT FROM credentials WHERE id = ${id}::uuid FOR NO KEY UPDATE`
    return tx.credential.findUniqueOrThrow({ where: { id } })
  },
  async run(act, _input, old) {
    const { tx, now, caller } = act
    // An earlier successor that was never used must have been lost on its way. It is revoked, so
    // that one token cannot become several.
    await tx.credential.updateMany({
      where: { actorId: caller.id, replacesId: old.id, revokedAt: null },
      data: { revokedAt: now },
    })
    const graceEnds = later(now, GRACE_MINUTES * MINUTE)
    await tx.credential.updateMany({
      where: { id: old.id, expiresAt: { gt: graceEnds } },
      data: { expiresAt: graceEnds },
    })
    const issued = await issueCredential(act, caller, {
      label: old.label,
      replacesId: old.id,
      rotatedFromId: old.id,
      agreedByIds: old.agreedByIds,
      issuedById: old.issuedById ?? undefined,
    })
    act.changed.add(old.id)
    // The new token inherits the old one's count against the rate limit. Otherwise each rotation
    // would buy a new allowance.
    await passCountOn(tx, old.id, issued.credential, now)
    return issued
  },
  payload: {
    credential: returns.entity('Credential', 'The new credential.'),
    token: returns.string('The new token.'),
  },
})

const credentialReplace = openCommand({
  name: 'credentialReplace',
  by: 'guild',
  input: z.object({ id: z.uuid(), rootId: z.uuid() }),
  async run(step, { id, rootId }) {
    const { tx, clock, commandLog } = step
    await lockToChangeAuthority(tx, rootId)
    const { replacesId, revokedAt, actor } = await tx.credential.findUniqueOrThrow({
      where: { id },
      include: { actor: { include: withProfile } },
    })
    if (!replacesId || revokedAt) throw new Refusal('STALE', 'There is nothing left to replace.')

    const now = clock()
    await tx.credential.update({ where: { id }, data: { replacesId: null } })
    await tx.credential.updateMany({
      where: { id: replacesId, expiresAt: { gt: now } },
      data: { expiresAt: now },
    })
    // The count is passed on again, to include what the old token has spent since the rotation.
    await passCountOn(tx, replacesId, id, now)
    commandLog.about(
      { type: 'credential', id: replacesId, code: at(actor) },
      { targetId: actor.id },
    )
    const summary = `${at(actor)} began to use its new token, which ended the old one.`
    commandLog.emit({ kind: 'CREDENTIAL_REPLACED', summary, to: [actor.id, keeperOf(actor)] })
    await step.hooks.onCredentialRetired(step, replacesId)
    return {}
  },
})

/**
 * Reads who is behind a token that has just been presented. Its first use ends the one it replaces.
 * `read` stands in for the usual read.
 */
export async function signIn(
  guild: Guild,
  session: Session,
  read = () => readViewer(guild.database.prisma, session, guild.clock()),
): Promise<Viewer | null> {
  const viewer = await read()
  if (viewer?.credential.replacesId) {
    const args = { id: session.credentialId, rootId: session.rootId }
    await guild.execute(credentialReplace, { args })
  }
  return viewer
}
