import { DAY, later } from '../../../platform/clock.js'
import type {
  Credential,
  CredentialKind,
  DelegationScope,
  Prisma,
} from '../../../platform/database/models.js'
import type { ActorRow, Caller, Session } from '../../kernel/caller.js'
import { isGuest } from '../../kernel/caller.js'
import type { SqlStep } from '../../kernel/step.js'
import { at, keeperOf, keptBy, rootOf } from './actors.js'
import { warnBeforeExpiry } from './credential-expiry.js'
import { currentSigningKey } from './signing-keys.js'
import { newSecret, signToken } from './tokens.js'

export const TOKEN_DAYS = 90

interface CredentialOptions {
  kind?: CredentialKind
  label?: string | null
  expiresAt?: Date
  replacesId?: string
  rotatedFromId?: string
  issuedById?: string
  agreedByIds?: string[]
  passportScopes?: DelegationScope[]
}

export async function createCredential(
  { tx, now }: SqlStep,
  actor: ActorRow,
  options: CredentialOptions,
): Promise<{ credential: Credential; token: string; session: Session }> {
  const key = await currentSigningKey(tx)
  const expiresAt = options.expiresAt ?? later(now, TOKEN_DAYS * DAY)
  const { secret, secretHash } = newSecret()
  const credential = await tx.credential.create({
    data: { ...options, actorId: actor.id, keyId: key.id, secretHash, createdAt: now, expiresAt },
  })
  const session: Session = {
    actorId: actor.id,
    rootId: rootOf(actor),
    credentialId: credential.id,
    keyId: key.id,
    secretHash,
    isGuest: isGuest(actor),
    runId: actor.worker?.runId ?? undefined,
  }
  const token = await signToken(credential, key, {
    secret,
    root: actor.worker?.rootId,
    run: session.runId,
    guest: session.isGuest || undefined,
  })
  return { credential, token, session }
}

/** Creates a credential, tells those concerned, and warns them before it runs out. */
export async function issueCredential(
  step: SqlStep,
  actor: ActorRow,
  options: CredentialOptions = {},
): Promise<{ credential: string; token: string; session: Session }> {
  const { credential, ...signedIn } = await createCredential(step, actor, options)
  await warnBeforeExpiry(step, credential)
  const what = credential.kind === 'OBSERVER' ? 'An observer token' : 'A token'
  step.commandLog.emit({
    kind: 'CREDENTIAL_ISSUED',
    summary: `${what} was issued to ${at(actor)}.`,
    to: [actor.id, keeperOf(actor)],
    targetId: actor.id,
  })
  return { credential: credential.id, ...signedIn }
}

/** One's own credentials, those of the agents one answers for, and for a moderator all of them. */
export function credentialsManagedBy(me: Caller | null): Prisma.CredentialWhereInput {
  if (!me) return { id: { in: [] } }
  if (me.isModerator) return {}
  return { OR: [{ actorId: me.id }, { actor: { agent: keptBy(me.id) } }] }
}
