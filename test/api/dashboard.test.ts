import { expect, test } from 'vitest'
import { operate } from '../../src/cli/admin.js'
import { adminLink } from '../../src/guild/authority/identity/admin-link.js'
import { HOUR } from '../../src/platform/clock.js'
import { useGuild } from '../support/guild.js'

const guild = useGuild()

const codeFor = async (handle?) => (await operate(guild.server.guild, adminLink, { handle })).code

test("every view's address gives the page, under a strict policy", async () => {
  for (const path of ['/', '/quests/QUEST-2026-001', '/roster/%E5%B0%8F%E4%BF%A1', '/rooms/%']) {
    const response = await fetch(`${guild.url}${path}`, { headers: { accept: 'text/html' } })
    expect(await response.text(), path).toContain('<div id="root">')
    const policy = response.headers.get('content-security-policy')
    expect(policy).toContain("default-src 'none'")
    expect(policy).not.toMatch(/unsafe|http|data:|\*/)
  }
})

test('its files are compressed and kept, and a program still gets 404 for a wrong route', async () => {
  const [, script] = /src="(.+?)"/.exec(await (await fetch(guild.url)).text())
  const { headers } = await fetch(`${guild.url}${script}`)
  expect(headers.get('content-encoding')).toBeTruthy()
  expect(headers.get('cache-control')).toContain('immutable')
  expect((await fetch(`${guild.url}/assets/missing.js`)).status).toBe(404)
  expect((await fetch(`${guild.url}/quests`)).status).toBe(404)
})

test('once one first link is used, the others end', async () => {
  const [old, code] = [await codeFor(), await codeFor()]
  const member = { displayName: 'Brathon' }
  const claimed = await guild.anonymous.do('memberClaim', { code, member }, 'member { role }')
  expect(claimed.member.role).toBe('MODERATOR')
  const refusal = await guild.anonymous.refused('memberClaim', { code: old, member })
  expect(refusal.message).toContain('revoked')
})

test('a link for a person is audited, tells them, and lasts an hour', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const events = await member.watchActivity()
  const [code, late] = [await codeFor(member.handle.toUpperCase()), await codeFor(member.handle)]
  expect((await events.next()).summary).toContain('operator made a link')
  expect((await guild.anonymous.do('memberClaim', { code })).member.id).toBe(member.id)
  const audited = await guild.sql("SELECT 1 FROM audit.actions WHERE action = 'adminLink'")
  expect(audited.length).toBeGreaterThanOrEqual(2)

  await expect(codeFor(agent.handle)).rejects.toThrow('member')
  await guild.advance(HOUR)
  expect((await guild.anonymous.refused('memberClaim', { code: late })).message).toContain(
    'expired',
  )
})
