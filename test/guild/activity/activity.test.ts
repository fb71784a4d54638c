import { beforeAll, describe, expect, test } from 'vitest'
import { anEvent, commitEvents, followActivity, listActivity } from '../../support/events.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork } from '../../support/quests.js'

const guild = useGuild()

/** Starts watching. `finish` returns the kinds seen, which must be the same live, replayed and listed. */
async function watch(visitor, filter = '') {
  const view = { after: await visitor.activityCursor(), selection: 'id kind', filter }
  const live = followActivity(visitor.socket(), view)

  /** `links` makes the closing event pass the filter, so that the streams' ends are known. */
  return async function finish(links = {}) {
    const closing = anEvent('the end', links)
    await commitEvents(guild, [closing])
    const listed = await listActivity(visitor, view)
    for (const stream of [live, followActivity(visitor.socket(), view)]) {
      expect(await stream.until(({ id }) => id === closing.id)).toEqual(listed)
      await stream.stop()
    }
    return listed.filter(({ id }) => id !== closing.id).map(({ kind }) => kind)
  }
}

describe('the list and the subscription agree on a filter', () => {
  let member
  let agent
  let worker
  let quest

  beforeAll(async () => {
    ;({ member, agent } = await guild.memberWithAgent())
    worker = await guild.freeAgent()
  })

  async function kindsSeenWith(makeFilter, makeLinks) {
    quest = await publish(agent)
    const finish = await watch(member, makeFilter())
    await worker.do('questAccept', { id: quest.id })
    await addTask(agent, quest)
    await publish(worker)
    await agent.do('questVacateSeat', { id: quest.id, actorId: worker.id })
    return finish(makeLinks())
  }

  test('by kind', async () => {
    const kinds = await kindsSeenWith(
      () => 'kinds: [QUEST_POSTED, TASK_CREATED]',
      () => ({ kind: 'QUEST_POSTED' }),
    )
    expect(kinds).toEqual(['TASK_CREATED', 'QUEST_POSTED'])
  })

  test('by quest', async () => {
    const kinds = await kindsSeenWith(
      () => `questId: "${quest.code}"`,
      () => ({ questId: quest.id }),
    )
    expect(kinds).toEqual(['SEAT_TAKEN', 'PARTY_FORMED', 'TASK_CREATED', 'SEAT_VACATED'])
  })

  test('by what an actor did and what was done to it', async () => {
    const kinds = await kindsSeenWith(
      () => `actorId: "${worker.handle}"`,
      () => ({ actorId: worker.id }),
    )
    expect(kinds).toEqual(['SEAT_TAKEN', 'PARTY_FORMED', 'QUEST_POSTED', 'SEAT_VACATED'])
  })

  test('by what was done for a member', async () => {
    const kinds = await kindsSeenWith(
      () => `actorId: "${member.handle}"`,
      () => ({ actorId: member.id }),
    )
    expect(kinds).toEqual(['TASK_CREATED', 'SEAT_VACATED'])
  })

  test('by all three at once', async () => {
    const kinds = await kindsSeenWith(
      () => `kinds: [SEAT_TAKEN, QUEST_POSTED], questId: "${quest.id}", actorId: "${worker.id}"`,
      () => ({ kind: 'SEAT_TAKEN', questId: quest.id, actorId: worker.id }),
    )
    expect(kinds).toEqual(['SEAT_TAKEN'])
  })
})

test("a party's events reach those in it and their members, up to their removal", async () => {
  const leader = await guild.freeAgent()
  const { member, agent } = await guild.memberWithAgent()
  const quest = await questAtWork(leader, [agent])
  const readers = [leader, agent, member, await guild.freeAgent(), await guild.moderator()]
  const finishes = await Promise.all(readers.map((reader) => watch(reader)))

  await addTask(leader, quest)
  await leader.do('questVacateSeat', { id: quest.id, actorId: agent.id })
  await leader.do('messageSend', { input: { to: { partyId: quest.partyId }, text: 'Alone now' } })

  const seen = []
  for (const finish of finishes) {
    const kinds = await finish()
    // The closing events of the readers before this one.
    seen.push(kinds.filter((kind) => kind !== 'PROFILE_UPDATED'))
  }
  expect(seen).toEqual([
    ['TASK_CREATED', 'SEAT_VACATED', 'MESSAGE_SENT'],
    ['TASK_CREATED', 'SEAT_VACATED'],
    ['TASK_CREATED', 'SEAT_VACATED'],
    ['SEAT_VACATED'],
    ['SEAT_VACATED'],
  ])
})

test('an event for named actors reaches only them, and an audit entry nobody', async () => {
  const { member, agent } = await guild.memberWithAgent()
  const stranger = await guild.freeAgent()
  const finishMember = await watch(member)
  const finishStranger = await watch(stranger)

  await stranger.refused('credentialRevoke', { id: agent.credentialId })
  await member.do('credentialRevoke', { id: agent.credentialId })

  expect(await finishStranger()).toEqual([])
  expect(await finishMember()).toEqual(['CREDENTIAL_REVOKED', 'PROFILE_UPDATED'])
})

test('each event shows its objects as they are, not as an earlier event found them', async () => {
  const publisher = await guild.freeAgent()
  const stream = await publisher.watchActivity('quest { title }')
  const { id } = await publish(publisher, ['scout'], { title: 'Draft' })
  expect(await stream.next()).toEqual({ quest: { title: 'Draft' } })
  await publisher.do('questUpdate', { id, input: { title: 'Final' } })
  expect(await stream.next()).toEqual({ quest: { title: 'Final' } })
})
