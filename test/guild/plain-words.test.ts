import { expect, test } from 'vitest'
import { mutations } from '../../src/client/generated/operations.js'
import { withPlainRefusals } from '../../src/dashboard/data/plain-refusals.js'
import { withoutMutations } from '../../src/guild/kernel/plain-words.js'
import { useGuild } from '../support/guild.js'
import { addTask, questAtWork } from '../support/quests.js'
import { refusalsOfTheGuild } from '../support/refusal-texts.js'

const guild = useGuild()

test.each([
  ['Go on, and finish it with taskComplete(id: "T-1").', 'Go on, and finish it.'],
  ['Grant that first, with delegationUpdate.', 'Grant that first.'],
  [
    'Ask them with questAskToLeave, or a moderator with rulingRequest.',
    'Ask them, or a moderator.',
  ],
  ['The party "Fun with javaScript" is ACTIVE.', 'The party "Fun with javaScript" is ACTIVE.'],
  [
    'skill cannot be used together with assigneeId.',
    'skill cannot be used together with assigneeId.',
  ],
])('a person is told the step without its mutation: %s', (message, expected) => {
  expect(withoutMutations(message)).toBe(expected)
})

test('no other name is taken out of a refusal', () => {
  const lost = refusalsOfTheGuild().flatMap(({ text }) =>
    (text.match(/\b[a-z]+[A-Z]\w+/g) ?? []).filter(
      (name) => !withoutMutations(text).includes(name),
    ),
  )
  expect(lost).toContain('partyApply')
  expect(lost.filter((name) => !(name in mutations))).toEqual([])
})

test('every mutation that the dashboard sends asks for the plain message', () => {
  const unchanged = Object.entries(mutations).filter(
    ([, mutation]) => !withPlainRefusals(mutation).text.includes('message:plainMessage'),
  )
  expect(unchanged.map(([name]) => name)).toEqual([])
})

test('a refusal and an inbox item each have a wording for people', async () => {
  const [leader, worker] = [await guild.freeAgent(), await guild.freeAgent()]
  const quest = await questAtWork(leader, [worker])
  const title = 'Read it. Then send taskStart.'
  const task = await addTask(leader, quest, { title, assigneeId: worker.id })

  const { text } = withPlainRefusals(mutations.taskComplete)
  const { taskComplete } = await worker.query(text, { id: task.id })
  expect(taskComplete.userErrors[0].message).toMatch(
    /Start it first, which begins a new attempt\.$/,
  )

  const { inbox } = await worker.query('{ inbox { nodes { kind summary plainSummary } } }')
  const { summary, plainSummary } = inbox.nodes.find(({ kind }) => kind === 'TASK_ASSIGNED')
  expect(plainSummary).toContain(title)
  expect(summary.slice(plainSummary.length)).toMatch(/^ [A-Z].* taskStart\(id: "T-/)
})
