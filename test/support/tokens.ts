import { SignJWT } from 'jose'
import { expect } from 'vitest'
import { overBoth, problemsOf } from './transports.js'

const VIEWER = '{ viewer { id } }'

/** The code with which a socket is closed when its token does not work. */
export const FORBIDDEN = 4403

export async function expectWorking(visitor) {
  expect(await overBoth(visitor, VIEWER)).toEqual({ data: { viewer: { id: visitor.id } } })
}

/** Checks that both transports refuse a token, and returns the reason that HTTP gives. */
export async function expectRefused({ guild, token }) {
  const answer = await guild.anonymous.request(VIEWER, {}, { authorization: `Bearer ${token}` })
  expect(answer.status).toBe(401)
  const [{ code, message }] = problemsOf(answer)
  expect(code).toBe('UNAUTHENTICATED')
  expect((await guild.openSocket(token).closed).code).toBe(FORBIDDEN)
  return message
}

/** A socket that the server has already let in. */
export async function connected(visitor) {
  const socket = visitor.socket()
  expect((await socket.request(VIEWER)).errors).toBeUndefined()
  return socket
}

/** The best token that a reader of the database can sign for a credential, with all that its row holds. */
export async function forgedFromDatabase(guild, credentialId, secretOf = (row) => row.secret_hash) {
  const [row] = await guild.sql(
    `SELECT credential.*, private_jwk FROM credentials AS credential
     JOIN signing_keys ON signing_keys.id = key_id WHERE credential.id = $1`,
    [credentialId],
  )
  const token = await new SignJWT({ secret: secretOf(row) })
    .setProtectedHeader({ alg: 'EdDSA', typ: 'guild-token+jwt', kid: row.key_id })
    .setSubject(row.actor_id)
    .setJti(row.id)
    .setAudience('guild-api')
    .setIssuedAt(row.created_at)
    .setExpirationTime(row.expires_at)
    .sign(row.private_jwk)
  return { guild, token }
}
