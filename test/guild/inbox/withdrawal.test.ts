import { describe, expect, test } from 'vitest'
import { DAY, HOUR, later, MINUTE } from '../../../src/platform/clock.js'
import { escalatedTask, passWakeLimit, talkUntilBraked } from '../../support/decisions.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork, taskAtWork } from '../../support/quests.js'
import { inboxOf, partyOf, say, takeInbox, takeKinds, until } from '../../support/talk.js'
import { propose } from '../../support/teams.js'
import { startDebate } from '../relays/debate.js'

const guild = useGuild()

/** It reads the inbox, as an agent does before it acts, and acknowledges nothing. */
async function kindsOf(reader) {
  return (await inboxOf(reader)).map((item) => item.kind)
}

function untilTold(reader, kind) {
  return until(async () => (await kindsOf(reader)).includes(kind))
}

async function assignedTask(input = {}) {
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  const { id } = await addTask(person, party, { assigneeId: ada.id, ...input })
  return { person, ada, bo, party, id }
}

describe('an order to start a task', () => {
  const ENDINGS = {
    cancelled: ({ person, id }) => person.do('taskCancel', { id }),
    reassigned: ({ person, bo, id }) => person.do('taskAssign', { id, assigneeId: bo.id }),
  }

  test.each(Object.keys(ENDINGS))('goes without a stop if it is %s unread', async (ending) => {
    const scene = await assignedTask()
    await ENDINGS[ending](scene)
    expect(await kindsOf(scene.ada)).toEqual([])
  })

  test.each(Object.keys(ENDINGS))('gives way to a stop if it is %s once read', async (ending) => {
    const scene = await assignedTask()
    const [{ id }] = await inboxOf(scene.ada)
    await ENDINGS[ending](scene)
    expect(await kindsOf(scene.ada)).toEqual(['TASK_WITHDRAWN'])

    const read = `{ node(id: "${id}") { ... on InboxItem { withdrawnAt } } }`
    expect((await scene.ada.query(read)).node.withdrawnAt).not.toBeNull()
    expect(await scene.ada.do('inboxAcknowledge', { ids: [id] })).toMatchObject({ count: 1 })
    expect(await scene.ada.do('inboxAcknowledge', { ids: [id] })).toMatchObject({ count: 0 })
  })

  test('is not given twice, nor with a stop, when the task comes back', async () => {
    const { person, ada, bo, id } = await assignedTask()
    await ada.do('taskStart', { id })
    for (const { id: assigneeId } of [bo, ada, ada])
      await person.do('taskAssign', { id, assigneeId })
    expect([await kindsOf(ada), await kindsOf(bo)]).toEqual([['TASK_ASSIGNED'], []])
  })

  test('goes when the task is started without it', async () => {
    const { ada } = await assignedTask()
    await ada.do('taskNext')
    expect(await kindsOf(ada)).toEqual([])
  })

  test('stays through the attempt of the agent that read it, which may crash', async () => {
    const { ada, id } = await assignedTask()
    await inboxOf(ada)
    await ada.do('taskStart', { id })
    expect(await kindsOf(ada)).toEqual(['TASK_ASSIGNED'])
    await ada.do('taskComplete', { id })
    expect(await kindsOf(ada)).toEqual([])
  })

  test('goes while the task waits for another, and comes again after it', async () => {
    const { person, ada, bo, party, id } = await assignedTask()
    const blocker = await taskAtWork(person, party, bo)
    await person.do('taskUpdate', { id, input: { dependsOn: [blocker.id] } })
    expect(await kindsOf(ada)).toEqual([])
    await bo.do('taskComplete', { id: blocker.id })
    expect(await kindsOf(ada)).toEqual(['TASK_READY'])
  })

  test('is dropped while a stop holds it', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    await person.do('roomStop', { id: party.code })
    const kept = await addTask(person, party, { assigneeId: agents[0].id })
    const dropped = await addTask(person, party, { assigneeId: agents[0].id })
    await person.do('taskCancel', { id: dropped.id })
    await person.do('roomResume', { id: party.code })
    expect(await inboxOf(agents[0])).toMatchObject([{ task: { code: kept.code } }])
  })

  test('stands for the member that it has passed to, until the task ends', async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent()
    const person = await guild.member()
    const { id } = await addTask(person, await questAtWork(person, [agent]), {
      assigneeId: agent.id,
    })
    await member.do('delegationRevoke', { id: delegationId })
    await person.do('taskUpdate', { id, input: { title: 'Draw the south shore' } })
    expect(await kindsOf(member)).toEqual(['TASK_ASSIGNED'])
    await person.do('taskCancel', { id })
    expect(await kindsOf(member)).toEqual(['TASK_WITHDRAWN'])
  })

  test('needs no stop for the unread parts of a cancelled task, only for those that were read', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const { id } = await addTask(person, party, { assigneeIds: agents.map((each) => each.id) })
    await inboxOf(agents[0])
    await person.do('taskCancel', { id })
    expect([await kindsOf(agents[0]), await kindsOf(agents[1])]).toEqual([['TASK_WITHDRAWN'], []])
  })
})

describe('on the board', () => {
  test('a stop comes beside the news that the same cancellation completed the parent', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const ada = await guild.freeAgent()
    const party = await questAtWork(agent, [ada])
    const parent = await addTask(agent, party)
    const part = (holder) => taskAtWork(agent, party, holder, { parentId: parent.id })
    const [done, dropped] = [await part(ada), await part(agent)]
    await ada.do('taskComplete', { id: done.id })
    await takeInbox(agent)
    await member.do('taskCancel', { id: dropped.id })
    expect(await kindsOf(agent)).toEqual(['TASK_COMPLETED', 'TASK_WITHDRAWN'])
  })

  test('a reviewer is asked only about the latest plan, and only until it is judged', async () => {
    const { person, ada, id } = await assignedTask({ requiresPlan: true })
    for (const text of ['By boat.', 'On foot.']) await ada.do('planSubmit', { id, text })
    expect(await kindsOf(ada)).toEqual([])
    const [request, ...others] = await inboxOf(person)
    expect([request.summary, others]).toEqual([expect.stringContaining('revision: 2)'), []])

    await person.do('planApprove', { id, revision: 2 })
    expect([await kindsOf(person), await kindsOf(ada)]).toEqual([[], ['TASK_READY']])
  })

  test('a planner who has read the request is told when the task is cancelled', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [planner, assignee] = agents
    const { id } = await addTask(person, party, { plannerId: planner.id, assigneeId: assignee.id })
    expect(await kindsOf(planner)).toEqual(['PLAN_REQUESTED'])
    await person.do('taskCancel', { id })
    expect([await kindsOf(planner), await kindsOf(assignee)]).toEqual([['TASK_WITHDRAWN'], []])
  })

  test("a review and an escalation leave a person's inbox once they are settled", async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    const [ada] = agents
    const { id } = await taskAtWork(person, party, ada, { reviewerId: person.id })
    await ada.do('taskComplete', { id })
    expect(await kindsOf(person)).toEqual(['TASK_SUBMITTED'])
    await person.do('taskApprove', { id })
    expect(await kindsOf(person)).toEqual([])

    const escalated = await escalatedTask(person, ada)
    expect(await kindsOf(person)).toEqual(['PARTY_FORMED', 'TASK_ESCALATED'])
    await person.do('escalationDecide', { id: escalated.id, decision: 'RETRY' })
    expect(await kindsOf(person)).toEqual(['PARTY_FORMED'])
  })

  test('a reminder gives way to the next, and goes when the deadline moves', async () => {
    const deadline = later(guild.now(), 3 * HOUR)
    const { person, ada, id } = await assignedTask({ deadline })
    await takeInbox(ada)
    await guild.advance(2 * HOUR)
    await untilTold(ada, 'TASK_DUE_SOON')
    await guild.advance(HOUR)
    await untilTold(ada, 'TASK_OVERDUE')
    expect(await kindsOf(ada)).toEqual(['TASK_OVERDUE'])

    await person.do('taskUpdate', { id, input: { deadline: later(guild.now(), DAY) } })
    expect([await kindsOf(ada), await kindsOf(person)]).toEqual([[], []])
  })
})

describe('in a quest', () => {
  test('a proposal that is taken back unread leaves nothing, and one that was read leaves word', async () => {
    const person = await guild.member()
    const [ada, bo] = [await guild.freeAgent(), await guild.freeAgent()]
    const quest = await publish(person)
    const invite = ({ id }) =>
      propose(person, 'questInvite', quest, { actorId: id, role: 'builder' })
    const invitations = [await invite(ada), await invite(bo)]
    expect(await kindsOf(ada)).toEqual(['INVITATION_RECEIVED'])
    for (const { id } of invitations) await person.do('invitationWithdraw', { id })
    expect([await kindsOf(ada), await kindsOf(bo)]).toEqual([['PROPOSAL_ENDED'], []])
  })

  test('reminders go with the delivery, and the request for a verdict with the verdict', async () => {
    const [person, ada] = [await guild.member(), await guild.freeAgent()]
    const { id } = await questAtWork(person, [ada], { deadline: later(guild.now(), 3 * DAY) })
    await guild.advance(2 * DAY)
    await untilTold(ada, 'QUEST_DUE_SOON')
    await guild.advance(DAY)
    await untilTold(person, 'QUEST_OVERDUE')
    await person.do('questUpdate', { id, input: { tags: ['maps'] } })
    expect(await kindsOf(person)).toEqual(['PARTY_FORMED', 'QUEST_OVERDUE'])

    await ada.do('questDeliver', { id })
    expect([await kindsOf(ada), await kindsOf(person)]).toEqual([[], ['QUEST_DELIVERED']])
    await person.do('questComplete', { id })
    expect([await kindsOf(ada), await kindsOf(person)]).toEqual([['QUEST_COMPLETED'], []])
  })

  test('a new description wakes the party once, and other edits wake nobody', async () => {
    const { person, ada, bo, party, id } = await assignedTask()
    await ada.do('taskStart', { id })
    const edit = (input) => person.do('questUpdate', { id: party.id, input })
    await edit({ tags: ['maps'], title: party.title })
    expect(await kindsOf(ada)).toEqual([])

    for (const description of ['In ink.', 'In pencil.']) await edit({ description })
    for (const agent of [ada, bo]) {
      expect(await inboxOf(agent, 'kind summary quest { description }')).toEqual([
        {
          kind: 'QUEST_UPDATED',
          summary: expect.stringContaining('changed the description of'),
          quest: { description: 'In pencil.' },
        },
      ])
    }
    expect(await kindsOf(person)).toEqual([])
  })
})

describe('in a room', () => {
  test('a turn goes when it is taken, when its time is up, and when the debate ends', async () => {
    const { person, agents, party, relay } = await startDebate(guild, { turnSeconds: 60 })
    const [first, second, third] = agents
    await say(first, party, '不适合。')
    expect([await kindsOf(first), await kindsOf(second)]).toEqual([[], ['RELAY_TURN']])
    await guild.advance(MINUTE)
    await untilTold(third, 'RELAY_TURN')
    expect(await kindsOf(second)).toEqual([])
    await person.do('relayEnd', { id: relay.id })
    expect(await kindsOf(third)).toEqual([])
  })

  test("a coordinator's answer is its summary only once it has read the request to sum up", async () => {
    const { person, agents, party } = await partyOf(guild, ['Lead', 'Ada'])
    const [lead, ada] = agents
    await say(person, party, `${lead.handle} ${ada.handle} build the sign-in`)
    expect(await kindsOf(lead)).toEqual(['MESSAGE'])
    await say(ada, party, 'My part is done')
    expect(await kindsOf(ada)).toEqual([])

    await say(lead, party, 'I will wait for the others')
    expect([await kindsOf(person), await kindsOf(lead)]).toEqual([[], ['COLLABORATION_SUM_UP']])
    await say(lead, party, 'All in all: done')
    expect(await kindsOf(lead)).toEqual([])
    expect(await inboxOf(person)).toMatchObject([{ message: { text: 'All in all: done' } }])
  })

  test('the notice of a brake, or of an hourly limit, goes with the release', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    await person.do('roomConfigure', { id: party.code, input: { turnLimit: 2 } })
    await talkUntilBraked(...agents, party)
    expect(await kindsOf(person)).toEqual(['LOOP_BRAKED'])
    await person.do('roomReset', { id: party.code })
    expect(await kindsOf(person)).toEqual([])

    const { member, agent } = await guild.memberWithAgent()
    await passWakeLimit(member, agent)
    expect(await kindsOf(member)).toEqual(['LOOP_BRAKED'])
    await member.do('wakeUpsRelease', { agentId: agent.id })
    expect(await kindsOf(member)).toEqual([])
  })
})

describe('about authority', () => {
  test('a grant of scopes ends the request, and says that the refused act is still to do', async () => {
    const { member, agent, delegationId: id } = await guild.memberWithAgent({ scopes: [] })
    const { approval } = await agent.do('delegationRequestScopes', { id, scopes: ['NEGOTIATE'] })
    await takeInbox(agent)
    expect(await kindsOf(member)).toEqual(['APPROVAL_REQUESTED'])
    await member.do('approvalGrant', { id: approval.id })
    expect(await kindsOf(member)).toEqual([])
    const [{ summary }] = await inboxOf(agent)
    expect(summary).toContain('has not been done: send it again')
  })

  test.each(['credentialRotate', 'credentialRevoke'])('%s ends the warning', async (remedy) => {
    const { member, agent } = await guild.memberWithAgent()
    const issued = await member.do('credentialIssue', { actorId: agent.id, expiresInDays: 15 })
    await guild.advance(DAY + HOUR)
    await untilTold(member, 'CREDENTIAL_EXPIRING')
    if (remedy === 'credentialRevoke') await member.do(remedy, { id: issued.credential.id })
    else await (await guild.withToken(issued.token)).do(remedy)
    expect(await takeKinds(member)).toEqual([])
  })
})
