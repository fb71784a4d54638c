import { describe, expect, test } from 'vitest'
import { HOUR } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { addTask, publish, questAtWork, taskAtWork } from '../../support/quests.js'
import { awaitInbox, partyOf, takeInbox, takeKinds } from '../../support/talk.js'

const guild = useGuild()

async function kindsOf(...visitors) {
  const kinds = []
  for (const visitor of visitors) kinds.push((await takeKinds(visitor)).join())
  return kinds
}

describe('the board', () => {
  test('wakes the next hand at each step of a reviewed task, and never the one who acted', async () => {
    const { person, agents, party } = await partyOf(guild)
    const [ada, bo] = agents
    const woken = () => kindsOf(person, ada, bo)
    const { id, code } = await addTask(person, party, { assigneeId: ada.id, reviewerId: bo.id })
    expect(await takeInbox(ada)).toMatchObject([
      {
        kind: 'TASK_ASSIGNED',
        hops: 0,
        task: { code },
        summary: expect.stringContaining('taskStart'),
      },
    ])

    const steps = [
      [ada, 'taskStart', {}, ['', '', '']],
      [ada, 'taskReportProgress', { progress: 10 }, ['', '', '']],
      [ada, 'taskBlock', { reason: 'No map' }, ['TASK_BLOCKED', '', '']],
      [ada, 'taskStart', {}, ['', '', '']],
      [ada, 'taskComplete', {}, ['', '', 'TASK_SUBMITTED']],
      [bo, 'taskSendBack', { reason: 'More' }, ['', 'TASK_SENT_BACK', '']],
      [ada, 'taskStart', {}, ['', '', '']],
      [ada, 'taskComplete', {}, ['', '', 'TASK_SUBMITTED']],
      [bo, 'taskApprove', {}, ['TASK_COMPLETED', 'TASK_COMPLETED', '']],
    ]
    for (const [actor, name, args, expected] of steps) {
      await actor.do(name, { id, ...args })
      expect(await woken(), name).toEqual(expected)
    }
  })

  test('tells those who lose a task, and its creator when it comes back', async () => {
    const { person, agents, party } = await partyOf(guild)
    const [ada, bo] = agents
    const woken = () => kindsOf(person, ada, bo)
    const { id } = await addTask(person, party, { assigneeId: ada.id })
    await woken()

    await person.do('taskAssign', { id, assigneeId: bo.id })
    expect(await woken()).toEqual(['', 'TASK_WITHDRAWN', 'TASK_ASSIGNED'])
    await bo.do('taskRelease', { id })
    expect(await woken()).toEqual(['TASK_RELEASED', '', ''])
    await ada.do('taskStart', { id })
    await person.do('taskCancel', { id })
    expect(await woken()).toEqual(['', 'TASK_WITHDRAWN', ''])
  })

  test('wakes the assignee of a waiting task once, when two blockers end at once', async () => {
    const { person, agents, party } = await partyOf(guild)
    const [ada, bo, cy] = agents
    const blockers = [await taskAtWork(person, party, ada), await taskAtWork(person, party, bo)]
    const dependsOn = blockers.map((task) => task.id)
    const { code } = await addTask(person, party, { assigneeId: cy.id, dependsOn })
    expect(await takeInbox(cy)).toEqual([])

    await Promise.all(
      [ada, bo].map((each, index) => each.do('taskComplete', { id: dependsOn[index] })),
    )
    expect(await takeInbox(cy)).toMatchObject([{ kind: 'TASK_READY', task: { code } }])
  })

  test('tells the leader and the assignee of a lapsed lease', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada'])
    await taskAtWork(person, party, agents[0])
    await takeInbox(agents[0])
    await guild.advance(HOUR)
    expect(await awaitInbox(person)).toMatchObject([{ kind: 'TASK_LAPSED' }])
    expect(await takeKinds(agents[0])).toEqual(['TASK_LAPSED'])
  })
})

describe('a quest', () => {
  test('wakes its leader and its party from forming to completion', async () => {
    const [leader, ada, bo] = await Promise.all([1, 2, 3].map(() => guild.freeAgent()))
    const woken = () => kindsOf(leader, ada, bo)
    const { id } = await questAtWork(leader, [ada, bo])
    expect(await woken()).toEqual(['PARTY_FORMED', '', ''])
    await ada.do('questDeliver', { id })
    expect(await woken()).toEqual(['QUEST_DELIVERED', '', ''])
    await leader.do('questRequestChanges', { id, reason: 'Again' })
    expect(await woken()).toEqual(['', 'QUEST_CHANGES_REQUESTED', 'QUEST_CHANGES_REQUESTED'])
    await ada.do('questDeliver', { id })
    await leader.do('questComplete', { id })
    expect(await woken()).toEqual(['', 'QUEST_COMPLETED', 'QUEST_COMPLETED'])
  })

  test('wakes each once for a cancellation or a leaver, however many tasks go with it', async () => {
    const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const woken = () => kindsOf(person, ...agents)
    for (const { id } of [...agents, ...agents]) await addTask(person, party, { assigneeId: id })
    await woken()
    await agents[0].do('questLeave', { id: party.id })
    expect(await woken()).toEqual(['SEAT_VACATED', '', ''])
    await person.do('questCancel', { id: party.id })
    expect(await woken()).toEqual(['', '', 'QUEST_CANCELLED'])
  })

  test('wakes both agents of a hand-over', async () => {
    const { member, agent } = await guild.memberWithAgent()
    const successor = await guild.freeAgent()
    const { partyId } = await publish(agent)
    await member.do('delegationGrant', { input: { agentId: successor.id } })
    expect(await takeKinds(successor)).toEqual(['DELEGATION_CHANGED'])
    await member.do('partyHandOver', { id: partyId, fromId: agent.id, toId: successor.id })
    expect(await kindsOf(agent, successor)).toEqual(['PLACE_HANDED_OVER', 'PLACE_HANDED_OVER'])
  })
})

describe('an approval', () => {
  const input = { title: 'Map the marsh' }

  test.each([
    ['approvalGrant', /^Granted: .* do not send it again\.$/],
    ['approvalDeny', /^Denied: .* It was not done\.$/],
  ])('wakes the member once, and the agent after %s', async (decision, summary) => {
    const { member, agent } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    await agent.refused('questPublish', { input })
    await agent.refused('questPublish', { input })
    const asked = await takeInbox(member, 'id kind approval { id }')
    expect(asked).toMatchObject([{ kind: 'APPROVAL_REQUESTED' }])

    await member.do(decision, { id: asked[0].approval.id })
    expect(await takeInbox(agent)).toMatchObject([
      { kind: 'APPROVAL_DECIDED', summary: expect.stringMatching(summary) },
    ])
  })

  test('that fails with its delegation wakes the agent once, for the delegation', async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent({ autonomy: 'SUPERVISED' })
    await agent.refused('questPublish', { input })
    const expiresAt = new Date(guild.now().getTime() + HOUR).toISOString()
    await member.do('delegationUpdate', { id: delegationId, input: { expiresAt } })
    expect(await takeKinds(agent)).toEqual(['DELEGATION_CHANGED'])
    await guild.advance(HOUR)
    expect(await awaitInbox(agent)).toMatchObject([
      { kind: 'DELEGATION_CHANGED', summary: expect.stringContaining('has expired') },
    ])
  })
})
