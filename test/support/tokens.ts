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
