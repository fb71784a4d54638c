import { expect, onTestFinished, test } from 'vitest'
import { DAY, HOUR, later } from '../../../src/platform/clock.js'
import { connect } from '../../../src/platform/database/connect.js'
import { lockExclusive } from '../../../src/platform/database/locks.js'
import { inTransaction } from '../../../src/platform/database/transaction.js'
import { useGuild } from '../../support/guild.js'
import { publish, questAtWork, questInReview } from '../../support/quests.js'
import { spawnWorker } from './story.js'

const guild = useGuild()

function actionsOf(actor, action) {
  return guild.sql(
    'SELECT * FROM audit.actions WHERE actor_id = $1 AND action = $2 ORDER BY position',
    [actor.id, action],
  )
}

async function holdersAt(moment, delegationId) {
  const rows = await guild.sql(
    'SELECT agent_id, scopes FROM audit.authority_at($1) WHERE delegation_id = $2 ORDER BY chain',
    [moment, delegationId],
  )
  return rows.map((row) => [row.agent_id, row.scopes])
}

async function lastExplanation(reader) {
  const { auditEntries } = await reader.query('{ auditEntries(last: 1) { nodes { explanation } } }')
  return auditEntries.nodes[0].explanation
}

test('a scope is credited to the change that last brought it in, and not to later ones', async () => {
  const { member, agent, delegationId: id } = await guild.memberWithAgent()
  await publish(agent)
  await member.do('delegationUpdate', { id, input: { scopes: [] } })
  await member.do('delegationUpdate', { id, input: { scopes: ['PUBLISH_QUEST'] } })
  await member.do('delegationUpdate', { id, input: { autonomy: 'DELEGATED' } })
  await publish(agent)

  const [regranted] = await guild.sql(
    'SELECT valid_from FROM audit.delegation_history WHERE delegation_id = $1 AND revision = 3',
    [id],
  )
  expect(await actionsOf(agent, 'questPublish')).toMatchObject([
    { scope_granted_how: 'self-declared', scope_granted_by_id: agent.id, autonomy: 'AUTONOMOUS' },
    {
      scope_granted_how: 'update',
      scope_granted_by_id: member.id,
      scope_granted_at: regranted.valid_from,
      autonomy: 'DELEGATED',
    },
  ])
})

test('an act shows as soon as it commits, before it is sealed', async () => {
  const agent = await guild.freeAgent()
  const client = await connect(guild.database.url)
  onTestFinished(() => client.end())
  const published = 'SELECT position, outcome FROM audit.actions WHERE subject_id = $1'

  const unsealed = await inTransaction(guild.server.guild.database, async (tx) => {
    await lockExclusive(tx, 'sealer')
    const quest = await publish(agent)
    return (await client.query(published, [quest.id])).rows
  })
  expect(unsealed).toEqual([{ position: null, outcome: 'allowed' }])
  expect(await actionsOf(agent, 'questPublish')).toMatchObject([{ position: expect.any(String) }])
})

test('a replay and a malformed request leave no row', async () => {
  const agent = await guild.freeAgent()
  const args = { input: { title: 'Map the marsh' }, idempotencyKey: 'once' }
  await agent.do('questPublish', args)
  await agent.do('questPublish', args)
  await agent.refused('questPublish', { input: { title: ' ' } })
  expect(await actionsOf(agent, 'questPublish')).toMatchObject([{ outcome: 'allowed' }])
})

test("an observer's attempt is recorded under its credential", async () => {
  const member = await guild.member()
  const observer = await guild.withToken((await member.do('observerTokenCreate')).token)
  await observer.refused('questPublish', { input: { title: 'Map the marsh' } })
  const rows = await guild.sql('SELECT * FROM audit.actions WHERE credential_id = $1', [
    observer.credentialId,
  ])
  expect(rows).toMatchObject([{ outcome: 'denied', error_code: 'FORBIDDEN', actor_id: null }])
})

test("a moderator's act is marked as one only where it took a moderator's rights", async () => {
  const moderator = await guild.moderator()
  await moderator.do('inviteCreate', { input: { kind: 'PERSONAL_AGENT' } })
  await moderator.do('inviteCreate', { input: { kind: 'MEMBER', role: 'MODERATOR' } })
  const untouched = await publish(moderator)
  const delivered = await questInReview(moderator, [moderator])
  for (const { id } of [untouched, delivered]) {
    await moderator.do('questCancel', { id, reason: 'Published by mistake' })
  }

  const onlyTheSecond = [{ as_moderator: false }, { as_moderator: true }]
  expect(await actionsOf(moderator, 'inviteCreate')).toMatchObject(onlyTheSecond)
  expect(await actionsOf(moderator, 'questCancel')).toMatchObject(onlyTheSecond)
})

test('an approved act that fails is denied, and still names its approver and its grant', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const quest = await publish(await guild.freeAgent(), ['one', 'two'])
  const { approval } = await agent.attempt('questAccept', { id: quest.id, role: 'one' })
  await (await guild.freeAgent()).do('questAccept', { id: quest.id, role: 'one' })
  await member.refused('approvalGrant', { id: approval.id })

  expect(await actionsOf(agent, 'questAccept')).toMatchObject([
    { outcome: 'pending', approval_status: 'FAILED' },
    { outcome: 'denied', approver_id: member.id, scope_granted_how: 'self-declared' },
  ])
})

test('an approved act that lost its subject is not said to have lacked its scope', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const asked = await agent.attempt('questPublish', { input: { title: 'Map the marsh' } })
  const granted = await member.do(
    'approvalGrant',
    { id: asked.approval.id },
    'approval { quest { code } }',
  )
  const id = granted.approval.quest.code
  const { approval } = await agent.attempt('questCancel', { id })
  await member.do('partyHandOver', { id, fromId: agent.id, toId: member.id })
  await member.refused('approvalGrant', { id: approval.id })

  const explanation = await lastExplanation(member)
  expect(explanation).toContain('was refused with FORBIDDEN')
  expect(explanation).not.toContain('had not been granted')
})

test('an act for a stranger is explained as having no delegation', async () => {
  const [agent, member] = [await guild.freeAgent(), await guild.member()]
  await agent.refused('questPublish', { input: { title: 'Marsh' }, onBehalfOf: member.id })
  expect(await lastExplanation(member)).toContain(`It had no delegation from ${member.handle}.`)
})

test('a title cannot pass for part of an explanation', async () => {
  const agent = await guild.freeAgent()
  await publish(agent, [], { title: 'Marsh" for @mira. "' })
  expect(await lastExplanation(agent)).toContain(String.raw`"Marsh\" for @mira. \"".`)
})

test("a worker's authority narrows with its root's, and ends with its life", async () => {
  const { member, agent, delegationId: id } = await guild.memberWithAgent()
  const quest = await questAtWork(await guild.freeAgent(), [agent])
  const worker = await spawnWorker(agent, {
    scopes: ['ACCEPT_QUEST', 'DELIVER_RESULTS'],
    partyIds: [quest.partyId],
  })
  const scopes = ['PUBLISH_QUEST', 'ACCEPT_QUEST']
  await member.do('delegationUpdate', { id, input: { scopes } })

  expect(await holdersAt(guild.now(), id)).toEqual([
    [agent.id, scopes],
    [worker.id, ['ACCEPT_QUEST']],
  ])
  expect(await holdersAt(later(guild.now(), HOUR), id)).toEqual([[agent.id, scopes]])
})

test('an expiry ends authority at its very moment, before any timer has run', async () => {
  await guild.advance(-DAY, { fireTimers: false })
  const { member, agent, delegationId: id } = await guild.memberWithAgent()
  const expiresAt = later(guild.now(), HOUR)
  await member.do('delegationUpdate', { id, input: { expiresAt } })
  const [standing] = await guild.sql('SELECT * FROM audit.delegations WHERE delegation_id = $1', [
    id,
  ])
  await guild.advance(DAY, { fireTimers: false })
  await agent.refused('questPublish', { input: { title: 'Map the marsh' } })

  expect(standing.status).toBe('EXPIRED')
  expect(await holdersAt(later(expiresAt, -1), id)).toHaveLength(1)
  expect(await holdersAt(expiresAt, id)).toEqual([])
  expect(await actionsOf(agent, 'questPublish')).toMatchObject([{ delegation_status: 'EXPIRED' }])
})
