import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../../src/platform/clock.js'
import { scheduleJob } from '../../../src/platform/jobs.js'
import { useGuild } from '../../support/guild.js'
import { inboxOf, takeInbox } from '../../support/talk.js'
import { jobsDone } from '../../support/webhooks.js'

const guild = useGuild()

async function warningsOf(reader, credentialId) {
  await jobsDone(guild, 'credentialWarn', credentialId)
  const items = await inboxOf(reader, 'kind summary')
  return items.filter((item) => item.summary.includes(credentialId))
}

/** A token of a member's agent, and a way to read the member's warnings of it. */
async function agentToken(terms) {
  const { member, agent } = await guild.memberWithAgent()
  const { credential, token } = await member.do('credentialIssue', { actorId: agent.id, ...terms })
  const { id } = credential
  return { member, agent: await guild.withToken(token), id, warnings: () => warningsOf(member, id) }
}

test("an owner is warned 14 days before their agent's token expires, and only once", async () => {
  const { member, agent, id, warnings } = await agentToken({ expiresInDays: 20, label: 'A "lap"' })
  await guild.advance(6 * DAY - HOUR)
  expect(await warnings()).toEqual([])

  await guild.advance(HOUR)
  const [warning] = await warnings()
  expect(warning.kind).toBe('CREDENTIAL_EXPIRING')
  for (const part of [agent.handle, '"A \\"lap\\""', 'credentialRotate']) {
    expect(warning.summary).toContain(part)
  }
  expect(await inboxOf(agent)).toEqual([])

  await takeInbox(member)
  const again = { name: 'credentialWarn', payload: { id }, runAt: guild.now() }
  await scheduleJob(guild.server.guild.database.prisma, again)
  expect(await warnings()).toEqual([])
  const events = await guild.sql(
    `SELECT FROM events WHERE kind = 'CREDENTIAL_EXPIRING' AND target_id = $1`,
    [agent.id],
  )
  expect(events).toHaveLength(1)
})

test.each([
  ['revoked', ({ member, id }) => member.do('credentialRevoke', { id })],
  ['renewed, though the new one is unused', ({ agent }) => agent.do('credentialRotate')],
  ['renewed', async ({ agent }) => guild.withToken((await agent.do('credentialRotate')).token)],
])('there is no warning of a token that was %s', async (_what, end) => {
  const token = await agentToken({ expiresInDays: 15 })
  await guild.advance(DAY - 5 * MINUTE)
  await end(token)
  await guild.advance(5 * MINUTE)
  expect(await token.warnings()).toEqual([])
})

test('nor of one that was issued for 14 days or less', async () => {
  const { warnings } = await agentToken({ expiresInDays: 14 })
  await guild.advance(DAY)
  expect(await warnings()).toEqual([])
})

test("a member, or an agent that nobody answers for, is warned of its own; an observer's maker of that", async () => {
  const member = await guild.member()
  const agent = await guild.freeAgent()
  const observer = (await member.do('observerTokenCreate')).credential
  await guild.advance(76 * DAY)

  const warned = (words) => [{ summary: expect.stringContaining(words) }]
  expect(await warningsOf(member, member.credentialId)).toMatchObject(warned('credentialRotate'))
  expect(await warningsOf(agent, agent.credentialId)).toMatchObject(warned('credentialRotate'))
  expect(await warningsOf(member, observer.id)).toMatchObject(warned('observerTokenCreate'))
})
