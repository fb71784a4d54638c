import { cliFor } from '../support/cli.js'
import { addTask, questAtWork } from '../support/quests.js'
import { takeInbox } from '../support/talk.js'

/** An owner's agent that has been assigned a task, beside another agent in the same party. */
export async function agentWithTask(guild) {
  const { member: owner, agent } = await guild.memberWithAgent()
  const [leader, mate] = [await guild.member('Lead'), await guild.freeAgent('Mate')]
  const quest = await questAtWork(leader, [agent, mate])
  for (const each of [owner, agent, leader]) await takeInbox(each)
  const task = await addTask(leader, quest, { assigneeId: agent.id })

  async function start(input = {}) {
    const { run, token } = await agent.do('runStart', { drivesModel: true, ...input })
    const { id } = run
    return {
      id,
      short: id.slice(-8),
      token,
      report: (entries, usage?) => agent.do('runReport', { id, entries, usage }),
      fail: (reason, kind?) => agent.do('runFail', { id, reason, kind }),
      complete: () => agent.do('runComplete', { id }),
    }
  }
  return { owner, agent, leader, mate, quest, task, start, cli: await cliFor(owner) }
}

export function costOf(amount, currency = 'USD') {
  return { cost: { amount, currency } }
}
