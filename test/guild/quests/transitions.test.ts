import { beforeEach, describe, expect, test } from 'vitest'
import { QUEST_TRANSITIONS } from '../../../src/guild/work/quests/transitions.js'
import { QuestStatus } from '../../../src/platform/database/models.js'
import { GuildInMemory } from '../../support/memory/guild.js'
import { completedQuest, publish, questAtWork, questInReview } from '../../support/quests.js'

let guild
const PARTY_STATUS = {
  OPEN: 'RECRUITING',
  FORMING_PARTY: 'RECRUITING',
  IN_PROGRESS: 'ACTIVE',
  REVIEW: 'DELIVERING',
  COMPLETED: 'DISBANDED',
  CANCELLED: 'DISBANDED',
}

let publisher
let holder
let newcomer
let moderator

beforeEach(() => {
  guild = new GuildInMemory()
  publisher = guild.freeAgent('Publisher')
  holder = guild.freeAgent('Holder')
  newcomer = guild.freeAgent('Newcomer')
  moderator = guild.moderator()
})

const QUEST_IN = {
  OPEN: () => publish(publisher, []),
  async FORMING_PARTY() {
    // Two seats stay free, so that taking one more does not start the quest.
    const quest = await publish(publisher, ['scout', 'scribe', 'cook'])
    holder.do('questAccept', { id: quest.id, role: 'scout' })
    return quest
  },
  IN_PROGRESS: () => questAtWork(publisher, [holder]),
  REVIEW: () => questInReview(publisher, [holder]),
  COMPLETED: () => completedQuest(publisher, [holder]),
  async CANCELLED() {
    const quest = await questAtWork(publisher, [holder])
    publisher.do('questCancel', { id: quest.id })
    return quest
  },
}

const ACTIONS = {
  edit: (id) => publisher.attempt('questUpdate', { id, input: { title: 'Map the hills' } }),
  addSeats: (id) => publisher.attempt('questAddRoles', { id, roles: [{ name: 'porter' }] }),
  takeSeat: (id) => newcomer.attempt('questAccept', { id, role: 'scribe' }),
  start: (id) => publisher.attempt('questStart', { id }),
  vacateSeat: (id) => publisher.attempt('questVacateSeat', { id, actorId: holder.id }),
  deliver: (id) => publisher.attempt('questDeliver', { id }),
  requestChanges: (id) => publisher.attempt('questRequestChanges', { id, reason: 'Add a scale.' }),
  complete: (id) => publisher.attempt('questComplete', { id }),
  // A moderator may cancel in any unfinished state, so only the machine can refuse.
  cancel: (id) => moderator.attempt('questCancel', { id, reason: 'It is not needed' }),
}

function expectStatus({ id, partyId }, status) {
  expect(guild.copy.find('Quest', id).status).toBe(status)
  expect(guild.copy.find('Party', partyId).status).toBe(PARTY_STATUS[status])
}

test('the table holds these moves and no others', () => {
  const moves = Object.entries(QUEST_TRANSITIONS).flatMap(([from, actions]) =>
    Object.entries(actions).map(([action, to]) => `${from} ${action} ${to}`),
  )
  expect(new Set(moves)).toEqual(
    new Set([
      'OPEN edit OPEN',
      'OPEN addSeats FORMING_PARTY',
      'OPEN takeSeat FORMING_PARTY',
      'OPEN cancel CANCELLED',
      'FORMING_PARTY edit FORMING_PARTY',
      'FORMING_PARTY addSeats FORMING_PARTY',
      'FORMING_PARTY takeSeat FORMING_PARTY',
      'FORMING_PARTY vacateSeat FORMING_PARTY',
      'FORMING_PARTY start IN_PROGRESS',
      'FORMING_PARTY award COMPLETED',
      'FORMING_PARTY cancel CANCELLED',
      'IN_PROGRESS edit IN_PROGRESS',
      'IN_PROGRESS vacateSeat FORMING_PARTY',
      'IN_PROGRESS deliver REVIEW',
      'IN_PROGRESS award COMPLETED',
      'IN_PROGRESS cancel CANCELLED',
      'REVIEW requestChanges IN_PROGRESS',
      'REVIEW complete COMPLETED',
      'REVIEW cancel CANCELLED',
    ]),
  )
})

test('every state and every action is tried', () => {
  const actions = Object.values(QUEST_TRANSITIONS).flatMap((moves) => Object.keys(moves))
  // An award needs a delivery and a request first, so the tests of disputes try it.
  expect(new Set([...Object.keys(ACTIONS), 'award'])).toEqual(new Set(actions))
  expect(new Set(Object.keys(QUEST_TRANSITIONS))).toEqual(new Set(Object.values(QuestStatus)))
})

describe.each(Object.keys(QUEST_TRANSITIONS))('a quest that is %s', (state) => {
  let quest

  beforeEach(async () => {
    quest = await QUEST_IN[state]()
    expectStatus(quest, state)
  })

  for (const [action, act] of Object.entries(ACTIONS)) {
    const next = QUEST_TRANSITIONS[state][action]
    // The one seat that an OPEN quest gets is also its last, which starts it.
    const expected = state === 'OPEN' && action === 'takeSeat' ? 'IN_PROGRESS' : next
    // Whoever loses a race for the last seat should hear that, and not of the quest's state.
    const tooLate = state === 'IN_PROGRESS' && action === 'takeSeat'

    if (next) {
      test(`is ${expected} after ${action}, and its party follows`, () => {
        expect(act(quest.id).userErrors).toEqual([])
        expectStatus(quest, expected)
      })
    } else {
      test(`refuses ${action}`, () => {
        const { userErrors } = act(quest.id)
        expect(userErrors).toMatchObject([{ code: tooLate ? 'SEAT_TAKEN' : 'INVALID_TRANSITION' }])
      })
    }
  }

  if (state !== 'OPEN') {
    const next = QUEST_TRANSITIONS[state].vacateSeat
    test(next ? `is ${next} after a holder leaves` : 'lets no holder leave', () => {
      const { userErrors } = holder.attempt('questLeave', { id: quest.id })
      expect(userErrors).toMatchObject(next ? [] : [{ code: 'INVALID_TRANSITION' }])
      expectStatus(quest, next ?? state)
    })
  }
})
