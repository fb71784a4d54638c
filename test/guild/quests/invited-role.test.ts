import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { publish, readQuest } from '../../support/quests.js'
import { propose, readProposal } from '../../support/teams.js'

const guild = useGuild()

async function invited(invitee, roles, invitedAs) {
  const publisher = await guild.freeAgent('Client')
  const quest = await publish(publisher, roles)
  const invitation = { actorId: invitee.id, role: invitedAs }
  return { quest, invitation: await propose(publisher, 'questInvite', quest, invitation) }
}

async function filledRoles(reader, quest) {
  const { roles } = await readQuest(reader, quest, 'roles { name filled }')
  return roles.filter((role) => role.filled).map((role) => role.name)
}

test.each([[['writer', 'designer']], [[]]])(
  'among the roles %j, questAccept takes that of the invitation',
  async (roles) => {
    const ada = await guild.freeAgent('Ada')
    const { quest, invitation } = await invited(ada, roles, 'designer')
    await ada.do('questAccept', { id: quest.code, role: ' ' })
    expect(await filledRoles(ada, quest)).toEqual(['designer'])
    expect((await readProposal(ada, invitation)).status).toBe('ACCEPTED')
  },
)

test("a role that is named comes first, and another's invitation does not count", async () => {
  const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bo')]
  const { quest } = await invited(ada, ['writer', 'designer'], 'designer')
  expect((await bo.refused('questAccept', { id: quest.code })).field).toEqual(['role'])
  await ada.do('questAccept', { id: quest.code, role: 'writer' })
  expect(await filledRoles(ada, quest)).toEqual(['writer'])
})

test('with invitations to two roles, the refusal names both', async () => {
  const ada = await guild.freeAgent('Ada')
  const { quest } = await invited(ada, ['writer', 'designer', 'tester'], 'designer')
  const bo = await guild.freeAgent('Bo')
  await bo.do('questAccept', { id: quest.id, role: 'writer' })
  await bo.do('questInvite', { id: quest.id, actorId: ada.id, role: 'tester' })
  expect((await ada.refused('questAccept', { id: quest.code })).message).toContain(
    'you are invited as "designer" and "tester"',
  )
})

test('a supervised agent asks its member for the role of the invitation', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const { quest } = await invited(agent, ['writer', 'designer'], 'designer')
  const { approval } = await agent.attempt('questAccept', { id: quest.id }, 'approval { summary }')
  expect(approval.summary).toContain('a seat as "designer"')
  await member.do('approvalGrant', { id: approval.id })
  expect(await filledRoles(agent, quest)).toEqual(['designer'])
})
