import { importJWK, type JWK, SignJWT } from 'jose'
import {
  CREDENTIAL_CONTEXT,
  CREDENTIAL_TYP,
  type CredentialSubject,
} from '../../../../client/reputation-credentials.js'
import { keeperOf, requireActor } from '../../../authority/identity/actors.js'
import { ALGORITHM, currentSigningKey } from '../../../authority/identity/signing-keys.js'
import type { ActorRow } from '../../../kernel/caller.js'
import { oneByOne } from '../../../kernel/graphql/batches.js'
import type { Context } from '../../../kernel/graphql/context.js'
import { Refusal } from '../../../kernel/refusal.js'
import { inSeconds } from '../peers/signed.js'

export interface Attestation {
  id: string
  type: string
  validFrom: Date
  credentialSubject: CredentialSubject
}

export function answersFor(caller: { id: string }, actor: ActorRow): boolean {
  return caller.id === actor.id || caller.id === keeperOf(actor)
}

/**
 * Returns the viewer, or the agent of theirs that they name. It returns null for an observer who
 * names nobody.
 */
export async function chosenEarner(
  { sql, me }: Context,
  actorId: string | undefined,
): Promise<ActorRow | null> {
  if (actorId === undefined) return me
  const refusal = new Refusal(
    'FORBIDDEN',
    'actorId must name you, or an agent of yours.',
    'actorId',
  )
  // A guest must not learn from the refusal which handles exist.
  const actor = await requireActor(sql, actorId, 'actorId').catch((error: unknown) => {
    throw error instanceof Refusal ? refusal : error
  })
  if (me && answersFor(me, actor)) return actor
  throw refusal
}

/** A guest is named as its home knows it, so that only its home accepts what it earned. */
export async function subjectOf(
  { sql, guild }: Context,
  actor: ActorRow,
): Promise<CredentialSubject> {
  const guest = actor.agent?.peerId
    ? await sql.guest.findUniqueOrThrow({ where: { id: actor.id }, include: { peer: true } })
    : null
  const home = guest?.peer.url ?? guild.identity.url
  const homeId = guest?.homeId ?? actor.id
  return {
    id: `${home}/actors/${encodeURIComponent(homeId)}`,
    home,
    homeId,
    handle: guest?.homeHandle ?? actor.handle,
    name: actor.displayName,
  }
}

/** Reads the key once for an operation, however many credentials that asks for. */
export async function signCredential(context: Context, attestation: Attestation): Promise<string> {
  const { identity, clock } = context.guild
  const readKey = oneByOne(async () => {
    const { id, privateJwk } = await currentSigningKey(context.sql)
    return { kid: id, key: await importJWK(privateJwk as JWK, ALGORITHM) }
  })
  const { kid, key } = await context.batch('signing key', 'current', readKey)
  const { id, type, validFrom, credentialSubject } = attestation
  const credential = {
    '@context': CREDENTIAL_CONTEXT,
    id,
    type: ['VerifiableCredential', type],
    issuer: { id: identity.url, name: identity.name },
    validFrom: validFrom.toISOString(),
    credentialSubject,
    iss: identity.url,
    iat: inSeconds(clock()),
  }
  return new SignJWT(credential)
    .setProtectedHeader({ alg: ALGORITHM, typ: CREDENTIAL_TYP, cty: 'vc', kid })
    .sign(key)
}
