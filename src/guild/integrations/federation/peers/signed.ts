import {
  decodeJwt,
  decodeProtectedHeader,
  errors,
  type JWK,
  type JWTPayload,
  type JWTVerifyOptions,
  jwtVerify,
  SignJWT,
} from 'jose'
import type { z } from 'zod'
import { SECOND } from '../../../../platform/clock.js'
import type { Sql } from '../../../../platform/database/client.js'
import type { Peer } from '../../../../platform/database/models.js'
import { ALGORITHM, currentSigningKey } from '../../../authority/identity/signing-keys.js'
import type { Guild } from '../../../kernel/guild.js'
import { Refusal } from '../../../kernel/refusal.js'
import { findPeerKey } from './keys.js'
import { findPeer } from './peers.js'

/** How far two guilds' clocks may differ. */
const CLOCK_TOLERANCE = 30 * SECOND

/** A kind of JWT that guilds send each other. */
export interface SignedKind<Claims> {
  /** What messages call it, and the argument that holds it. */
  name: string
  typ: string
  /**
   * It is set for a JWT that is addressed to a single guild and soon expires. One without it does
   * not expire.
   */
  lifetime?: number
  claims: z.ZodType<Claims>
}

export interface Verified<Claims> {
  peer: Peer
  claims: Claims
}

export function inSeconds(time: Date): number {
  return Math.floor(time.getTime() / SECOND)
}

export async function signAsGuild(sql: Sql, typ: string, claims: JWTPayload): Promise<string> {
  const key = await currentSigningKey(sql)
  return new SignJWT(claims)
    .setProtectedHeader({ alg: ALGORITHM, typ, kid: key.id })
    .sign(key.privateJwk as JWK)
}

export function notFromAPeer(name: string): Refusal {
  const message = `The ${name} is not from a peer of this guild. A moderator here can add its issuer with peerAdd.`
  return new Refusal('FORBIDDEN', message, name)
}

function problemOf(error: errors.JOSEError, ownUrl: string): string {
  if (error instanceof errors.JWTExpired) return 'has expired'
  if (!(error instanceof errors.JWTClaimValidationFailed)) return 'was changed after it was signed'
  if (error.claim === 'aud') return `is not addressed to this guild, ${ownUrl}`
  if (error.claim === 'typ') return 'is some other kind of document'
  return `has no valid "${error.claim}". Compare the two guilds' clocks`
}

/**
 * Reads who claims to have signed a JWT. That is not verified, and is only good for choosing the
 * key.
 */
function signerOf(jwt: string): { iss: string; kid: string } | null {
  try {
    const [{ iss }, { kid }] = [decodeJwt(jwt), decodeProtectedHeader(jwt)]
    return typeof iss === 'string' && typeof kid === 'string' ? { iss, kid } : null
  } catch {
    return null
  }
}

/**
 * Checks that a trusted peer signed it. This may call that peer, so it belongs in a command's
 * `consult`; the command then locks the peer, and sees whether it is still trusted.
 */
export async function verifyFromPeer<Claims>(
  guild: Guild,
  { name, typ, lifetime, claims }: SignedKind<Claims>,
  jwt: string,
): Promise<Verified<Claims> | Refusal> {
  const refusal = (problem: string): Refusal =>
    new Refusal('FORBIDDEN', `The ${name} ${problem}. Get a new one from its issuer.`, name)

  const signer = signerOf(jwt)
  if (!signer)
    return new Refusal(
      'INVALID_INPUT',
      `${name} is not a signed JWT. Pass it exactly as it was issued.`,
      name,
    )
  const peer = await findPeer(guild.database.prisma, signer.iss)
  if (!peer || peer.removedAt || peer.url !== signer.iss) return notFromAPeer(name)
  const key = await findPeerKey(guild, peer, signer.kid)
  if (!key) return refusal(`is signed with a key that ${peer.host} has not shown to this guild`)

  const now = guild.clock()
  const { retiredAt, ...jwk } = key
  if (lifetime && retiredAt && now.getTime() > retiredAt.getTime() + lifetime + CLOCK_TOLERANCE) {
    return refusal(`is signed with a key that ${peer.host} has retired`)
  }
  const options: JWTVerifyOptions = {
    algorithms: [ALGORITHM],
    typ,
    currentDate: now,
    clockTolerance: CLOCK_TOLERANCE / SECOND,
    ...(lifetime && { audience: guild.identity.url, maxTokenAge: lifetime / SECOND }),
  }
  try {
    const parsed = claims.safeParse((await jwtVerify(jwt, jwk, options)).payload)
    if (parsed.success) return { peer, claims: parsed.data }
    return refusal(`has no valid "${parsed.error.issues[0]?.path.join('.')}"`)
  } catch (error) {
    if (error instanceof errors.JOSEError) return refusal(problemOf(error, guild.identity.url))
    throw error
  }
}
