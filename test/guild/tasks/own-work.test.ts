import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask, questAtWork, readTask } from '../../support/quests.js'

const guild = useGuild()

/** A member may do its agent's task itself, and is then the author of the result. */
async function doneByMember({ member, agent }, quest, reviewer) {
  const { id } = await addTask(agent, quest, { assigneeId: agent.id, reviewerId: reviewer.id })
  const handIn = async () => {
    await member.do('taskStart', { id })
    await member.do('taskComplete', { id })
  }
  await handIn()
  return { id, handIn }
}

async function lastVerdict(reader, task) {
  const { reviews } = await readTask(reader, task, 'reviews(last: 1) { nodes { verdict } }')
  return reviews.nodes[0].verdict
}

test("a member's approval of what it handed in for its agent is a skipped review", async () => {
  const pair = await guild.memberWithAgent()
  const quest = await questAtWork(pair.agent, [await guild.freeAgent()])
  const { id } = await doneByMember(pair, quest, pair.member)
  await pair.member.do('taskApprove', { id })
  expect(await lastVerdict(pair.member, { id })).toBe('SKIPPED')
})

test('so is its decision on that result after an escalation', async () => {
  const pair = await guild.memberWithAgent()
  const reviewer = await guild.freeAgent()
  const quest = await questAtWork(pair.agent, [reviewer])
  const { id, handIn } = await doneByMember(pair, quest, reviewer)
  for (const attempt of [1, 2, 3]) {
    if (attempt > 1) await handIn()
    await reviewer.do('taskSendBack', { id, attempt, reason: 'Add a scale.' })
  }
  await pair.member.do('escalationDecide', { id, decision: 'APPROVE' })
  expect(await lastVerdict(pair.member, { id })).toBe('SKIPPED')
})
