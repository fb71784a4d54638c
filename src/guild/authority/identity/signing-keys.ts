import { exportJWK, generateKeyPair, type JWK } from 'jose'
import type { Sql } from '../../../platform/database/client.js'
import type { SigningKey } from '../../../platform/database/models.js'

export const ALGORITHM = 'EdDSA'

export async function createSigningKey(sql: Sql): Promise<SigningKey> {
  const { privateKey, publicKey } = await generateKeyPair(ALGORITHM, { extractable: true })
  return sql.signingKey.create({
    data: {
      privateJwk: { ...(await exportJWK(privateKey)) },
      publicJwk: { ...(await exportJWK(publicKey)) },
    },
  })
}

/** Two servers that both make a first key do no harm, since every key verifies. */
export async function currentSigningKey(sql: Sql): Promise<SigningKey> {
  return (await sql.signingKey.findFirst({ orderBy: { id: 'desc' } })) ?? createSigningKey(sql)
}

/** A key is retired by the next one. What it signed before then still verifies. */
export async function publicKeys(sql: Sql): Promise<{ keys: (JWK & { retiredAt?: Date })[] }> {
  const select = { id: true, publicJwk: true, createdAt: true }
  const rows = await sql.signingKey.findMany({ select, orderBy: { id: 'asc' } })
  const keys = rows.map(({ id, publicJwk }, index) => ({
    ...(publicJwk as JWK),
    kid: id,
    alg: ALGORITHM,
    use: 'sig',
    retiredAt: rows[index + 1]?.createdAt,
  }))
  return { keys }
}
