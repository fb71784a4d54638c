import { DAY, later } from '../../../platform/clock.js'
import type { Credential } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { SqlStep } from '../../kernel/step.js'
import { sqlTimer } from '../../kernel/timer.js'
import { at, keeperOf, withProfile } from './actors.js'
import { isLive } from './credential-rules.js'

const WARNING_DAYS = 14

function warningTime({ expiresAt }: Credential): Date {
  return later(expiresAt, -WARNING_DAYS * DAY)
}

function remedy({ kind }: Credential, actor: ActorRow): string {
  if (kind === 'OBSERVER') return 'Link the display again, or get another with observerTokenCreate.'
  if (!keeperOf(actor)) return 'Renew it by sending credentialRotate with it.'
  return `Have the agent send credentialRotate, or get it another with credentialIssue(actorId: "${at(actor)}").`
}

const setWarning = sqlTimer('credentialWarn', async (step, id) => {
  const { tx, now, commandLog } = step
  const { actor, ...credential } = await tx.credential.findUniqueOrThrow({
    where: { id },
    include: { actor: { include: withProfile } },
  })
  const { expiresAt, kind, label } = credential
  if (!isLive(credential, now) || warningTime(credential) > now) return false
  // A token that has been rotated needs no warning. It lives on for only some minutes, until its
  // successor is used.
  const successors = await tx.credential.count({ where: { actorId: actor.id, replacesId: id } })
  if (successors > 0) return false

  const what = kind === 'OBSERVER' ? 'An observer token' : 'A token'
  const summary = `${what} of ${at(actor)} expires at ${expiresAt.toISOString()}.`
  const labelled = label ? `, labelled ${quoted(label)}` : ''
  const isNew = await step.hooks.wakeInPerson(step, keeperOf(actor) ?? actor.id, {
    kind: 'CREDENTIAL_EXPIRING',
    subjectId: id,
    cause: `expiry of credential ${id}`,
    summary: `${summary} Its credential is ${id}${labelled}. ${remedy(credential, actor)}`,
  })
  // The item exists already if this job has run before.
  if (!isNew) return false

  commandLog.about({ type: 'credential', id, code: at(actor) }, { targetId: actor.id })
  commandLog.emit({ kind: 'CREDENTIAL_EXPIRING', summary, to: [actor.id, keeperOf(actor)] })
  return true
})

/** A token that is meant to be short-lived, as every worker's is, gets no warning. */
export async function warnBeforeExpiry(step: SqlStep, credential: Credential): Promise<void> {
  const warnAt = warningTime(credential)
  if (warnAt > credential.createdAt) await setWarning(step, credential.id, warnAt)
}
