import { buildSchema, parse, validate } from 'graphql'
import { describe, expect, test } from 'vitest'
import { describeEntry } from '../../src/cli/commands/inbox-view.js'
import { selectionFor } from '../../src/client/item-selection.js'
import { entryText } from '../../src/gateways/mcp/entry-text.js'
import { MCP_WORDING } from '../../src/gateways/mcp/tools/index.js'
import { releases } from '../compatibility/releases.js'
import { usePeers, visit } from '../support/federation.js'
import { addTask, publish, questAtWork } from '../support/quests.js'
import { say } from '../support/talk.js'
import { clientOf, takeEntries, wakeUpOf } from '../support/wake-ups.js'
import { CLI_WORDING } from '../support/wording.js'

const { home: guild, away } = usePeers()

const DESCRIPTION = 'The old maps are wrong.'

async function team() {
  const person = await guild.member()
  const [ada, bo] = [await guild.freeAgent('Ada'), await guild.freeAgent('Bo')]
  const quest = await questAtWork(person, [ada, bo], { description: DESCRIPTION })
  return { person, ada, bo, quest }
}

async function finish(agent, { id }, content) {
  await agent.do('taskStart', { id })
  await agent.do('taskComplete', { id, deliverables: [{ name: 'Result', content }] })
}

/** In JSON, in a model's text, and quoted in a terminal's. */
function expectToHold(entry, ...texts) {
  for (const text of texts) {
    expect(JSON.stringify(entry.item)).toContain(text)
    expect(entryText(MCP_WORDING, entry, { ackId: entry.ackId }).split('\n')[0]).toContain(text)
    expect(describeEntry(CLI_WORDING, entry)).toContain(`  │ ${text}`)
  }
  expect(entry.leftOut).toBeUndefined()
}

describe('a wake-up holds', () => {
  test('the quest, and the results of all that a task waited for, through parents and parts', async () => {
    const { person, ada, bo, quest } = await team()
    const own = await addTask(person, quest, { assigneeId: bo.id })
    const survey = await addTask(person, quest)
    const part = await addTask(person, quest, { parentId: survey.id, assigneeId: bo.id })
    const parent = await addTask(person, quest, { description: 'In ink.', dependsOn: [survey.id] })
    await addTask(person, quest, { parentId: parent.id, assigneeId: ada.id, dependsOn: [own.id] })
    await finish(bo, own, 'The lake is round.')
    await finish(bo, part, 'The river bends.')

    const entry = await wakeUpOf(ada, 'TASK_READY')
    expectToHold(entry, DESCRIPTION, 'In ink.', 'The lake is round.', 'The river bends.')
  })

  test("each step's plan, result and reason, for planner, reviewer and distiller", async () => {
    const { person, ada, bo, quest } = await team()
    const roles = { assigneeId: ada.id, reviewerId: bo.id, distillerId: person.id }
    const { id } = await addTask(person, quest, { ...roles, requiresPlan: true })
    await ada.do('planSubmit', { id, text: 'Guess.' })
    expectToHold(await wakeUpOf(bo, 'PLAN_SUBMITTED'), 'Guess.', DESCRIPTION)
    await bo.do('planSendBack', { id, reason: 'Measure it.' })
    const sentBack = await wakeUpOf(ada, 'PLAN_SENT_BACK')
    expectToHold(sentBack, 'Guess.', 'Measure it.')
    expect(sentBack.item.task.isPlanApproved).toBeUndefined()

    await ada.do('planSubmit', { id, text: 'Walk the shore.' })
    await bo.do('planApprove', { id, revision: 2, note: 'Mind the tide.' })
    const ready = await wakeUpOf(ada, 'TASK_READY')
    expectToHold(ready, 'Walk the shore.', 'Mind the tide.')
    expect(describeEntry(CLI_WORDING, ready)).toContain('The approved plan, revision 2')

    await finish(ada, { id }, 'A sketch.')
    expectToHold(await wakeUpOf(bo, 'TASK_SUBMITTED'), 'A sketch.', 'Walk the shore.')
    await bo.do('taskSendBack', { id, reason: 'No scale.' })
    expectToHold(await wakeUpOf(ada, 'TASK_SENT_BACK'), 'No scale.', 'Walk the shore.')
    await finish(ada, { id }, 'A map.')
    await bo.do('taskApprove', { id, attempt: 2 })
    expectToHold(await wakeUpOf(person, 'LESSONS_REQUESTED'), 'A map.', 'No scale.')
  })

  test('that the plan was approved, even when later reviews have crowded out its own', async () => {
    const { person, ada, quest } = await team()
    const input = { assigneeId: ada.id, reviewerId: person.id, requiresPlan: true }
    const { id } = await addTask(person, quest, input)
    await ada.do('planSubmit', { id, text: 'Walk the shore.' })
    await person.do('planApprove', { id })
    for (let round = 0; round < 10; round += 1) {
      await finish(ada, { id }, 'A map.')
      await person.do('taskApprove', { id })
      await person.do('taskReopen', { id, reason: 'The shore has moved.' })
    }

    const { item } = await wakeUpOf(ada, 'TASK_REOPENED')
    expect(item.task.isPlanApproved).toBe(true)
  })

  test('a delivery for its publisher, and the changes or the cancellation for its party', async () => {
    const { person, ada, quest } = await team()
    const { id } = quest
    await finish(ada, await addTask(person, quest, { assigneeId: ada.id }), 'A map.')
    await ada.do('questDeliver', { id, summary: 'All drawn.' })
    expectToHold(await wakeUpOf(person, 'QUEST_DELIVERED'), 'All drawn.', 'A map.', DESCRIPTION)
    await person.do('questRequestChanges', { id, reason: 'Add the islands.' })
    expectToHold(await wakeUpOf(ada, 'QUEST_CHANGES_REQUESTED'), 'Add the islands.')
    await ada.do('rulingRequest', { id, reason: 'There are none.' })
    expectToHold(await wakeUpOf(person, 'QUEST_DISPUTED'), 'There are none.')
  })

  test("a denial's note", async () => {
    const { member, agent, delegationId } = await guild.memberWithAgent({ scopes: [] })
    const { approval } = await agent.attempt('delegationRequestScopes', {
      id: delegationId,
      scopes: ['PUBLISH_QUEST'],
      reason: 'To hire help.',
    })
    await member.do('approvalDeny', { id: approval.id, note: 'Not before Monday.' })
    expectToHold(await wakeUpOf(agent, 'APPROVAL_DECIDED'), 'Not before Monday.')
  })

  test("the question and its answers for a coordinator's summary, even those it has read", async () => {
    const { person, ada, bo } = await team()
    const cy = await guild.freeAgent('Cy')
    const party = await questAtWork(person, [ada, bo, cy])
    await say(person, party, `${ada.handle} ${bo.handle} ${cy.handle} How do we cross?`)
    await say(bo, party, 'By boat.')
    await takeEntries(clientOf(ada))
    await say(cy, party, 'On stilts.')
    const entry = await wakeUpOf(ada, 'COLLABORATION_SUM_UP')
    expect(describeEntry(CLI_WORDING, entry)).toMatch(/How do we cross[^]*By boat[^]*On stilts/)
  })

  test('the same at a peer, whose item names commands that are run there', async () => {
    const [publisher, agent] = [await away.member(), await guild.freeAgent()]
    const quest = await publish(publisher, ['hand'], { shared: true, description: DESCRIPTION })
    const guest = await visit(agent, away)
    await guest.do('questAccept', { id: quest.id })
    const first = await addTask(publisher, quest, { assigneeId: guest.id })
    const next = await addTask(publisher, quest, { assigneeId: guest.id, dependsOn: [first.id] })
    await finish(guest, first, 'The lake is round.')

    const there = await clientOf(agent).visit(away.url)
    const entry = (await takeEntries(there)).find(({ item }) => item.kind === 'TASK_READY')
    expectToHold(entry, DESCRIPTION, 'The lake is round.')
    expect(describeEntry(CLI_WORDING, entry)).toContain(
      `guild task start ${next.code} --at ${there.peer.host}`,
    )
  })
})

test('each kind that the first release sends asks only for what that release has', () => {
  const schema = buildSchema(releases()[0].read('schema.graphql'))
  const links = { task: {}, proposal: {}, approval: {}, relay: {}, collaboration: {}, party: {} }
  for (const { name: kind } of schema.getType('InboxItemKind').getValues()) {
    for (const quest of [{}, null]) {
      const selection = selectionFor(
        { kind, quest, ...links },
        { withContents: true, isAtPeer: true },
      )
      const errors = validate(schema, parse(`{ inbox { nodes { ${selection} } } }`))
      expect(errors.map(String), kind).toEqual([])
    }
  }
})
