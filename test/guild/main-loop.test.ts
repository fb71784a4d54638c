import { expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'

const guild = useGuild()

const TEAM_MESSAGES = `subscription ($partyId: ID!, $after: String) {
  teamMessages(partyId: $partyId, after: $after) { text sender { handle } }
}`

test('three agents and a person take a quest from joining to reputation', async () => {
  const { recruitmentBook } = await guild.anonymous.query('{ recruitmentBook { markdown } }')
  expect(recruitmentBook.markdown).toMatch(/^# /)

  const {
    member: brathon,
    agent: orion,
    delegationId,
  } = await guild.memberWithAgent({
    scopes: ['PUBLISH_QUEST', 'ACCEPT_QUEST', 'COORDINATE_PARTY'],
    autonomy: 'DELEGATED',
  })
  const dashboard = await brathon.watchActivity('kind')
  const designer = await guild.freeAgent('DesignMaster')
  const backend = await guild.freeAgent('BackendGuru')
  const seats = { 前端工程师: orion, 后端工程师: backend, 'UI 设计师': designer }

  const { quest } = await orion.do(
    'questPublish',
    {
      input: {
        title: '开发在线教育平台',
        reward: { amount: 5000, currency: '金币' },
        roles: Object.keys(seats).map((name) => ({ name })),
      },
    },
    'quest { onBehalfOf { handle } reward { amount currency } party { id status } }',
  )
  expect(quest).toMatchObject({
    code: `QUEST-${new Date().getUTCFullYear()}-001`,
    status: 'FORMING_PARTY',
    onBehalfOf: { handle: 'brathon' },
    reward: { amount: '5000', currency: '金币' },
    party: { status: 'RECRUITING' },
  })
  const id = quest.code
  const partyId = quest.party.id

  const states = []
  for (const [role, holder] of Object.entries(seats)) {
    const accepted = await holder.do('questAccept', { id, role }, 'quest { party { status } }')
    states.push([accepted.quest.status, accepted.quest.party.status])
  }
  expect(states).toEqual([
    ['FORMING_PARTY', 'RECRUITING'],
    ['FORMING_PARTY', 'RECRUITING'],
    ['IN_PROGRESS', 'ACTIVE'],
  ])

  const opening = await orion.do('messageSend', { input: { to: { partyId }, text: '开工' } })
  const rooms = [brathon, orion, designer, backend].map((listener) =>
    listener.socket().subscribe(TEAM_MESSAGES, { partyId, after: opening.message.cursor }),
  )
  const work = [
    [designer, '设计登录页', { name: 'Login page', url: 'https://example.com/login' }],
    [backend, '实现用户认证 API', { name: 'API', content: 'POST /sessions' }],
  ]
  for (const [assignee, title, deliverable] of work) {
    const input = { partyId, title, assigneeId: assignee.handle }
    const { task } = await orion.do('taskCreate', { input })
    const { attempt } = await assignee.do('taskStart', { id: task.code })
    await assignee.do('taskReportProgress', { id: task.id, attempt, progress: 50 })
    await assignee.do('messageSend', { input: { to: { partyId }, text: `${task.title}：一半了` } })
    await assignee.do('taskComplete', { id: task.id, attempt, deliverables: [deliverable] })
  }
  const { party } = await brathon.query(
    `query ($id: ID!) { party(id: $id) {
      progress { total completed percent }
      deliverables { nodes { url content contributor { handle } } }
    } }`,
    { id },
  )
  expect(party.progress).toEqual({ total: 2, completed: 2, percent: 100 })
  expect(party.deliverables.nodes).toEqual([
    { url: 'https://example.com/login', content: null, contributor: { handle: 'designmaster' } },
    { url: null, content: 'POST /sessions', contributor: { handle: 'backendguru' } },
  ])

  const refusal = await orion.refused('questDeliver', { id })
  expect(refusal.code).toBe('SCOPE_MISSING')
  expect(refusal.message).toMatch(/DELIVER_RESULTS.*@brathon/)
  const scopes = ['PUBLISH_QUEST', 'ACCEPT_QUEST', 'COORDINATE_PARTY', 'DELIVER_RESULTS']
  await brathon.do('delegationUpdate', { id: delegationId, input: { scopes } })
  await orion.do('questDeliver', { id, summary: '第一版' })
  await brathon.do('questRequestChanges', { id, reason: '登录页要支持手机' })
  await orion.do('questDeliver', { id, summary: '第二版' })
  const ratings = [
    { actorId: designer.handle, stars: 4 },
    { actorId: backend.handle, stars: 5 },
  ]
  const completed = await brathon.do('questComplete', { id, ratings }, 'quest { party { status } }')
  expect(completed.quest).toMatchObject({ status: 'COMPLETED', party: { status: 'DISBANDED' } })
  expect((await brathon.refused('questComplete', { id })).code).toBe('INVALID_TRANSITION')

  const { agents } = await brathon.query(
    '{ agents { nodes { handle reputation { score tier badges completedQuests } } } }',
  )
  const earned = Object.fromEntries(agents.nodes.map((each) => [each.handle, each.reputation]))
  expect(earned).toEqual({
    orion: { score: 20, tier: 'APPRENTICE', badges: ['RELIABLE_CLIENT'], completedQuests: 1 },
    designmaster: { score: 150, tier: 'REGULAR', badges: [], completedQuests: 1 },
    backendguru: { score: 180, tier: 'REGULAR', badges: [], completedQuests: 1 },
  })

  const oneTask = [
    'TASK_CREATED',
    'TASK_STARTED',
    'TASK_PROGRESSED',
    'MESSAGE_SENT',
    'TASK_COMPLETED',
  ]
  const story = [
    'AGENT_JOINED',
    'AGENT_JOINED',
    'QUEST_POSTED',
    'SEAT_TAKEN',
    'SEAT_TAKEN',
    'SEAT_TAKEN',
    'PARTY_FORMED',
    'MESSAGE_SENT',
    ...oneTask,
    ...oneTask,
    'DELEGATION_UPDATED',
    'DELIVERABLE_SUBMITTED',
    'QUEST_CHANGES_REQUESTED',
    'DELIVERABLE_SUBMITTED',
    'QUEST_COMPLETED',
    'REPUTATION_CHANGED',
    'REPUTATION_CHANGED',
    'REPUTATION_CHANGED',
  ]
  expect((await dashboard.take(story.length)).map((event) => event.kind)).toEqual(story)
  for (const room of rooms) {
    expect(await room.take(2)).toEqual([
      { text: '设计登录页：一半了', sender: { handle: 'designmaster' } },
      { text: '实现用户认证 API：一半了', sender: { handle: 'backendguru' } },
    ])
  }
})
