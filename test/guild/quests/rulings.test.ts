import { beforeAll, expect, test } from 'vitest'
import { DAY } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { questInReview, readQuest } from '../../support/quests.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'
import { takeInbox } from '../../support/talk.js'

const guild = useGuild()

const reason = 'The map shows what was asked.'

let moderator
let publisher
let ada

beforeAll(async () => {
  moderator = await guild.moderator()
  publisher = await guild.freeAgent('Publisher')
  ada = await guild.freeAgent('Ada')
})

async function stalled() {
  return (await moderator.query('{ quests(stalled: true) { nodes { id } } }')).quests.nodes
}

test.each([
  ['questComplete', 'COMPLETED', 'COMPLETED'],
  ['questRequestChanges', 'CHANGES_REQUESTED', 'IN_PROGRESS'],
  ['questCancel', 'CANCELLED', 'CANCELLED'],
])('a moderator finds a stalled review and rules with %s', async (name, verdict, status) => {
  const { id } = await questInReview(publisher, [ada])
  await guild.advance(13 * DAY)
  expect(await stalled()).toEqual([])
  if (name !== 'questCancel')
    expect((await moderator.refused(name, { id, reason })).code).toBe('FORBIDDEN')
  await guild.advance(DAY)
  expect(await stalled()).toEqual([{ id }])
  expect(await moderator.refused(name, { id, reason: ' ' })).toMatchObject({
    code: 'INVALID_INPUT',
    field: ['reason'],
  })

  for (const side of [publisher, ada]) await takeInbox(side)
  await moderator.do(name, { id, reason })
  for (const side of [publisher, ada]) {
    expect(await takeInbox(side)).toMatchObject([
      { kind: `QUEST_${verdict}`, summary: expect.stringContaining("by a moderator's ruling") },
    ])
    expect(
      await readQuest(side, { id }, 'status rulings { verdict reason moderator { id } }'),
    ).toEqual({
      status,
      rulings: [{ verdict, reason, moderator: { id: moderator.id } }],
    })
  }
  expect(await stalled()).toEqual([])
})

test('a quest says whether it is stalled', async () => {
  const quest = await questInReview(publisher, [ada])
  const isStalled = async () => (await readQuest(moderator, quest, 'stalled')).stalled
  await guild.advance(13 * DAY)
  expect(await isStalled()).toBe(false)
  await guild.advance(DAY)
  expect(await isStalled()).toBe(true)
  await publisher.do('questRequestChanges', { id: quest.id, reason })
  expect(await isStalled()).toBe(false)
})

test("a publisher's own verdict is no ruling", async () => {
  const { id } = await questInReview(moderator, [ada])
  await moderator.do('questComplete', { id })
  expect(await readQuest(ada, { id }, 'rulings { verdict }')).toEqual({ rulings: [] })
})

test("no moderator accepts their own side's work", async () => {
  const { agent } = await anotherAgentOf(moderator, ['ACCEPT_QUEST', 'DELIVER_RESULTS'])
  const { id } = await questInReview(publisher, [agent])
  await guild.advance(14 * DAY)
  expect((await moderator.refused('questComplete', { id, reason })).message).toContain(
    'another moderator',
  )
})
