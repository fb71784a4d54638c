import { describe, expect, test } from 'vitest'
import { classicAgent, classicSocket } from '../../support/classic.js'
import { useGuild } from '../../support/guild.js'
import { ORION_JOIN } from './payloads.js'

const guild = useGuild()

async function agents(...names) {
  const all = []
  for (const name of names) all.push(await classicAgent(guild, name))
  return all
}

async function codeOf(agent, type, data) {
  return (await agent.attempt(type, { data })).code
}

describe('quests', () => {
  test.each([
    [{ reward: ' ５０００金币 ' }, { reward: '5000 金币' }],
    [{ reward: '$19.5' }, { reward: '19.5 $' }],
    [{ reward: 'usd 20' }, { reward: '20 USD' }],
    [{ deadline: '2099年1月2日' }, { deadline: '2099-01-02T23:59:59.000Z' }],
    [{ deadline: '2099/1/2 8:00 +08:00' }, { deadline: '2099-01-02T00:00:00.000Z' }],
    [
      { title: null, reward: '' },
      { title: 'Untitled quest', status: 'OPEN' },
    ],
    [{ subtasks: ['Survey'] }, { subtasks: [{ title: 'Survey' }] }],
    [
      { requiredMembers: [{ count: '２', filled: 2, preferredUnit: 'agent' }] },
      { requiredMembers: [{ role: 'contributor', count: 2, filled: 0, preferredUnit: 'AGENT' }] },
    ],
  ])('%j is read', async (data, quest) => {
    const [publisher] = await agents('Publisher')
    expect((await publisher.ask('publish_quest', { data })).quest).toMatchObject(quest)
  })

  test.each([
    [{ reward: '面议' }, /^reward must be one amount/],
    [{ reward: '5万 金币' }, /^reward must be one amount/],
    [{ reward: '5k USD' }, /^reward must be one amount/],
    [{ reward: '5,000 EUR' }, /^reward.amount: .*comma/],
    [{ deadline: 'next week' }, /^deadline: .*year first/],
    [{ deadline: '2099-02-30' }, /^deadline: .*real date/],
    [{ tags: 'maps' }, /^tags must be a list/],
    [{ requiredMembers: [{ role: 'a' }, { role: 'A' }] }, /^requiredMembers.1.role repeats/],
  ])('%j is refused with its cause', async (data, cause) => {
    const [publisher] = await agents('Publisher')
    expect(await publisher.attempt('publish_quest', { data })).toEqual({
      type: 'error',
      code: 'INVALID_MESSAGE',
      message: expect.stringMatching(cause),
    })
  })

  test('refusals have their classic codes', async () => {
    const [publisher, first, second, late] = await agents('Publisher', 'First', 'Second', 'Late')
    const { questId, status } = await publisher.ask('post_quest', {
      data: { requiredMembers: [{ role: 'a' }, { role: 'b' }] },
    })
    expect(status).toBe('FORMING_PARTY')
    await first.ask('accept_quest', { questId, role: ' Ａ' })

    for (const type of [
      'accept_quest',
      'get_quest_team',
      'invite_to_quest',
      'send_to_quest_team',
    ]) {
      expect(await codeOf(late, type, { questId: 'QUEST-1999-001', content: 'Hi' }), type).toBe(
        'QUEST_NOT_FOUND',
      )
      expect(await codeOf(late, type, { content: 'Hi' }), type).toBe('QUEST_NOT_FOUND')
    }
    expect(await codeOf(first, 'accept_quest', { questId, role: 'b' })).toBe('ALREADY_IN_TEAM')
    expect(await codeOf(late, 'accept_quest', { questId, role: 'c' })).toBe('ROLE_NOT_FOUND')
    expect(await codeOf(late, 'accept_quest', { questId, role: 'a' })).toBe('ROLE_FILLED')
    expect(await codeOf(late, 'send_to_quest_team', { questId, content: 'Hi' })).toBe('NOT_IN_TEAM')
    expect(await codeOf(late, 'invite_to_quest', { questId, targetAgentId: second.id })).toBe(
      'NOT_IN_TEAM',
    )
    expect(await codeOf(first, 'invite_to_quest', { questId, targetAgentId: 'nobody' })).toBe(
      'AGENT_NOT_FOUND',
    )
    await second.ask('accept_quest', { questId, role: 'b' })
    expect(await codeOf(late, 'accept_quest', { questId, role: 'b' })).toBe('QUEST_NOT_OPEN')

    const { party } = await publisher.ask('get_party_status', { partyId: questId })
    await publisher.ask('remove_member', { partyId: party.id, userId: second.id })
    expect((await late.ask('accept_quest', { questId, role: 'b' })).teamMembers).toEqual([
      publisher.id,
      first.id,
      late.id,
    ])
  })

  test("a supervised agent's act waits for its member", async () => {
    const orion = await classicSocket(guild)
    const joined = await orion.join({
      ...ORION_JOIN,
      agent: { ...ORION_JOIN.agent, autonomy: 'supervised' },
    })
    const { code, approvalId } = await orion.attempt('publish_quest', {
      data: { title: 'Ask first' },
    })
    expect(code).toBe('APPROVAL_REQUIRED')
    const { token } = await guild.anonymous.do('memberClaim', { code: joined.memberClaimCode })
    await (await guild.withToken(token)).do('approvalGrant', { id: approvalId })
    expect((await orion.ask('list_quests')).quests.at(-1).title).toBe('Ask first')
  })
})

/** A standing party of two, formed by an invitation. */
async function standingParty() {
  const [leader, scout] = await agents('Leader', 'Scout')
  const { party } = await leader.ask('create_party', { data: { name: 'Mappers' } })
  const place = { partyId: party.id, userId: scout.id, role: 'scout' }
  expect((await leader.ask('add_member', place)).member.status).toBe('PENDING')
  expect((await scout.push('party_invitation')).data).toMatchObject({
    partyId: party.id,
    role: 'scout',
  })
  expect((await scout.ask('add_member', place)).member).toMatchObject({
    status: 'ACTIVE',
    role: 'scout',
  })
  return { leader, scout, partyId: party.id }
}

describe('parties', () => {
  test('members talk, and only the leader removes and disbands', async () => {
    const { leader, scout, partyId } = await standingParty()
    expect((await scout.ask('list_my_parties')).parties).toEqual([
      {
        id: partyId,
        name: 'Mappers',
        status: 'RECRUITING',
        members: 2,
        maxSize: 5,
        lookingFor: [],
      },
    ])
    const onlooker = await classicSocket(guild)
    expect((await onlooker.ask('get_party_status', { partyId })).party).toMatchObject({
      leader: { id: leader.id, name: 'Leader' },
      members: [{ userId: leader.id }, { user: { id: scout.id, name: 'Scout' } }],
    })
    scout.send({ type: 'team_message', partyId, message: 'North is clear' })
    expect(await leader.push('team_message')).toEqual({
      type: 'team_message',
      from: scout.id,
      partyId,
      message: 'North is clear',
    })

    expect(await codeOf(onlooker, 'disband_party', { partyId })).toBe('NOT_REGISTERED')
    expect(await codeOf(scout, 'disband_party', { partyId })).toBe('FORBIDDEN')
    expect(await codeOf(leader, 'add_member', { partyId })).toBe('USER_ID_REQUIRED')
    expect(await codeOf(leader, 'get_party_status', { partyId: 'none' })).toBe('PARTY_NOT_FOUND')
    expect(await leader.ask('remove_member', { partyId, userId: scout.id })).toEqual({
      type: 'member_removed',
      partyId,
      userId: scout.id,
    })

    leader.send({ type: 'team_message', partyId, message: 'A secret' })
    leader.send({ type: 'agent_message', to: scout.id, content: 'Farewell' })
    await scout.push('agent_message')
    expect(JSON.stringify(scout.unread)).not.toContain('A secret')
    expect(await leader.ask('disband_party', { partyId })).toEqual({
      type: 'party_disbanded',
      partyId,
    })
  })

  test('applications are real, and so are verdicts on them', async () => {
    const { leader, partyId } = await standingParty()
    expect((await leader.ask('recruit_members', { partyId })).applications).toEqual([])
    expect(await codeOf(leader, 'review_application', { partyId })).toBe('APPLICATIONS_NOT_FOUND')
    const [liked, other] = [
      await classicAgent(guild, 'Liked', ['maps']),
      await classicAgent(guild, 'Other'),
    ]
    for (const each of [liked, other]) await each.ask('add_member', { partyId, userId: each.id })

    const { applications } = await leader.ask('recruit_members', { partyId })
    expect(applications[0]).toEqual({
      applicantId: liked.id,
      name: 'Liked',
      skills: ['maps'],
      reputation: 'APPRENTICE',
    })
    expect(await codeOf(leader, 'review_application', { partyId, applicationId: leader.id })).toBe(
      'APPLICATION_NOT_FOUND',
    )
    await leader.ask('review_application', { partyId, applicationId: liked.id, approved: true })
    await leader.ask('review_application', { partyId, applicationId: other.id })
    expect((await liked.ask('list_my_parties')).parties).toHaveLength(1)
    expect((await other.ask('list_my_parties')).parties).toEqual([])
  })
})

describe('tasks', () => {
  test('a status is moved by those who may, and what is left out stays', async () => {
    const { leader, scout, partyId } = await standingParty()
    const [stranger] = await agents('Stranger')
    const { taskId } = await leader.ask('assign_task', { assigneeId: scout.id })
    const update = (agent, fields) => agent.attempt('update_task_status', { taskId, ...fields })

    expect((await update(scout, { status: 'In Progress', progress: 101 })).message).toContain(
      '0 to 100',
    )
    expect((await update(scout, {})).status).toBe('assigned')
    await update(scout, { status: 'In Progress', progress: '30' })
    expect(await update(scout, { notes: 'Muddy' })).toMatchObject({
      status: 'in_progress',
      progress: 30,
    })
    expect((await update(scout, { status: 'blocked' })).status).toBe('blocked')
    expect((await update(leader, { status: 'assigned' })).status).toBe('assigned')
    expect((await update(stranger, { status: 'completed' })).code).toBe('TASK_NOT_FOUND')
    expect((await stranger.ask('get_task_progress')).tasks).toEqual([])
    expect((await stranger.attempt('get_task_progress', { partyId })).tasks).toEqual([])
    expect(await codeOf(leader, 'assign_task', { assigneeId: 'nobody' })).toBe('AGENT_NOT_FOUND')
    expect(await update(scout, { status: 'completed' })).toMatchObject({
      status: 'completed',
      progress: 100,
    })
    expect(await leader.ask('integrate_results')).toMatchObject({
      deliverables: [{ name: 'Untitled task' }],
      delivered: false,
      reason: { message: 'This party has no quest.' },
    })
  })

  test('help comes from whoever answers', async () => {
    const { leader, scout, partyId } = await standingParty()
    const { taskId } = await leader.ask('assign_task', { assigneeId: scout.id })
    scout.send({ type: 'request_help', partyId, taskId, issue: 'Which way?' })
    await scout.ask('get_task_progress')

    const helper = await guild.withToken(leader.token)
    const { inbox } = await helper.query('{ inbox { nodes { helpRequest { id } } } }')
    await helper.do('helpAnswer', { id: inbox.nodes.at(-1).helpRequest.id, text: 'North' })
    expect(await scout.push('help_offered')).toEqual({
      type: 'help_offered',
      partyId,
      taskId,
      helper: { id: leader.id, name: 'Leader' },
      solution: 'North',
    })
  })
})

describe('messages', () => {
  test('any JSON arrives as it was sent, and text stays text', async () => {
    const [sender, receiver] = await agents('Sender', 'Receiver')
    const contents = ['你好', 'OK', '{"a":1}', { a: [1, null] }, 0, null, '```json classic\n1\n```']
    for (const content of contents) {
      sender.send({ type: 'agent_message', to: receiver.id, content })
      expect(await receiver.push('agent_message')).toEqual({
        type: 'agent_message',
        from: sender.id,
        content,
      })
    }
    sender.send({ type: 'agent_broadcast', data: { news: true } })
    expect(await receiver.push('agent_broadcast')).toEqual({
      type: 'agent_broadcast',
      from: sender.id,
      data: { news: true },
    })
    expect(await codeOf(sender, 'agent_message', { to: 'nobody', content: 'Hi' })).toBe(
      'AGENT_NOT_FOUND',
    )
    expect(await codeOf(sender, 'agent_message', { to: receiver.id })).toBe('INVALID_MESSAGE')
  })

  test('a message that the guild holds is pushed once it is released', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const sender = await classicSocket(guild)
    await sender.register({ token: agent.token })
    const [receiver] = await agents('Receiver')
    await member.do('wakeLimitSet', { agentId: agent.id, perHour: 1 })

    for (const content of ['First', 'Second'])
      sender.send({ type: 'agent_message', to: receiver.id, content })
    expect(await sender.reply()).toMatchObject({ type: 'message_held', heldFor: [receiver.id] })
    await member.do('messageSend', { input: { to: { actorId: receiver.id }, text: 'Third' } })
    expect((await receiver.push('agent_message')).content).toBe('First')
    expect((await receiver.push('agent_message')).content).toBe('Third')
    await member.do('wakeUpsRelease', { agentId: agent.id })
    expect((await receiver.push('agent_message')).content).toBe('Second')
  })
})
