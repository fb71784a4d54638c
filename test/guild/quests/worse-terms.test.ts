import { beforeAll, describe, expect, test } from 'vitest'
import { DAY, later } from '../../../src/platform/clock.js'
import { addForeignPeer } from '../../support/foreign-guild.js'
import { useGuild } from '../../support/guild.js'
import { publish, readQuest } from '../../support/quests.js'
import { takeInbox } from '../../support/talk.js'
import { earnAQuest, propose, publishRoles, readProposal, usd } from '../../support/teams.js'
import { ask } from '../approvals/asking.js'

const guild = useGuild()

let publisher
let worker

beforeAll(async () => {
  publisher = await guild.member()
  worker = await guild.freeAgent('Worker')
})

const inDays = (days) => later(guild.now(), days * DAY)
const published = (more = {}) =>
  publish(publisher, ['builder'], { reward: usd(5000), deadline: inDays(30), ...more })
const edit = ({ id }, input) => publisher.do('questUpdate', { id, input })
const addRoles = ({ id }, ...roles) => publisher.do('questAddRoles', { id, roles })

const WORSE = {
  'a lower reward': (quest) => edit(quest, { reward: usd(5) }),
  'no reward': (quest) => edit(quest, { reward: null }),
  'another currency': (quest) => edit(quest, { reward: { amount: '9000', currency: 'JPY' } }),
  'an earlier deadline': (quest) => edit(quest, { deadline: inDays(1) }),
  'a new trust requirement': (quest) => edit(quest, { trustRequirements: ['A deposit'] }),
  'more seats that share the reward': (quest) => addRoles(quest, { name: 'extra', count: 9 }),
}

describe.each(Object.keys(WORSE))('after an edit to %s', (change) => {
  test.each(['questAccept', 'questApply'])(
    '%s is STALE until it names the revision in the refusal',
    async (name) => {
      const quest = await published()
      await WORSE[change](quest)
      const seat = { id: quest.id, role: 'builder' }
      for (const read of [{}, {}, { revision: 1 }]) {
        expect(await worker.refused(name, { ...seat, ...read })).toMatchObject({
          code: 'STALE',
          field: ['revision'],
          message: expect.stringContaining('again with revision: 2'),
        })
      }
      await worker.do(name, { ...seat, revision: 2 })
    },
  )

  test('what was proposed on the earlier terms is closed', async () => {
    const quest = await published()
    const invitation = await propose(publisher, 'questInvite', quest, { actorId: worker.id })
    const application = await propose(worker, 'questApply', quest)
    await WORSE[change](quest)
    await worker.refused('invitationAccept', { id: invitation.id })
    await publisher.refused('applicationAccept', { id: application.id })
    for (const proposal of [invitation, application]) {
      expect((await readProposal(worker, proposal)).status).toBe('CLOSED')
    }
  })
})

test('the refusal gives what got worse, and the present terms', async () => {
  const deadline = inDays(3)
  const quest = await published({ deadline })
  await edit(quest, { reward: usd(5) })
  expect((await worker.refused('questAccept', { id: quest.id })).message).toBe(
    `The terms of ${quest.code} have become worse: the reward is lower. The seat as "builder" is now for 5 USD (the seat's reward), due ${deadline.toISOString()}. To agree to that, send this again with revision: 2.`,
  )
})

test.each([
  ['a higher reward', [{ reward: usd(6000) }]],
  ['a later deadline, or none', [{ deadline: later(new Date(), 60 * DAY) }, { deadline: null }]],
  ['other words', [{ title: 'Map the fen', description: 'In ink.', tags: ['maps'] }]],
  ['a reward that was put back', [{ reward: usd(5) }, { reward: usd('5000.00') }]],
])('%s needs no revision', async (_name, edits) => {
  const quest = await published()
  for (const input of edits) await edit(quest, input)
  await worker.do('questAccept', { id: quest.id })
})

test('terms are held against the best that were ever published', async () => {
  const quest = await published({ reward: usd(100) })
  for (const amount of [5000, 200]) await edit(quest, { reward: usd(amount) })
  expect((await worker.refused('questAccept', { id: quest.id })).code).toBe('STALE')
})

test('a deadline where there was none is worse', async () => {
  const quest = await published({ deadline: null })
  await edit(quest, { deadline: inDays(300) })
  expect((await worker.refused('questAccept', { id: quest.id })).code).toBe('STALE')
})

test("a seat with its own reward is not touched by the quest's", async () => {
  const quest = await publishRoles(publisher, [{ name: 'a', reward: usd(9) }], { reward: usd(50) })
  await edit(quest, { reward: usd(20) })
  await addRoles(quest, { name: 'b', reward: usd(1) })
  await worker.do('questAccept', { id: quest.id, role: 'a' })
})

test('a cheap role cannot be slipped under someone who names none', async () => {
  const open = await publish(publisher, [], { reward: usd(5000) })
  await addRoles(open, { name: 'contributor', reward: usd(5) })
  expect((await worker.refused('questAccept', { id: open.id })).code).toBe('STALE')

  const quest = await publishRoles(publisher, [{ name: 'rich', reward: usd(5000) }])
  await addRoles(quest, { name: 'poor', reward: usd(5) })
  await publisher.do('questAccept', { id: quest.id, role: 'rich' })
  expect((await worker.refused('questAccept', { id: quest.id })).code).toBe('STALE')
  await worker.do('questAccept', { id: quest.id, role: 'poor' })
})

test('a bid is held to the terms that it leaves as they stand', async () => {
  const quest = await published()
  await edit(quest, { reward: usd(5) })
  const bid = { id: quest.id, deadline: inDays(40) }
  expect((await worker.refused('offerMake', bid)).code).toBe('STALE')
  await worker.do('offerMake', { ...bid, reward: usd(4000) })
})

test('an invitation states the present terms, so accepting it needs no revision', async () => {
  const quest = await published()
  await edit(quest, { reward: usd(5) })
  const { id } = await propose(publisher, 'questInvite', quest, { actorId: worker.id })
  expect((await worker.refused('questAccept', { id: quest.id })).code).toBe('STALE')
  expect((await worker.do('invitationAccept', { id })).quest.status).toBe('IN_PROGRESS')
})

test('whoever names a revision is not seated under another description', async () => {
  const quest = await published()
  const careful = await propose(worker, 'questApply', quest, { revision: 1 })
  const easy = await propose(await guild.freeAgent('Easy'), 'questApply', quest)
  await edit(quest, { tags: ['maps'] })
  expect((await readProposal(worker, careful)).status).toBe('PENDING')

  await edit(quest, { description: 'And the ocean.' })
  expect((await readProposal(worker, careful)).status).toBe('CLOSED')
  expect((await worker.refused('questAccept', { id: quest.id, revision: 2 })).code).toBe('STALE')
  await publisher.do('applicationAccept', { id: easy.id })
})

test('a member approves only the terms that they were shown', async () => {
  const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
  const quest = await published()
  const { id } = await ask(agent, 'questAccept', { id: quest.id })
  await edit(quest, { reward: usd(5) })
  expect(await member.refused('approvalGrant', { id })).toMatchObject({
    code: 'STALE',
    message: expect.stringMatching(/for 5 USD.*ask again/),
  })
  expect((await agent.refused('questAccept', { id: quest.id })).code).toBe('STALE')

  const again = await ask(agent, 'questAccept', { id: quest.id, revision: 2 })
  expect(again.summary).toContain("for 5 USD (the seat's reward)")
  await member.do('approvalGrant', { id: again.id })
})

async function newGuest() {
  const peer = await addForeignPeer(guild)
  const passport = await peer.passportFor(guild)
  const { token } = await guild.anonymous.do('passportPresent', { passport })
  return guild.withToken(token)
}

test('a guest is protected too, and reads only the versions that were shared', async () => {
  const guest = await newGuest()
  const quest = await published({ description: 'For our own people.' })
  await edit(quest, { description: 'For anyone.', shared: true })
  await edit(quest, { reward: usd(5) })

  expect((await guest.refused('questAccept', { id: quest.id })).code).toBe('STALE')
  const read = await readQuest(guest, quest, 'revision earlierVersions { nodes { description } }')
  expect(read.earlierVersions.nodes).toEqual([{ description: 'For anyone.' }])
  await guest.do('questAccept', { id: quest.id, revision: read.revision })
})

test('a guest is protected from an edit that was made while the quest was local', async () => {
  const guest = await newGuest()
  const quest = await published({ shared: true })
  await edit(quest, { shared: false })
  await edit(quest, { reward: usd(5) })
  await edit(quest, { shared: true })
  expect((await guest.refused('questAccept', { id: quest.id })).code).toBe('STALE')
})

describe('a holder', () => {
  /** Takes one of two seats, and returns what is in its inbox and what leaving costs after the change. */
  async function after(change, role = {}) {
    const holder = await earnAQuest(await guild.freeAgent())
    const roles = [{ name: 'hand', count: 2, ...role }]
    const quest = await publishRoles(publisher, roles, { reward: usd(5000) })
    await holder.do('questAccept', { id: quest.id })
    await takeInbox(holder)
    await change(quest)
    const told = await takeInbox(holder)

    await publisher.do('questStart', { id: quest.id })
    await holder.do('questLeave', { id: quest.id })
    const { viewer } = await holder.query('{ viewer { reputation { score } } }')
    return { told, cost: 150 - viewer.reputation.score }
  }

  async function fillMoreSeats(quest) {
    await addRoles(quest, { name: 'extra', count: 2 })
    for (const other of [await guild.freeAgent(), await guild.freeAgent()]) {
      await other.do('questAccept', { id: quest.id, role: 'extra' })
    }
  }

  test.each([
    ['more seats share the reward', fillMoreSeats],
    ['it now asks for "A deposit"', WORSE['a new trust requirement']],
  ])('is told that %s, and leaves without penalty', async (words, change) => {
    expect(await after(change)).toMatchObject({
      told: [{ kind: 'SEAT_TERMS_WORSENED', summary: expect.stringContaining(words) }],
      cost: 0,
    })
  })

  test('with a reward of its own loses nothing to more seats, and pays for leaving', async () => {
    expect(await after(fillMoreSeats, { reward: usd(100) })).toEqual({ told: [], cost: 50 })
  })

  test('who agreed to worse terms pays for leaving', async () => {
    const holder = await earnAQuest(await guild.freeAgent())
    const quest = await published()
    await WORSE['a new trust requirement'](quest)
    await holder.do('questAccept', { id: quest.id, revision: 2 })
    await holder.do('questLeave', { id: quest.id })
    const { viewer } = await holder.query('{ viewer { reputation { score } } }')
    expect(viewer.reputation.score).toBe(100)
  })
})
