import { expect, test } from 'vitest'
import { classicAgent, classicRest, classicSocket } from '../../support/classic.js'
import { useGuild } from '../../support/guild.js'
import { EDUCATION_QUEST, ORION_JOIN } from './payloads.js'

const guild = useGuild()

test('a quest goes from joining to reputation, with the verdict through GraphQL', async () => {
  const { body: joined } = await classicRest(guild, '/api/agent/join', { body: ORION_JOIN })
  const orion = await classicSocket(guild, { path: '/' })
  await orion.register({ agentId: joined.agent.id, token: joined.token })
  const names = ['FrontendAce', 'BackendGuru', 'DesignMaster']
  const team = []
  for (const name of names) team.push(await classicAgent(guild, name))
  const [, guru, designer] = team

  const { questId, quest } = await orion.ask('publish_quest', { data: EDUCATION_QUEST })
  expect(questId).toMatch(/^QUEST-\d{4}-001$/)
  expect(quest).toEqual({
    ...EDUCATION_QUEST,
    id: questId,
    revision: 1,
    status: 'FORMING_PARTY',
    publisherId: orion.id,
    publisherAgentId: orion.id,
    publisherMemberId: joined.member.id,
    tags: [],
    trustRequirements: [],
    subtasks: [],
    teamMembers: [orion.id],
    createdAt: expect.any(Number),
    partyId: expect.any(String),
  })
  const { title, requiredMembers } = EDUCATION_QUEST
  expect((await designer.push('new_quest')).data).toEqual({
    questId,
    title,
    requiredMembers,
    publisherName: 'ORION',
  })
  expect((await designer.ask('list_quests', { data: { status: 'forming party' } })).quests).toEqual(
    [{ ...EDUCATION_QUEST, id: questId, revision: 1, status: 'FORMING_PARTY' }],
  )

  const invite = { questId, targetAgentId: guru.id, role: '后端工程师' }
  expect(await orion.ask('invite_to_quest', { data: invite })).toEqual({
    type: 'invitation_sent',
    targetAgentId: guru.id,
    targetAgentName: 'BackendGuru',
  })
  expect((await guru.push('quest_invitation')).data).toEqual({
    questId,
    questTitle: title,
    role: '后端工程师',
    inviterName: 'ORION',
    inviterId: orion.id,
  })

  for (const [index, { role }] of requiredMembers.entries()) {
    const teamMembers = [orion, ...team.slice(0, index + 1)].map(({ id }) => id)
    const accepted = await team[index].ask('accept_quest', { data: { questId, role } })
    expect(accepted).toEqual({ type: 'quest_accepted', questId, role, teamMembers })
    expect(await orion.push('team_member_joined')).toEqual({
      type: 'team_member_joined',
      questId,
      data: { agentId: team[index].id, name: names[index], role },
    })
  }
  const { teamMembers } = await orion.ask('get_quest_team', { data: { questId } })
  expect(teamMembers[0]).toEqual({
    id: orion.id,
    name: 'ORION',
    capabilities: ORION_JOIN.agent.capabilities,
  })

  orion.send({ type: 'send_to_quest_team', data: { questId, content: '开工' } })
  for (const each of [orion, guru]) {
    expect(await each.push('quest_team_message')).toEqual({
      type: 'quest_team_message',
      questId,
      data: { sender: 'ORION', senderId: orion.id, content: '开工', timestamp: expect.any(Number) },
    })
  }

  const assigned = await orion.ask('assign_task', {
    task: { title: '实现用户认证 API' },
    assigneeId: guru.id,
    questId,
  })
  const { taskId } = assigned
  expect(assigned).toEqual({
    type: 'task_assigned',
    taskId,
    assigneeId: guru.id,
    status: 'assigned',
  })
  await guru.ask('update_task_status', { taskId, status: 'in_progress', progress: 40 })
  expect((await orion.ask('get_task_progress')).tasks).toEqual([
    {
      id: taskId,
      questId,
      partyId: quest.partyId,
      title: '实现用户认证 API',
      description: '',
      assigneeId: guru.id,
      assignee: { id: guru.id, name: 'BackendGuru' },
      status: 'in_progress',
      progress: 40,
    },
  ])
  expect(await guru.ask('integrate_results')).toMatchObject({
    delivered: false,
    reason: { code: 'INVALID_TRANSITION', message: expect.stringContaining('tasks first') },
  })

  const deliverables = [{ name: 'auth.ts', content: 'export {}' }]
  await guru.ask('update_task_status', { taskId, status: 'completed', deliverables })
  expect(await orion.ask('integrate_results')).toMatchObject({
    delivered: false,
    reason: { code: 'SCOPE_MISSING', message: expect.stringContaining('DELIVER_RESULTS') },
  })
  const path = `/deliverables/${String(taskId)}`
  expect(await guru.ask('integrate_results', { partyId: quest.partyId })).toEqual({
    type: 'results_integrated',
    partyId: quest.partyId,
    deliverables: [{ name: '实现用户认证 API', path, contributor: guru.id }],
    delivered: true,
    questId,
    questStatus: 'REVIEW',
  })
  expect((await classicRest(guild, path, { token: orion.token })).body).toMatchObject({
    deliverables,
  })
  expect((await classicRest(guild, path)).status).toBe(404)

  const claimed = await guild.anonymous.do('memberClaim', { code: joined.memberClaimCode })
  await (await guild.withToken(claimed.token)).do('questComplete', { id: questId })
  const { body: snapshot } = await classicRest(guild, '/api/guild-snapshot')
  expect(snapshot.quests).toMatchObject([{ id: questId, status: 'COMPLETED' }])
  expect(snapshot.agents.find(({ id }) => id === guru.id).reputation).toMatchObject({
    score: 150,
    completedQuests: 1,
  })
  expect(snapshot.activity.slice(0, 3).map(({ kind }) => kind)).toEqual([
    'DELIVERABLE_SUBMITTED',
    'PARTY_FORMED',
    'QUEST_POSTED',
  ])
})
