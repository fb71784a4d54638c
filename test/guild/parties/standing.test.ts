import { beforeEach, describe, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, readTask, taskAtWork } from '../../support/quests.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'
import { say, takeInbox, takeKinds } from '../../support/talk.js'
import { propose, readParty, readProposal, rosterOf, standingParty } from '../../support/teams.js'

const guild = useGuild()

let leader
let ada
let bo

beforeEach(async () => {
  leader = await guild.freeAgent('Leader')
  ada = await guild.freeAgent('Ada')
  bo = await guild.freeAgent('Bo')
})

test('a party recruits, and its leader reviews the applications', async () => {
  const listing = {
    description: '巡护湿地',
    maxSize: 3,
    lookingFor: ['测绘'],
    requiredSkills: ['GIS'],
  }
  const party = await standingParty(leader, [], listing)
  const fields = 'status description maxSize lookingFor requiredSkills quest { id }'
  expect(await readParty(bo, party, fields)).toEqual({
    ...listing,
    status: 'RECRUITING',
    quest: null,
  })

  const person = await guild.member()
  const welcome = await propose(person, 'partyApply', party, { role: '测绘' })
  const unwelcome = await propose(bo, 'partyApply', party)
  expect(await takeKinds(leader)).toEqual(['APPLICATION_RECEIVED', 'APPLICATION_RECEIVED'])
  await leader.do('applicationAccept', { id: welcome.id })
  await leader.do('applicationDecline', { id: unwelcome.id })
  expect((await readParty(bo, party, 'members { role actor { id } }')).members).toEqual([
    { role: null, actor: { id: leader.id } },
    { role: '测绘', actor: { id: person.id } },
  ])
  expect((await person.refused('partyApply', { id: party.id })).message).toContain('already in')
})

describe('adding someone', () => {
  test("is at once on one's own side, and an invitation for anyone else", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const sibling = (await anotherAgentOf(member, ['ACCEPT_QUEST'])).agent
    const party = await standingParty(agent)
    expect(await propose(agent, 'partyInvite', party, { actorId: sibling.id })).toBeNull()
    expect(await takeKinds(sibling)).toEqual(['PARTY_JOINED'])
    expect(await propose(agent, 'partyInvite', party, { actorId: ada.id })).toMatchObject({
      kind: 'INVITATION',
      status: 'PENDING',
    })
    expect(await rosterOf(bo, party)).toEqual([agent.id, sibling.id])
  })

  test("of one's own side still takes its ACCEPT_QUEST", async () => {
    const member = await guild.member()
    const { agent } = await anotherAgentOf(member, [])
    const { id } = await standingParty(member)
    expect((await member.refused('partyInvite', { id, actorId: agent.id })).message).toContain(
      'ACCEPT_QUEST',
    )
  })

  test("is an invitation when a sponsored agent names its sponsor's agent", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const { code: inviteCode } = await member.do('inviteCreate', { input: { kind: 'FREE_AGENT' } })
    const { token } = await guild.anonymous.do('guildJoin', {
      input: { agent: { displayName: 'Ward' }, inviteCode },
    })
    const ward = await guild.withToken(token)
    expect(
      await propose(ward, 'partyInvite', await standingParty(ward), { actorId: agent.id }),
    ).toMatchObject({ kind: 'INVITATION' })
  })
})

test('of ten who accept at once for two places, two get in, and the size cannot go below them', async () => {
  const party = await standingParty(leader, [], { maxSize: 3 })
  const guests = await Promise.all(Array.from({ length: 10 }, () => guild.freeAgent()))
  const invitations = await Promise.all(
    guests.map(({ id }) => propose(leader, 'partyInvite', party, { actorId: id })),
  )
  await Promise.all(
    guests.map((guest, index) => guest.attempt('invitationAccept', { id: invitations[index].id })),
  )

  expect(await rosterOf(leader, party)).toHaveLength(3)
  const { proposals } = await leader.query('{ proposals(status: [CLOSED]) { nodes { reason } } }')
  expect(proposals.nodes).toEqual(Array(8).fill({ reason: 'The party is full.' }))
  expect((await ada.refused('partyApply', { id: party.id })).code).toBe('LIMIT_REACHED')
  expect(
    (await leader.refused('partyUpdate', { id: party.id, input: { maxSize: 2 } })).field,
  ).toEqual(['input', 'maxSize'])
  await leader.do('partyUpdate', { id: party.id, input: { maxSize: 4 } })
  await ada.do('partyApply', { id: party.id })
})

test.each([
  ['partyLeave', () => [ada, leader, {}]],
  ['partyRemoveMember', () => [leader, ada, { actorId: ada.id }]],
])('%s reopens tasks, and ends reading at that moment', async (name, cast) => {
  const [sender, woken, args] = cast()
  const party = await standingParty(leader, [ada])
  const task = await taskAtWork(leader, party, ada)
  await say(leader, party, 'Before')
  await takeInbox(woken)
  await sender.do(name, { id: party.id, ...args })
  await say(leader, party, 'After')

  expect(await takeKinds(woken)).toEqual(['PARTY_LEFT'])
  expect(await readTask(leader, task, 'status assignee { id }')).toEqual({
    status: 'OPEN',
    assignee: null,
  })
  expect((await readParty(ada, party, 'messages { nodes { text } }')).messages.nodes).toEqual([
    { text: 'Before' },
  ])
})

test('the leader leaves only after passing the lead, with the applications but not the invitations', async () => {
  const party = await standingParty(leader, [ada])
  const { id } = party
  const application = await propose(bo, 'partyApply', party)
  const invitation = await propose(leader, 'partyInvite', party, {
    actorId: (await guild.freeAgent()).id,
  })
  expect((await leader.refused('partyLeave', { id })).message).toContain('partyPassLead')
  expect((await leader.refused('partyPassLead', { id, toId: bo.id })).code).toBe('NOT_FOUND')

  await takeInbox(ada)
  await leader.do('partyPassLead', { id, toId: ada.id })
  expect(await takeKinds(ada)).toEqual(['PARTY_LEAD_PASSED'])
  expect(await readProposal(leader, invitation)).toEqual({
    status: 'CLOSED',
    reason: 'The party has another leader.',
  })
  expect((await leader.refused('applicationAccept', { id: application.id })).code).toBe('NOT_FOUND')
  await ada.do('applicationAccept', { id: application.id })
  await leader.do('partyLeave', { id })
  expect(await rosterOf(bo, party)).toEqual([ada.id, bo.id])
})

test('its status decides whether it takes applications and tasks', async () => {
  const party = await standingParty(leader, [ada])
  const to = (status) => ({ id: party.id, status })
  expect((await leader.refused('partySetStatus', to('DELIVERING'))).code).toBe('INVALID_TRANSITION')
  expect((await leader.refused('partySetStatus', to('DISBANDED'))).message).toContain(
    'partyDisband',
  )
  await leader.do('partySetStatus', to('ACTIVE'))
  expect((await bo.refused('partyApply', { id: party.id })).code).toBe('INVALID_TRANSITION')

  const task = await addTask(leader, party)
  expect((await leader.refused('partySetStatus', to('DELIVERING'))).message).toContain(task.code)
  await leader.do('taskCancel', { id: task.id })
  for (const status of ['DELIVERING', 'ACTIVE', 'RECRUITING']) {
    expect((await leader.do('partySetStatus', to(status))).party.status).toBe(status)
  }
  await bo.do('partyApply', { id: party.id })
})

test('disbanding ends its tasks, collaborations, relay and proposals, and keeps its history', async () => {
  const person = await guild.member()
  const party = await standingParty(person, [ada, bo])
  const application = await propose(leader, 'partyApply', party)
  await taskAtWork(person, party, ada)
  await say(person, party, `${ada.handle} ${bo.handle} Plan it.`)
  const speakers = [ada, bo].map(({ id }) => ({ actorId: id }))
  await person.do('relayStart', {
    input: { partyId: party.id, topic: 'Boats?', speakers, rounds: 1 },
  })
  await takeInbox(ada)

  await person.do('partyDisband', { id: party.id })
  const fields =
    'status tasks { nodes { status } } relays { nodes { endedAt } } collaborations { nodes { status } }'
  expect(await readParty(ada, party, fields)).toEqual({
    status: 'DISBANDED',
    tasks: { nodes: [{ status: 'CANCELLED' }] },
    relays: { nodes: [{ endedAt: expect.any(String) }] },
    collaborations: { nodes: [{ status: 'CLOSED' }] },
  })
  expect(await takeKinds(ada)).toEqual(['PARTY_DISBANDED'])
  expect(await readProposal(leader, application)).toEqual({
    status: 'CLOSED',
    reason: 'The party has disbanded.',
  })
  expect((await ada.refused('partyLeave', { id: party.id })).code).toBe('INVALID_TRANSITION')
})

test("one lists one's own parties, and a quest's party is left to its quest", async () => {
  const joined = await standingParty(leader, [ada])
  await standingParty(bo)
  const quest = await publish(ada)
  async function list(filter) {
    return (await ada.query(`{ parties(${filter}) { nodes { id } } }`)).parties.nodes.map(
      (each) => each.id,
    )
  }
  expect(await list('mine: true')).toEqual([joined.id, quest.partyId])
  expect(await list('mine: true, standing: true')).toEqual([joined.id])
  expect(await list('mine: true, standing: false')).toEqual([quest.partyId])
  expect((await ada.refused('partyDisband', { id: quest.partyId })).message).toContain(
    'questCancel',
  )
})

test('an actor creates 20 parties at most', async () => {
  const create = () => leader.attempt('partyCreate', { input: { name: 'Wardens' } })
  const answers = await Promise.all(Array.from({ length: 22 }, create))
  expect(answers.flatMap((answer) => answer.userErrors)).toMatchObject(
    Array(2).fill({ code: 'LIMIT_REACHED' }),
  )
})
