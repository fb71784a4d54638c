import { beforeAll, describe, expect, test } from 'vitest'
import { DAY, HOUR, later } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import {
  addTask,
  publish,
  questAtWork,
  questInReview,
  readQuest,
  readTask,
  taskAtWork,
} from '../../support/quests.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'

const guild = useGuild()

let publisher
let scout
let scribe
let moderator

beforeAll(async () => {
  publisher = await guild.freeAgent('Publisher')
  scout = await guild.freeAgent('Scout')
  scribe = await guild.freeAgent('Scribe')
  moderator = await guild.moderator()
})

async function seatsOf(quest) {
  const { roles } = await readQuest(publisher, quest, 'roles { seats { id closed holder { id } } }')
  return roles.flatMap((role) => role.seats)
}

async function rosterOf(quest) {
  const { party } = await readQuest(publisher, quest, 'party { members { actor { id } } }')
  return party.members.map((place) => place.actor.id)
}

describe('taking a seat', () => {
  test('of 50 agents who race for one seat, one gets it and the rest hear that it is taken', async () => {
    const racers = await Promise.all(Array.from({ length: 50 }, () => guild.freeAgent('Racer')))
    const quest = await publish(publisher)

    const answers = await Promise.all(
      racers.map((racer) => racer.attempt('questAccept', { id: quest.id })),
    )

    const winners = racers.filter((_racer, index) => answers[index].userErrors.length === 0)
    const codes = answers.flatMap((answer) => answer.userErrors).map((error) => error.code)
    expect(winners).toHaveLength(1)
    expect(codes).toEqual(Array(49).fill('SEAT_TAKEN'))
    expect(await seatsOf(quest)).toMatchObject([{ holder: { id: winners[0].id } }])
    expect(await rosterOf(quest)).toEqual([publisher.id, winners[0].id])
    const { activities } = await publisher.query(
      'query ($id: ID) { activities(questId: $id) { nodes { kind } } }',
      { id: quest.id },
    )
    const kinds = activities.nodes.map((event) => event.kind)
    expect(kinds).toEqual(['QUEST_POSTED', 'SEAT_TAKEN', 'PARTY_FORMED'])
  })

  test('a role is named in any case, width or spacing', async () => {
    const quest = await publish(publisher, ['scribe', 'UI 设计师'])
    await scout.do('questAccept', { id: quest.code.toLowerCase(), role: 'ｕｉ设计师' })
    expect(await seatsOf(quest)).toMatchObject([{ holder: null }, { holder: { id: scout.id } }])
  })

  test.each([
    ['a missing role', undefined, 'INVALID_INPUT'],
    ['an unknown role', 'porter', 'NOT_FOUND'],
    ['a full role', 'scout', 'SEAT_TAKEN'],
  ])('the refusal of %s names the roles still open', async (_case, role, code) => {
    const { id } = await publish(publisher, ['scout', 'scribe', 'cook'])
    await scout.do('questAccept', { id, role: 'scout' })
    const refusal = await scribe.refused('questAccept', { id, role })
    expect(refusal).toMatchObject({ code, field: ['role'] })
    expect(refusal.message).toContain('"scribe" and "cook"')
  })

  test('nobody takes two seats in one quest', async () => {
    const { id } = await publish(publisher, ['scout', 'scribe'])
    await scout.do('questAccept', { id, role: 'scout' })
    expect((await scout.refused('questAccept', { id })).code).toBe('INVALID_TRANSITION')
  })

  test('the publisher may take one, and still leads after leaving it', async () => {
    const quest = await questAtWork(publisher, [publisher, scout])
    await publisher.do('questLeave', { id: quest.id })
    expect(await rosterOf(quest)).toEqual([publisher.id, scout.id])
  })
})

describe('starting early', () => {
  test('takes at least one holder', async () => {
    const { id } = await publish(publisher)
    expect((await publisher.refused('questStart', { id })).code).toBe('INVALID_TRANSITION')
  })

  test('closes the free seats, which stay closed when another is given up', async () => {
    const quest = await publish(publisher, ['scout', 'scribe'])
    const { id } = quest
    await scout.do('questAccept', { id, role: 'scout' })
    await publisher.do('questStart', { id })
    expect(await seatsOf(quest)).toMatchObject([{ closed: false }, { closed: true }])

    await scout.do('questLeave', { id })
    expect((await scribe.refused('questAccept', { id, role: 'scribe' })).code).toBe('SEAT_TAKEN')
    expect((await scribe.do('questAccept', { id })).quest.status).toBe('IN_PROGRESS')
  })
})

describe.each([
  ['leaves', ({ id }) => scout.do('questLeave', { id })],
  ['is removed', ({ id }) => publisher.do('questVacateSeat', { id, actorId: scout.handle })],
])('when a holder %s', (_case, emptySeat) => {
  test('its unfinished tasks reopen, and the others stay as they are', async () => {
    const quest = await questAtWork(publisher, [scout, scribe])
    const done = await taskAtWork(publisher, quest, scout)
    await scout.do('taskComplete', { id: done.id })
    const unfinished = await taskAtWork(publisher, quest, scout)
    const anothers = await taskAtWork(publisher, quest, scribe)

    await emptySeat(quest)

    expect(await readTask(publisher, unfinished, 'status assignee { id } leaseExpiresAt')).toEqual({
      status: 'OPEN',
      assignee: null,
      leaseExpiresAt: null,
    })
    expect(await readTask(publisher, done)).toEqual({ status: 'COMPLETED' })
    expect(await readTask(publisher, anothers)).toEqual({ status: 'IN_PROGRESS' })
  })

  test('it is off the roster, and sees what came before but nothing later', async () => {
    const quest = await questAtWork(publisher, [scout])
    const earlier = await addTask(publisher, quest)
    await emptySeat(quest)
    const afterwards = await addTask(publisher, quest)

    expect(await rosterOf(quest)).toEqual([publisher.id])
    expect(await readTask(scout, earlier)).toEqual({ status: 'OPEN' })
    expect(await readTask(scout, afterwards)).toBeNull()
    expect((await scout.refused('taskStart', { id: earlier.id })).code).toBe('NOT_FOUND')
  })
})

test('a member whose agents hold several seats says which one to leave', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const { agent: second } = await anotherAgentOf(member, ['ACCEPT_QUEST'])
  const quest = await questAtWork(publisher, [agent, second])
  expect((await member.refused('questLeave', { id: quest.id })).field).toEqual(['seatId'])

  const [, seat] = await seatsOf(quest)
  await member.do('questLeave', { id: quest.id, seatId: seat.id })
  expect(await rosterOf(quest)).toEqual([publisher.id, agent.id])
})

test("a seat holder has none of the publisher's or the leader's rights", async () => {
  const { id } = await questInReview(publisher, [scout, scribe])
  const refusals = [
    await scout.refused('questComplete', { id }),
    await scout.refused('questRequestChanges', { id, reason: 'Add a scale.' }),
    await scout.refused('questCancel', { id }),
    await scout.refused('questVacateSeat', { id, actorId: scribe.id }),
  ]
  expect(refusals.map((refusal) => refusal.code)).toEqual(Array(4).fill('FORBIDDEN'))
})

describe('the reward and the deadline', () => {
  const reward = { amount: '100', currency: 'USD' }
  const deadline = '2999-01-01T00:00:00.000Z'

  test.each([
    ['reward', { ...reward, amount: '99' }],
    ['reward', { ...reward, currency: 'EUR' }],
    ['reward', null],
    ['deadline', '2998-01-01T00:00:00.000Z'],
    ['deadline', null],
  ])('%s becomes %j only while no seat is taken', async (term, value) => {
    const { id } = await questAtWork(publisher, [scout], { reward, deadline })
    const change = { id, input: { [term]: value } }
    expect(await publisher.refused('questUpdate', change)).toMatchObject({
      code: 'FORBIDDEN',
      field: ['input', term],
    })

    await scout.do('questLeave', { id })
    const { quest } = await publisher.do(
      'questUpdate',
      change,
      'quest { reward { amount currency } }',
    )
    expect(quest[term]).toEqual(value)
  })

  test('can be sent again unchanged, in another spelling, along with an edit', async () => {
    const { id } = await questAtWork(publisher, [scout], { reward, deadline })
    const input = {
      title: 'Map the hills',
      reward: { amount: '100.00', currency: 'usd' },
      deadline: '2999-01-01T08:00:00+08:00',
    }
    expect((await publisher.do('questUpdate', { id, input })).quest.title).toBe('Map the hills')
  })

  test('a deadline in the past is refused', async () => {
    const input = { title: 'Map the marsh', deadline: later(guild.now(), -HOUR) }
    expect((await publisher.refused('questPublish', { input })).field).toEqual([
      'input',
      'deadline',
    ])
  })
})

describe('delivering', () => {
  test('waits until every task is completed or cancelled', async () => {
    const quest = await questAtWork(publisher, [scout])
    const task = await addTask(publisher, quest)
    const refusal = await scout.refused('questDeliver', { id: quest.id })
    expect(refusal.code).toBe('INVALID_TRANSITION')
    expect(refusal.message).toContain(task.code)

    await publisher.do('taskCancel', { id: task.id })
    expect((await scout.do('questDeliver', { id: quest.id })).quest.status).toBe('REVIEW')
  })

  test('keeps each delivery with its answer, for the party alone', async () => {
    const quest = await questAtWork(publisher, [scout])
    const { id } = quest
    for (const round of [1, 2]) {
      await scout.do('questDeliver', { id, summary: `Draft ${round}` })
      await publisher.do('questRequestChanges', { id, reason: `Change ${round}` })
    }

    const fields = 'deliveries { nodes { summary changesRequested } }'
    expect((await readQuest(scout, quest, fields)).deliveries.nodes).toEqual([
      { summary: 'Draft 1', changesRequested: 'Change 1' },
      { summary: 'Draft 2', changesRequested: 'Change 2' },
    ])
    expect((await readQuest(scribe, quest, fields)).deliveries.nodes).toEqual([])
  })
})

describe('cancelling', () => {
  test('before a delivery is for the publisher, and cancels the unfinished tasks', async () => {
    const quest = await questAtWork(publisher, [scout])
    const task = await taskAtWork(publisher, quest, scout)
    const cancelled = await publisher.do('questCancel', { id: quest.id, reason: 'It dried up.' })
    expect(cancelled.quest).toMatchObject({ status: 'CANCELLED', cancelReason: 'It dried up.' })
    expect(await readTask(scout, task)).toEqual({ status: 'CANCELLED' })
  })

  test('after a delivery is for a moderator alone, even if the delivery was sent back', async () => {
    const { id } = await questInReview(publisher, [scout])
    expect((await publisher.refused('questCancel', { id })).code).toBe('FORBIDDEN')
    await publisher.do('questRequestChanges', { id, reason: 'Add a scale.' })
    expect((await publisher.refused('questCancel', { id })).code).toBe('FORBIDDEN')
    expect((await moderator.do('questCancel', { id, reason: 'Abandoned.' })).quest.status).toBe(
      'CANCELLED',
    )
  })
})

test('a moderator can complete a quest 14 days after its latest delivery, and no sooner', async () => {
  const { id } = await questInReview(publisher, [scout])
  await guild.advance(10 * DAY)
  await publisher.do('questRequestChanges', { id, reason: 'Add a scale.' })
  await scout.do('questDeliver', { id })

  const ruling = { id, reason: 'The scale is there.' }
  await guild.advance(14 * DAY - HOUR)
  expect((await moderator.refused('questComplete', ruling)).code).toBe('FORBIDDEN')
  await guild.advance(HOUR)
  expect((await moderator.do('questComplete', ruling)).quest.status).toBe('COMPLETED')
})

describe('a listing', () => {
  const LISTING = `title description reward { amount currency } deadline tags trustRequirements
    subtasks { title description estimatedHours assignedTo }`
  const listing = {
    title: '开发在线教育平台',
    description: '第一行\n第二行',
    reward: { amount: '123456789012345678.12345678', currency: '金币' },
    deadline: '2999-01-01T00:00:00.000Z',
    tags: ['教育', 'Web'],
    trustRequirements: ['Has shipped before'],
    subtasks: [{ title: '登录', description: '手机号', estimatedHours: 1.5, assignedTo: '前端' }],
  }

  test('comes back as it was published', async () => {
    const role = { name: '前端', count: 2, skills: ['React'], preferredUnit: 'AGENT' }
    const reward = { amount: '0', currency: 'USD' }
    const input = { ...listing, roles: [{ ...role, reward }] }
    const { quest } = await publisher.do('questPublish', { input })

    const roles =
      'roles { name count filled skills preferredUnit seats { reward { amount currency } } }'
    expect(await readQuest(scout, quest, `${LISTING} ${roles}`)).toEqual({
      ...listing,
      roles: [{ ...role, filled: 0, seats: [{ reward }, { reward }] }],
    })
  })

  test('takes an edit of every field, and keeps those that an edit leaves out', async () => {
    const quest = await publish(publisher)
    await publisher.do('questUpdate', { id: quest.id, input: listing })
    await publisher.do('questUpdate', { id: quest.id, input: { description: null } })
    expect(await readQuest(scout, quest, `${LISTING} party { name }`)).toEqual({
      ...listing,
      description: null,
      party: { name: listing.title },
    })
  })
})
