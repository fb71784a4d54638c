import { expect } from 'vitest'
import { spawnGuild } from '../support/guild-process.js'
import { Visitor } from '../support/visitor.js'

/** Runs in a process of its own, which must join or start the embedded database, and then end. */
export async function adminToken(settings) {
  const { code, stdout, stderr } = await spawnGuild(['admin', 'token'], settings).ended
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  expect(stdout).toMatch(/^\S+\n$/)
  return stdout.trim()
}

export async function roleOf(server, token) {
  const { viewer } = await new Visitor(server, token).query('{ viewer { ... on Member { role } } }')
  return viewer.role
}
