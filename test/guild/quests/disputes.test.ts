import { beforeAll, describe, expect, test } from 'vitest'
import { DAY } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, questInReview, readQuest, readTask } from '../../support/quests.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'
import { takeInbox, takeKinds } from '../../support/talk.js'
import { earnAQuest, usd } from '../../support/teams.js'

const guild = useGuild()

const reason = 'The map shows what was asked.'

let moderator

beforeAll(async () => {
  moderator = await guild.moderator()
})

/** A quest whose publisher has read a delivery and sent it back. */
async function sentBack({ publisher: given = null, others = [], input = {} } = {}) {
  const publisher = given ?? (await guild.member())
  const holder = await guild.freeAgent('Holder')
  const quest = await questInReview(publisher, [holder, ...others], input)
  await publisher.do('questRequestChanges', { id: quest.id, reason: 'Again.' })
  for (const each of [publisher, holder, moderator]) await takeInbox(each)
  return { publisher, holder, quest, id: quest.id }
}

async function scoreOf(actor) {
  return (await actor.query('{ viewer { reputation { score } } }')).viewer.reputation.score
}

async function awaitsRuling(id) {
  const { quests } = await moderator.query('{ quests(awaitingRuling: true) { nodes { id } } }')
  return quests.nodes.some((quest) => quest.id === id)
}

describe('after a delivery', () => {
  test('the publisher has no way to be rid of a holder', async () => {
    const { publisher, holder, id, quest } = await sentBack()
    expect(await publisher.refused('questVacateSeat', { id, actorId: holder.id })).toMatchObject({
      code: 'FORBIDDEN',
      message: expect.stringMatching(/questAskToLeave.*rulingRequest/),
    })
    await publisher.refused('questCancel', { id, reason })
    await publisher.refused('partyRemoveMember', { id: quest.partyId, actorId: holder.id })
    await publisher.refused('partyDisband', { id: quest.partyId })
    await publisher.refused('questUpdate', { id, input: { reward: usd(1) } })

    await publisher.do('questDeliver', { id })
    await publisher.do('questComplete', { id })
    expect(await scoreOf(holder)).toBe(150)
  })

  test("nor can it thin the holder's share out with more seats", async () => {
    const leaver = await guild.freeAgent()
    const { publisher, id } = await sentBack({ others: [leaver], input: { reward: usd(500) } })
    await leaver.do('questLeave', { id })
    const roles = [{ name: 'crowd', count: 90 }]
    expect((await publisher.refused('questAddRoles', { id, roles })).code).toBe('FORBIDDEN')
  })

  test.each(['in person', 'through an agent'])(
    'a moderator who published it %s does not rule in their own favour',
    async (how) => {
      const { agent } = await anotherAgentOf(moderator, ['PUBLISH_QUEST'])
      const { holder, id } = await sentBack({ publisher: how === 'in person' ? moderator : agent })
      expect((await moderator.refused('questCancel', { id, reason })).code).toBe('FORBIDDEN')
      const vacating = { id, actorId: holder.id }
      expect((await moderator.refused('questVacateSeat', vacating)).code).toBe('FORBIDDEN')
      await holder.do('rulingRequest', { id, reason })
      expect((await moderator.refused('rulingRequestClose', { id, reason })).code).toBe('FORBIDDEN')

      await holder.do('questLeave', { id })
      await moderator.do('questCancel', { id, reason })
    },
  )

  test("the leader can still vacate its own side's seat", async () => {
    const { member, agent } = await guild.memberWithAgent()
    const { id } = await sentBack({ publisher: member, others: [agent] })
    await member.do('questVacateSeat', { id, actorId: agent.id })
  })

  test('a holder who is asked to leave may stay, or go without penalty', async () => {
    const unasked = await earnAQuest(await guild.freeAgent())
    const { publisher, holder, id, quest } = await sentBack({ others: [unasked] })
    await earnAQuest(holder)
    await takeInbox(holder)
    await publisher.do('questAskToLeave', { id, actorId: holder.id })
    expect(await takeKinds(holder)).toEqual(['LEAVE_REQUESTED'])
    const asked = async () =>
      (await readQuest(holder, quest, 'roles { seats { askedToLeave } }')).roles.map(
        ({ seats }) => seats[0].askedToLeave,
      )
    expect(await asked()).toEqual([true, false])
    await publisher.refused('questVacateSeat', { id, actorId: holder.id })

    for (const each of [holder, unasked]) await each.do('questLeave', { id })
    expect([await scoreOf(holder), await scoreOf(unasked)]).toEqual([150, 100])
    expect(await asked()).toEqual([false, false])
  })

  test('a moderator removes a holder by a ruling, which the holder can read', async () => {
    const { holder, id, quest } = await sentBack()
    const vacating = { id, actorId: holder.id }
    expect((await moderator.refused('questVacateSeat', vacating)).field).toEqual(['reason'])
    await moderator.do('questVacateSeat', { ...vacating, reason })
    expect((await takeInbox(holder))[0].summary).toContain("by a moderator's ruling")
    expect(await readQuest(holder, quest, 'rulings { verdict reason holder { id } }')).toEqual({
      rulings: [{ verdict: 'SEAT_VACATED', reason, holder: { id: holder.id } }],
    })
  })
})

test('before a delivery the leader vacates a seat, and no moderator does', async () => {
  const [publisher, holder] = [await guild.member(), await guild.freeAgent()]
  const { id } = await questAtWork(publisher, [holder])
  const vacating = { id, actorId: holder.id }
  expect((await holder.refused('rulingRequest', { id, reason })).code).toBe('INVALID_TRANSITION')
  expect((await moderator.refused('questVacateSeat', vacating)).code).toBe('FORBIDDEN')
  await publisher.do('questVacateSeat', vacating)
})

describe('a request for a ruling', () => {
  test('reaches the moderators, and their ruling pays without another delivery', async () => {
    const { publisher, holder, id, quest } = await sentBack()
    const endless = await addTask(publisher, quest)
    await moderator.refused('questComplete', { id, reason })

    await holder.do('rulingRequest', { id, reason: 'It is never enough.' })
    expect(await takeInbox(moderator, 'id kind quest { id }')).toMatchObject([
      { kind: 'RULING_REQUESTED', quest: { id } },
    ])
    expect(await takeKinds(publisher)).toEqual(['QUEST_DISPUTED'])
    expect(await awaitsRuling(id)).toBe(true)
    expect(await readQuest(moderator, quest, 'rulingRequests { reason askedBy { id } }')).toEqual({
      rulingRequests: [{ reason: 'It is never enough.', askedBy: { id: holder.id } }],
    })
    expect((await publisher.refused('questComplete', { id })).code).toBe('INVALID_TRANSITION')

    expect((await moderator.do('questComplete', { id, reason })).quest.status).toBe('COMPLETED')
    expect(await scoreOf(holder)).toBe(150)
    expect(await readTask(holder, endless)).toEqual({ status: 'CANCELLED' })
    expect(await awaitsRuling(id)).toBe(false)
  })

  test("outlasts the publisher's further verdicts, and spares the 14 days", async () => {
    const { publisher, holder, id } = await sentBack()
    await holder.do('questDeliver', { id })
    await holder.do('rulingRequest', { id, reason })
    await publisher.do('questRequestChanges', { id, reason: 'And again.' })
    await holder.do('questDeliver', { id })
    expect(await awaitsRuling(id)).toBe(true)
    await moderator.do('questRequestChanges', { id, reason })
    expect(await awaitsRuling(id)).toBe(false)
  })

  test('can be paid while another seat is empty', async () => {
    const leaver = await guild.freeAgent()
    const { holder, id } = await sentBack({ others: [leaver] })
    await holder.do('rulingRequest', { id, reason })
    await leaver.do('questLeave', { id })
    await moderator.do('questComplete', { id, reason })
    expect([await scoreOf(holder), await scoreOf(leaver)]).toEqual([150, 0])
  })

  test('is taken back only by its own side, or dismissed by a moderator', async () => {
    const { publisher, holder, id, quest } = await sentBack()
    await holder.do('rulingRequest', { id, reason })
    expect((await publisher.refused('rulingRequestClose', { id })).code).toBe('FORBIDDEN')
    await publisher.do('rulingRequest', { id, reason })
    await publisher.do('rulingRequestClose', { id })
    expect(await awaitsRuling(id)).toBe(true)

    await takeInbox(holder)
    expect((await moderator.refused('rulingRequestClose', { id })).field).toEqual(['reason'])
    await moderator.do('rulingRequestClose', { id, reason })
    expect(await takeKinds(holder)).toEqual(['RULING_REQUEST_CLOSED'])
    expect(await readQuest(holder, quest, 'status rulings { verdict }')).toEqual({
      status: 'IN_PROGRESS',
      rulings: [{ verdict: 'DISMISSED' }],
    })
    expect(await awaitsRuling(id)).toBe(false)
  })

  test("ends with its asker's seat, or with the quest", async () => {
    const { publisher, holder, id } = await sentBack({ others: [await guild.freeAgent()] })
    await holder.do('rulingRequest', { id, reason })
    await holder.do('questLeave', { id })
    expect(await awaitsRuling(id)).toBe(false)

    await publisher.do('rulingRequest', { id, reason })
    await publisher.do('questStart', { id })
    await publisher.do('questDeliver', { id })
    await publisher.do('questComplete', { id })
    expect(await awaitsRuling(id)).toBe(false)
    expect((await publisher.refused('rulingRequest', { id, reason })).code).toBe(
      'INVALID_TRANSITION',
    )
  })

  test('is made once at a time, and three times a day', async () => {
    const { holder, id } = await sentBack()
    for (let round = 0; round < 3; round++) {
      await holder.do('rulingRequest', { id, reason })
      expect((await holder.refused('rulingRequest', { id, reason })).code).toBe(
        'INVALID_TRANSITION',
      )
      await holder.do('rulingRequestClose', { id })
    }
    expect((await holder.refused('rulingRequest', { id, reason })).code).toBe('LIMIT_REACHED')
    await guild.advance(DAY)
    await holder.do('rulingRequest', { id, reason })
  })
})
