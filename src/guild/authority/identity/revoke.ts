import type { ActorRow } from '../../kernel/caller.js'
import type { SqlCallerStep } from '../../kernel/step.js'
import { endWorkers, workersUnder } from '../workers/workers.js'
import { at, keeperOf } from './actors.js'
import { withPredecessors } from './rotations.js'

/** A token is revoked because it may have been stolen, so nothing that a thief could have made stays. */
async function endWhatWasMadeWith(step: SqlCallerStep, revokedIds: string[]): Promise<void> {
  const credentialIds = await withPredecessors(step.tx, revokedIds)
  await step.hooks.onCredentialsRevoked(step, credentialIds)
}

/** Revokes those of an actor's credentials that match, and returns how many there were. */
export async function revokeCredentials(
  step: SqlCallerStep,
  actor: ActorRow,
  which: { id?: { in: string[] } | { notIn: string[] }; expiresAt?: { gt: Date } },
): Promise<number> {
  const { tx, now, caller, commandLog } = step
  const revoked = await tx.credential.updateManyAndReturn({
    where: { actorId: actor.id, revokedAt: null, ...which },
    data: { revokedAt: now },
  })
  const count = revoked.length
  if (count === 0) return 0

  commandLog.emit({
    kind: 'CREDENTIAL_REVOKED',
    summary: `${at(caller)} revoked ${count === 1 ? 'a token' : 'the tokens'} of ${at(actor)}.`,
    to: [caller.id, actor.id, keeperOf(actor)],
    targetId: actor.id,
  })
  await endWorkers(step, workersUnder(actor))
  const revokedIds = revoked.map((credential) => credential.id)
  for (const id of revokedIds) step.changed.add(id)
  await endWhatWasMadeWith(step, revokedIds)
  return count
}

/** Ends every token, invite and sign-in code with which a thief could get back in after a leak. */
export async function revokeEveryWayIn(
  step: SqlCallerStep,
  actor: ActorRow,
  keptIds: string[] = [],
): Promise<number> {
  // Codes go first, so that a token claimed at this very moment is among those revoked.
  await step.tx.invite.updateMany({
    where: { OR: [{ issuerId: actor.id }, { memberId: actor.id }], usedAt: null, revokedAt: null },
    data: { revokedAt: step.now },
  })
  await step.tx.signInCode.deleteMany({
    where: { OR: [{ memberId: actor.id }, { madeWith: { actorId: actor.id } }], usedAt: null },
  })
  return revokeCredentials(step, actor, { id: { notIn: keptIds } })
}
