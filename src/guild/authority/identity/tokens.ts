import { randomBytes } from 'node:crypto'
import { errors, type JWK, jwtVerify, SignJWT } from 'jose'
import { LRUCache } from 'lru-cache'
import { validate as isUuid } from 'uuid'
import { SECOND } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import type { Credential, Run, SigningKey } from '../../../platform/database/models.js'
import { sha256 } from '../../../platform/hash.js'
import type { Session } from '../../kernel/caller.js'
import type { Guild } from '../../kernel/guild.js'
import { Unauthenticated } from '../../kernel/refusal.js'
import { tokenEnded } from './admit-caller.js'
import { ALGORITHM } from './signing-keys.js'

// Everything else that the guild signs has another type and audience, so none passes for a token.
const TYPE = 'guild-token+jwt'
const AUDIENCE = 'guild-api'

/** What a token says besides its credential's record. */
interface OwnClaims {
  /**
   * A random secret. The guild keeps only its hash, so the signing key alone makes no working
   * token.
   */
  secret?: string
  /** A worker's root agent, whose authority lock covers the whole chain. */
  root?: string
  guest?: boolean
  /** The run with which the token ends. */
  run?: string
}

export function newSecret(): { secret: string; secretHash: string } {
  const secret = randomBytes(24).toString('base64url')
  return { secret, secretHash: sha256(secret) }
}

export function signToken(
  credential: Credential,
  key: SigningKey,
  claims: OwnClaims = {},
): Promise<string> {
  return new SignJWT({ ...claims })
    .setProtectedHeader({ alg: ALGORITHM, typ: TYPE, kid: key.id })
    .setSubject(credential.actorId)
    .setJti(credential.id)
    .setAudience(AUDIENCE)
    .setIssuedAt(credential.createdAt)
    .setExpirationTime(credential.expiresAt)
    .sign(key.privateJwk as JWK)
}

export async function signRunToken(sql: Sql, run: Run, secret: string): Promise<string> {
  const { key, ...credential } = await sql.credential.findUniqueOrThrow({
    where: { id: run.credentialId },
    include: { key: true },
  })
  return signToken(credential, key, { secret, run: run.id })
}

function notOurs(): Unauthenticated {
  return new Unauthenticated(
    'The token was not issued by this guild, or was changed on the way. Check the token and the address.',
  )
}

interface Claims extends OwnClaims {
  sub: string
  jti: string
  exp: number
}

interface VerifiedToken {
  session: Session
  /** When the token expires, in milliseconds since 1970. */
  expiresAt: number
}

const REMEMBERED_TOKENS = 40_000

export type VerifyToken = (token: string) => Promise<Session>

export function makeTokenVerifier(guild: Guild): VerifyToken {
  // Keys can be cached for good. A public key never changes, and only the guild's own are kept, so
  // callers cannot fill this map.
  const keys = new Map<string, JWK>()

  async function keyFor({ kid }: { kid?: string }): Promise<JWK> {
    if (!kid || !isUuid(kid)) throw notOurs()
    const known = keys.get(kid)
    if (known) return known
    const row = await guild.database.prisma.signingKey.findUnique({ where: { id: kid } })
    if (!row) throw notOurs()
    keys.set(row.id, row.publicJwk as JWK)
    return row.publicJwk as JWK
  }

  async function verify(token: string): Promise<VerifiedToken> {
    try {
      const { payload, protectedHeader } = await jwtVerify<Claims>(token, keyFor, {
        algorithms: [ALGORITHM],
        typ: TYPE,
        audience: AUDIENCE,
        requiredClaims: ['sub', 'jti', 'exp'],
        currentDate: guild.clock(),
      })
      const { sub: actorId, jti: credentialId, root: rootId = actorId } = payload
      const keyId = protectedHeader.kid ?? ''
      const session = {
        actorId,
        rootId,
        credentialId,
        keyId,
        secretHash: typeof payload.secret === 'string' ? sha256(payload.secret) : null,
        ...(payload.guest && { isGuest: true }),
        ...(payload.run && { runId: payload.run }),
      }
      return { session, expiresAt: payload.exp * SECOND }
    } catch (error) {
      if (error instanceof errors.JWTExpired) throw tokenEnded()
      throw error instanceof errors.JOSEError ? notOurs() : error
    }
  }

  // A signature that held once always will. Whether its key and its credential still stand is no part
  // of this: that is read from the database for each operation.
  const verified = new LRUCache<string, VerifiedToken>({ max: REMEMBERED_TOKENS })

  return async (token) => {
    // The cache's key is a hash, because the token is a slice of the text that it came in, and
    // would keep all of that in memory.
    const key = sha256(token)
    let known = verified.get(key)
    if (!known) {
      known = await verify(token)
      verified.set(key, known)
    }
    if (known.expiresAt <= guild.clock().getTime()) throw tokenEnded()
    return { ...known.session }
  }
}
