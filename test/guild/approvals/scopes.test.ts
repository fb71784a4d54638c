import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { publish } from '../../support/quests.js'
import { readApproval, setTerms } from './asking.js'

const guild = useGuild()

async function askingForMore() {
  const pair = await guild.memberWithAgent({ scopes: ['NEGOTIATE'] })
  const { approval } = await pair.agent.do('delegationRequestScopes', {
    id: pair.delegationId,
    scopes: ['NEGOTIATE', 'PUBLISH_QUEST'],
    reason: 'To find a scout.',
  })
  return { ...pair, approval }
}

async function scopesOf({ member, approval }) {
  return (await readApproval(member, approval, 'delegation { scopes }')).delegation.scopes
}

test('a refusal names the missing scope, who can grant it, and how to ask', async () => {
  const { member, agent } = await guild.memberWithAgent({ scopes: [] })
  const { message } = await agent.refused('questPublish', { input: { title: 'Map the marsh' } })
  for (const part of ['PUBLISH_QUEST', member.handle, 'delegationRequestScopes']) {
    expect(message).toContain(part)
  }
})

test('an agent gets the scopes that it lacks only once its member agrees', async () => {
  const world = await askingForMore()
  const { member, agent, approval } = world
  expect(approval).toMatchObject({
    kind: 'SCOPES',
    summary: `${agent.handle} wants to add PUBLISH_QUEST to its delegation.`,
    reason: 'The agent says: To find a scout.',
  })
  expect(await scopesOf(world)).toEqual(['NEGOTIATE'])

  await member.do('approvalGrant', { id: approval.id })
  expect(await scopesOf(world)).toEqual(['PUBLISH_QUEST', 'NEGOTIATE'])
  expect((await publish(agent)).status).toBe('FORMING_PARTY')
})

test('a denied request changes nothing', async () => {
  const world = await askingForMore()
  await world.member.do('approvalDeny', { id: world.approval.id })
  expect(await scopesOf(world)).toEqual(['NEGOTIATE'])
})

test('granting does not bring back a scope that was taken away since', async () => {
  const world = await askingForMore()
  await setTerms(world, { scopes: [] })
  await world.member.do('approvalGrant', { id: world.approval.id })
  expect(await scopesOf(world)).toEqual(['PUBLISH_QUEST'])
})

test('granting does not resume a paused delegation', async () => {
  const { member, approval, delegationId } = await askingForMore()
  await member.do('delegationPause', { id: delegationId })
  await member.do('approvalGrant', { id: approval.id })
  expect(await readApproval(member, approval, 'delegation { status }')).toEqual({
    delegation: { status: 'PAUSED' },
  })
})

test('a request must name a scope that is lacking, in a delegation that is in force', async () => {
  const { member, agent, delegationId: id } = await askingForMore()
  const codeFor = async (scopes) =>
    (await agent.refused('delegationRequestScopes', { id, scopes })).code

  expect(await codeFor(['NEGOTIATE'])).toBe('INVALID_INPUT')
  await member.do('delegationPause', { id })
  expect(await codeFor(['ACCEPT_QUEST'])).toBe('DELEGATION_INACTIVE')
  await member.do('delegationRevoke', { id })
  await member.do('delegationGrant', { input: { agentId: agent.id } })
  expect(await codeFor(['ACCEPT_QUEST'])).toBe('DELEGATION_INACTIVE')
})
