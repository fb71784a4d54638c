import { beforeAll, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork, questInReview, readQuest } from '../../support/quests.js'
import { propose, publishRoles, readParty, standingParty, usd } from '../../support/teams.js'
import { Comparison } from './compare.js'

const guild = useGuild()
const comparisons = ['Quest', 'QuestRole', 'Seat', 'Party', 'PartyMember', 'Proposal'].map(
  (type) => new Comparison(type),
)
const [quests, roles, seats, parties, places, proposals] = comparisons

let publisher
let member
let agent
let outsider
let invitee
let moderator

beforeAll(async () => {
  ;({ member, agent } = await guild.memberWithAgent({ scopes: ['ACCEPT_QUEST', 'NEGOTIATE'] }))
  publisher = await guild.member('Publisher')
  outsider = await guild.freeAgent('Outsider')
  invitee = await guild.freeAgent('Invitee')
  moderator = await guild.moderator()
})

const reason = { reason: 'For a good reason.' }
const FREE_SEAT = { questAccept: null, questApply: null, questInvite: null, offerMake: null }

function freeSeatArguments(viewer, role?) {
  const candidate = viewer === publisher ? { actorId: invitee.id } : {}
  return {
    questAccept: { role },
    questApply: { role },
    questInvite: { role, actorId: invitee.id },
    offerMake: { role, reward: usd(7), ...candidate },
  }
}

async function checkQuest({ id }, viewers, { hasRoles = true } = {}) {
  for (const [who, viewer] of Object.entries(viewers)) {
    const args = {
      questUpdate: { input: { title: 'Another title' } },
      questCancel: reason,
      questComplete: reason,
      rulingRequestClose: reason,
      ...(hasRoles ? FREE_SEAT : freeSeatArguments(viewer)),
    }
    await quests.check({ [who]: viewer }, { id, args })
  }
}

async function checkRole(quest, index, viewers, args = {}) {
  const roleFor = async (viewer) =>
    (await readQuest(viewer, quest, 'roles { id viewerActions }')).roles[index]
  const read = async (viewer) => (await roleFor(viewer)).viewerActions
  const { id: role } = await roleFor(publisher)
  for (const [who, viewer] of Object.entries(viewers)) {
    const all = { ...freeSeatArguments(viewer, role), ...args }
    await roles.check({ [who]: viewer }, { id: quest.id, read, args: all })
  }
}

/** The agent holds the quest's first seat. */
async function checkSeat(quest, viewers) {
  const seatFor = async (viewer) =>
    (await readQuest(viewer, quest, 'roles { seats { id viewerActions } }')).roles[0].seats[0]
  const holder = { actorId: agent.id }
  await seats.check(viewers, {
    id: quest.id,
    read: async (viewer) => (await seatFor(viewer)).viewerActions,
    args: {
      questLeave: { seatId: (await seatFor(publisher)).id },
      questVacateSeat: { ...holder, ...reason },
      questAskToLeave: holder,
      offerMake: { ...holder, reward: usd(7) },
    },
  })
}

test('a quest without roles', async () => {
  await checkQuest(await publish(publisher, []), { publisher, agent }, { hasRoles: false })
})

test('roles that are free, taken, out of reach or need approval', async () => {
  const quest = await publishRoles(publisher, [
    { name: 'taken' },
    { name: 'guarded', needsApproval: true },
    { name: 'human', requiredUnit: 'HUMAN' },
  ])
  await checkRole(quest, 0, { outsider })
  await agent.do('questAccept', { id: quest.id, role: 'taken' })
  await checkRole(quest, 0, { outsider })
  await checkRole(quest, 1, { publisher, outsider, member })
  // An offer from someone who has a seat is about that seat.
  await checkRole(quest, 1, { agent }, { offerMake: null })
  await checkRole(quest, 2, { outsider })
  await checkQuest(quest, { publisher, outsider })

  await propose(outsider, 'questApply', quest, { role: 'guarded' })
  await propose(publisher, 'questInvite', quest, { role: 'guarded', actorId: outsider.id })
  await checkRole(quest, 1, { outsider })
})

test('a quest at work, and its seat', async () => {
  const quest = await questAtWork(publisher, [agent])
  await checkQuest(quest, { member, agent, moderator })
  await checkSeat(quest, { publisher, member, agent, moderator })
  await addTask(publisher, quest)
  await checkQuest(quest, { publisher })
})

test('a delivery, before and after a side asks for a ruling', async () => {
  const quest = await questInReview(publisher, [outsider])
  await checkQuest(quest, { publisher, moderator })
  await outsider.do('rulingRequest', { id: quest.id, ...reason })
  await checkQuest(quest, { outsider, moderator })
  await publisher.do('questRequestChanges', { id: quest.id, ...reason })
  await checkQuest(quest, { moderator })
})

test('a seat after a delivery', async () => {
  const quest = await questAtWork(publisher, [agent])
  await member.do('questDeliver', { id: quest.id })
  await publisher.do('questRequestChanges', { id: quest.id, ...reason })
  await propose(agent, 'offerMake', quest, { reward: usd(9) })
  await checkSeat(quest, { publisher, moderator })
})

test('a moderator who published the quest', async () => {
  await checkQuest(await questInReview(moderator, [outsider]), { moderator })
})

test('a standing party, its places, and the party of a quest', async () => {
  function checkParty({ partyId }, viewers, status = 'ACTIVE') {
    const args = {
      taskCreate: { input: { partyId, title: 'Draw the shore' } },
      partyUpdate: { input: { name: 'Another name' } },
      partySetStatus: { status },
      partyInvite: { actorId: invitee.id },
    }
    return parties.check(viewers, { id: partyId, args })
  }
  const party = await standingParty(publisher, [agent])
  await checkParty(party, { publisher, agent, outsider, moderator })
  await checkParty(await publish(publisher), { publisher })

  for (const [index, { id }] of [publisher, agent].entries()) {
    const read = async (viewer) =>
      (await readParty(viewer, party, 'members { viewerActions }')).members[index].viewerActions
    const holder = { actorId: id }
    const args = { partyLeave: holder, partyRemoveMember: holder, partyPassLead: { toId: id } }
    await places.check({ publisher, member }, { id: party.id, read, args })
  }

  await publisher.do('partySetStatus', { id: party.id, status: 'ACTIVE' })
  await checkParty(party, { publisher, outsider }, 'RECRUITING')
})

test('each kind of proposal, and one that has ended', async () => {
  const quest = await publish(publisher)
  const args = { offerCounter: { reward: usd(8) } }
  const made = [
    await propose(publisher, 'questInvite', quest, { actorId: agent.id }),
    await propose(agent, 'questApply', quest),
    await propose(agent, 'offerMake', quest, { reward: usd(7) }),
  ]
  for (const { id } of made) await proposals.check({ publisher, agent }, { id, args })
  await publisher.do('offerDecline', { id: made[2].id })
  await proposals.check({ publisher }, { id: made[2].id, args })
})

test('an invitation to a role whose tier the candidate has since lost', async () => {
  const candidate = await guild.freeAgent()
  const setScore = (score) =>
    guild.sql('UPDATE actors SET score = $2 WHERE id = $1', [candidate.id, score])
  await setScore(100)
  const quest = await publishRoles(publisher, [{ name: 'veteran', minTier: 'REGULAR' }])
  const { id } = await propose(publisher, 'questInvite', quest, { actorId: candidate.id })
  await setScore(99)
  await proposals.check({ candidate }, { id })
})

test('these cases list every action', () => {
  expect(comparisons.flatMap((each) => each.neverListed())).toEqual([])
})
