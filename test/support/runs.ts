import { addTask, questAtWork } from './quests.js'
import { say, takeInbox } from './talk.js'
import { Visitor } from './visitor.js'

/** Starts a run. `runner` is the agent under the run's token. */
export async function startRun(agent, args = {}) {
  const { run, token } = await agent.do('runStart', args, 'run { items { id kind } }')
  return { ...run, runner: Object.assign(new Visitor(agent.guild), agent, { token }) }
}

export async function readRun(reader, { id }, fields = 'status cause') {
  return (await reader.query(`query ($id: ID!) { run(id: $id) { ${fields} } }`, { id })).run
}

export async function readiness(agent, args = 'waitSeconds: 0') {
  return (await agent.query(`{ runReadiness(${args}) { isReady obstacle } }`)).runReadiness
}

/** A member's agent in another person's party, with empty inboxes all round. */
export async function agentInParty(guild) {
  const { member, agent, delegationId } = await guild.memberWithAgent()
  const leader = await guild.member('Leader')
  const quest = await questAtWork(leader, [agent])
  for (const each of [member, agent, leader]) await takeInbox(each)
  return { member, agent, delegationId, leader, quest }
}

/** Such an agent, in a run for a task that the leader has assigned to it. */
export async function runOnTask(guild, taskInput = {}) {
  const world = await agentInParty(guild)
  const { leader, quest, agent } = world
  const task = await addTask(leader, quest, { assigneeId: agent.id, ...taskInput })
  return { ...world, task, run: await startRun(agent) }
}

/** A member's agent, in a run for a direct message from that member. */
export async function runOnMessage(guild, args = {}) {
  const world = await guild.memberWithAgent()
  await takeInbox(world.agent)
  await say(world.member, world.agent, 'Please tidy up')
  return { ...world, run: await startRun(world.agent, args) }
}
