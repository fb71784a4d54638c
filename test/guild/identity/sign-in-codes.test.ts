import { expect, test } from 'vitest'
import { DAY, HOUR, later, MINUTE } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { until } from '../../support/talk.js'
import { expectWorking } from '../../support/tokens.js'

const guild = useGuild()

const codeOf = async (maker, args) => (await maker.do('signInCodeCreate', args)).code
const claim = async (code) =>
  guild.withToken((await guild.anonymous.do('memberClaim', { code })).token)
const refusalOf = (code) => guild.anonymous.refused('memberClaim', { code })

async function credentialOf(reader, { credentialId }) {
  const fields = 'kind label expiresAt issuedBy { id }'
  return (await reader.query(`{ node(id: "${credentialId}") { ... on Credential { ${fields} } } }`))
    .node
}

test('a device code gives one credential of its own, however many race for it', async () => {
  const member = await guild.member()
  const code = await codeOf(member, { label: 'Phone', expiresInDays: 30 })
  expect(code).toMatch(/^[0-9A-Z]{4}-[0-9A-Z]{4}-[0-9A-Z]{4}$/)
  const tries = Array.from({ length: 8 }, () => guild.anonymous.attempt('memberClaim', { code }))
  const tokens = (await Promise.all(tries)).flatMap(({ token }) => token ?? [])
  expect(tokens).toHaveLength(1)

  const phone = await guild.withToken(tokens[0])
  expect(phone.id).toBe(member.id)
  const { expiresAt, ...credential } = await credentialOf(member, phone)
  expect(credential).toEqual({ kind: 'ACTOR', label: 'Phone', issuedBy: null })
  expect(Date.parse(expiresAt)).toBeCloseTo(later(guild.now(), 30 * DAY).getTime(), -6)
  await phone.do('credentialRevoke', { id: member.credentialId })
  await expectWorking(phone)
})

test('a wall code gives an observer, and names no member', async () => {
  const member = await guild.member()
  const code = await codeOf(member, { kind: 'OBSERVER' })
  const claimed = await guild.anonymous.do('memberClaim', { code })
  expect(claimed.member).toBeNull()
  const wall = await guild.withToken(claimed.token)
  expect((await wall.refused('signInCodeCreate')).code).toBe('FORBIDDEN')
  expect((await credentialOf(member, wall)).kind).toBe('OBSERVER')
})

test('a code works as people retype it, and is stored nowhere', async () => {
  const member = await guild.member()
  const code = await codeOf(member, { idempotencyKey: crypto.randomUUID() })
  const rows = await guild.sql(`SELECT to_jsonb(each)::text FROM sign_in_codes AS each
    UNION ALL SELECT to_jsonb(each)::text FROM idempotency_keys AS each`)
  expect(JSON.stringify(rows)).not.toMatch(new RegExp(code.replaceAll('-', '-?'), 'i'))
  const retyped = code.toLowerCase().replaceAll('0', 'O').replaceAll('1', 'l').replaceAll('-', '　')
  expect((await claim(` ${retyped}\n`)).id).toBe(member.id)
})

test.each([
  ['ten minutes', () => guild.advance(10 * MINUTE)],
  ['its token is revoked', (maker) => maker.do('credentialRevoke', { id: maker.credentialId })],
  ['its token signs out', (maker) => maker.do('credentialSignOut')],
  [
    'its token is renewed',
    async (each) => guild.withToken((await each.do('credentialRotate')).token),
  ],
  ['a suspension', async ({ id }) => (await guild.moderator()).do('actorSuspend', { id })],
])('a code ends after %s', async (_name, end) => {
  const member = await guild.member()
  const codes = [await codeOf(member), await codeOf(member, { kind: 'OBSERVER' })]
  await end(member)
  for (const code of codes) expect((await refusalOf(code)).message).toMatch(/new code/)
})

test("a moderator's code for a person lasts an hour, and marks every token that stems from it", async () => {
  const [member, moderator] = [await guild.member(), await guild.moderator()]
  const code = await codeOf(moderator, { memberId: member.handle })
  await guild.advance(50 * MINUTE)
  const recovered = await claim(code)
  const next = await claim(await codeOf(recovered))
  expect(next.id).toBe(member.id)
  expect((await credentialOf(member, next)).issuedBy).toEqual({ id: moderator.id })

  const late = await codeOf(moderator, { memberId: member.id })
  await moderator.do('actorSuspend', { id: member.id })
  expect((await refusalOf(late)).code).toBe('FORBIDDEN')
})

test('a code is deleted a day after its expiry', async () => {
  const code = await codeOf(await guild.member())
  await guild.advance(DAY + 2 * HOUR)
  await until(async () => (await refusalOf(code)).code === 'NOT_FOUND')
})

test('a person has ten unused codes at most', async () => {
  const member = await guild.member()
  const tries = Array.from({ length: 12 }, () => member.attempt('signInCodeCreate'))
  const answers = await Promise.all(tries)
  const refusals = answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))
  expect(refusals).toEqual(['LIMIT_REACHED', 'LIMIT_REACHED'])
  await claim(answers.find(({ code }) => code).code)
  await codeOf(member)
})
