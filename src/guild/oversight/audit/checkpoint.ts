import { createLocalJWKSet, errors, type JWK, jwtVerify, SignJWT } from 'jose'
import type { Sql } from '../../../platform/database/client.js'
import type { ChainHead } from '../../../platform/events/chain.js'
import { ALGORITHM, currentSigningKey, publicKeys } from '../../authority/identity/signing-keys.js'

const TYPE = 'guild-checkpoint+jwt'
const AUDIENCE = 'guild-audit'

export async function signCheckpoint(sql: Sql, head: ChainHead, now: Date): Promise<string> {
  const key = await currentSigningKey(sql)
  return new SignJWT({ position: head.position.toString(), hash: head.hash })
    .setProtectedHeader({ alg: ALGORITHM, typ: TYPE, kid: key.id })
    .setAudience(AUDIENCE)
    .setIssuedAt(now)
    .sign(key.privateJwk as JWK)
}

/**
 * The head of the log that a checkpoint names, or null unless this guild signed it as a checkpoint.
 */
export async function readCheckpoint(sql: Sql, checkpoint: string): Promise<ChainHead | null> {
  try {
    const { payload } = await jwtVerify<{ position: string; hash: string }>(
      checkpoint,
      createLocalJWKSet(await publicKeys(sql)),
      { algorithms: [ALGORITHM], typ: TYPE, audience: AUDIENCE },
    )
    return { position: BigInt(payload.position), hash: payload.hash }
  } catch (error) {
    if (error instanceof errors.JOSEError) return null
    throw error
  }
}
